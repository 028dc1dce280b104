package shell_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/ui/uitest"
)

func TestAToastCoversNothingOfTheScreen(t *testing.T) {
	for _, text := range []string{"Toast", strings.Repeat("Toast ", 40)} {
		w := uitest.New(t, uitest.Desktop)
		w.Push(&spy{name: "screen"})
		w.Toast(text)
		for _, size := range []fyne.Size{uitest.Desktop, uitest.Landscape, uitest.Phone} {
			w.Window.Resize(size)
			place := fyne.CurrentApp().Driver().AbsolutePositionForObject
			screen, shown := place(uitest.All[*widget.Label](w)[0]), false
			for _, line := range uitest.All[*canvas.Text](w) {
				if strings.HasPrefix(line.Text, "Toast") {
					shown = true
					end := place(line).Add(line.Size())
					if end.Y > screen.Y || end.X > size.Width || place(line).X < 0 {
						t.Errorf("in %v the toast ends at %v, and the screen begins at %v", size, end, screen)
					}
				}
			}
			if !shown {
				t.Errorf("the window says %q", w.Texts())
			}
		}
	}
}

func TestTheTitleComesBackAfterAToast(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(&spy{name: "title"})
	w.Toast("Toast")
	w.Until("the toast has gone", func() bool { return !w.Says("Toast") })
	if !slices.Contains(w.Texts(), "title") {
		t.Errorf("the window says %q", w.Texts())
	}
}
