package window

import "syscall/js"

// onPageHidden calls f when the page is reloaded, closed or put out of sight. Its timers may never run again.
func onPageHidden(f func()) {
	listener := js.FuncOf(func(js.Value, []js.Value) any {
		f()
		return nil
	})
	js.Global().Call("addEventListener", "pagehide", listener)
	js.Global().Get("document").Call("addEventListener", "visibilitychange", listener)
}
