package lab

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

var lastYield atomic.Int64

// yieldToBrowser lets a browser draw. There all goroutines share the page's thread, and give it back only
// when every one of them sleeps.
func yieldToBrowser() {
	const work, rest = 15 * time.Millisecond, 4 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(time.Unix(0, lastYield.Load())) > work {
		time.Sleep(rest)
		lastYield.Store(time.Now().UnixNano())
	}
}

// yieldingContext is a context for work that offers no other hook: it yields when asked whether to stop.
type yieldingContext struct{ context.Context }

func (c yieldingContext) Err() error {
	yieldToBrowser()
	return c.Context.Err()
}
