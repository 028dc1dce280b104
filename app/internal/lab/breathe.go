package lab

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

var lastBreath atomic.Int64

// breathe lets a browser draw. There all goroutines share the page's thread, and give it back only
// when every one of them sleeps.
func breathe() {
	const work, rest = 15 * time.Millisecond, 4 * time.Millisecond
	if runtime.GOOS == "js" && time.Since(time.Unix(0, lastBreath.Load())) > work {
		time.Sleep(rest)
		lastBreath.Store(time.Now().UnixNano())
	}
}

// breathing is a context for work that offers no other hook: it breathes when asked whether to stop.
type breathing struct{ context.Context }

func (c breathing) Err() error {
	breathe()
	return c.Context.Err()
}
