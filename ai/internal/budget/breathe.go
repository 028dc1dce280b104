package budget

import (
	"runtime"
	"sync/atomic"
	"time"
)

var lastBreath atomic.Int64

// breathe lets a browser draw and handle taps. There all goroutines share the page's one thread,
// and give it back only when every one of them sleeps.
func breathe() {
	const work, rest = 12 * time.Millisecond, 2 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(time.Unix(0, lastBreath.Load())) > work {
		time.Sleep(rest)
		lastBreath.Store(time.Now().UnixNano())
	}
}
