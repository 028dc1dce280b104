package yield

import (
	"sync"
	"sync/atomic"
	"syscall/js"
	"time"
)

var lastYield atomic.Int64

// ToBrowser lets the browser draw and handle taps, unless it has just done so.
func ToBrowser() (waited bool) {
	const work = 8 * time.Millisecond
	if time.Since(time.Unix(0, lastYield.Load())) <= work {
		return false
	}
	nextTask()()
	lastYield.Store(time.Now().UnixNano())
	return true
}

// nextTask returns a function that waits for a message to itself. A timer would wait 4 ms even in an idle page.
var nextTask = sync.OnceValue(func() func() {
	channel, arrived := js.Global().Get("MessageChannel").New(), make(chan struct{})
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		arrived <- struct{}{}
		return nil
	}))
	return func() {
		channel.Get("port2").Call("postMessage", nil)
		<-arrived
	}
})
