package shell_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
)

func TestAFieldStaysInViewWhenAKeyboardShrinksTheWindow(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	field := w.NewTextField("")
	sheet := w.Sheet("Name", kit.Column(0, kit.Arrange(fyne.NewSize(0, 500), func(fyne.Size) {}), field))
	w.Window.Canvas().Focus(field)
	const height = 340
	sheet.Resize(fyne.NewSize(uitest.Phone.Width, height)) // as the driver does to each overlay
	top := fyne.CurrentApp().Driver().AbsolutePositionForObject(field).Y
	if top < 0 || top+field.Size().Height > height {
		t.Errorf("the field is %v from the top", top)
	}
}
