package workshop

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/store"
)

func TestBackAndEscapeLeaveMakeACopy(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	for _, key := range []fyne.KeyName{fyne.KeyEscape, mobile.KeyBack} {
		b.Press("F10")
		b.Tap("Make a copy")
		canvas := b.Shell.Window.Canvas()
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
		if canvas.Overlays().Top() != nil {
			t.Fatalf("%s left the sheet open", key)
		}
	}
}
