package browser

import (
	"errors"
	"fmt"
	"syscall/js"
)

// Catch turns what a call throws into an error.
func Catch(call func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = ErrorOf(thrown.Value)
		default:
			err = fmt.Errorf("the browser: %v", thrown)
		}
	}()
	call()
	return nil
}

// ErrorOf returns the error for an exception, which may be null.
func ErrorOf(exception js.Value) error {
	if exception.Type() == js.TypeObject && exception.Get("name").String() == "QuotaExceededError" {
		return errors.New("the browser's storage is full")
	}
	return fmt.Errorf("the browser: %s", js.Global().Call("String", exception).String())
}

// Global returns a property of the window, or undefined if the browser denies it.
func Global(name string) (value js.Value) {
	// Go catches what a call throws, but not what reading a property does.
	_ = Catch(func() { value = js.Global().Get("Reflect").Call("get", js.Global(), name) })
	return value
}

// Listen calls handle for each event of a type, until stop is called. While handle blocks, the page stands still.
func Listen(target js.Value, event string, handle func(event js.Value)) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
	target.Call("addEventListener", event, listener)
	return func() {
		target.Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// First returns a channel that gets the type of the first of some events.
func First(target js.Value, events ...string) <-chan string {
	first := make(chan string, 1)
	var stops []func()
	for _, event := range events {
		stops = append(stops, Listen(target, event, func(js.Value) {
			for _, stop := range stops {
				stop()
			}
			first <- event
		}))
	}
	return first
}

// Await waits for the promise that start returns. A listener must not call it.
func Await(start func() js.Value) (value js.Value, err error) {
	settled := make(chan js.Value, 1)
	report := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer report.Release()
	err = Catch(func() { js.Global().Get("Promise").Call("allSettled", []any{start()}).Call("then", report) })
	if err != nil {
		return value, err
	}
	outcome := <-settled
	if outcome.Get("status").String() == "rejected" {
		return value, ErrorOf(outcome.Get("reason"))
	}
	return outcome.Get("value"), nil
}

// Array copies data into a Uint8Array.
func Array(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// Bytes copies a Uint8Array.
func Bytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
