package window

import (
	"syscall/js"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// exportInput defines the global "colony", through which the page's scripts pass on the input that
// they cannot turn into mouse and key events. Positions are in CSS pixels from the corner of the canvas.
func exportInput(s *shell.Shell) {
	c := s.Window.Canvas()
	position := func(point js.Value) fyne.Position {
		scale := js.Global().Get("devicePixelRatio").Float() / float64(c.Scale())
		return fyne.NewPos(float32(point.Get("x").Float()*scale), float32(point.Get("y").Float()*scale))
	}
	js.Global().Set("colony", map[string]any{
		"canPinch": js.FuncOf(func(_ js.Value, args []js.Value) any { return s.CanPinch(position(args[0])) }),
		"pinch": js.FuncOf(func(_ js.Value, args []js.Value) any {
			pinch := kit.Pinch{From: position(args[0]), To: position(args[1]), Scale: args[2].Float()}
			s.Do(func() { s.Pinch(pinch) })
			return nil
		}),
		"interruptStroke": js.FuncOf(func(_ js.Value, args []js.Value) any {
			at := position(args[0])
			s.Do(func() { s.InterruptStroke(at) })
			return nil
		}),
		"canGoBack": js.FuncOf(func(js.Value, []js.Value) any { return s.CanGoBack() }),
		"back": js.FuncOf(func(js.Value, []js.Value) any {
			s.Do(s.Back)
			return nil
		}),
		"type": js.FuncOf(func(_ js.Value, args []js.Value) any {
			go typeText(c, args[0].String()) // not queued, as Fyne's own keys are not, so that none overtakes it
			return nil
		}),
	})
}

// typeText types text, in which \b stands for Backspace.
func typeText(c fyne.Canvas, text string) {
	for _, r := range text {
		typeRune, typeKey := c.OnTypedRune(), c.OnTypedKey()
		if focused := c.Focused(); focused != nil {
			typeRune, typeKey = focused.TypedRune, focused.TypedKey
		}
		switch r {
		case '\b':
			typeKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
		case '\n':
			typeKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		default:
			typeRune(r)
		}
	}
}
