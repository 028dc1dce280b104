package budget

import (
	"runtime"
	"sync/atomic"
	"time"
)

var lastYield atomic.Int64

// yieldToBrowser lets a browser draw and handle taps. There all goroutines share the page's one thread,
// and give it back only when every one of them sleeps.
func yieldToBrowser() {
	const work, rest = 12 * time.Millisecond, 2 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(time.Unix(0, lastYield.Load())) > work {
		time.Sleep(rest)
		lastYield.Store(time.Now().UnixNano())
	}
}
