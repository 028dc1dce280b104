package kit

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestProseOutlivesItsRenderer(t *testing.T) {
	test.NewApp()
	p := NewProse("words", BodyText, color.Black)
	p.Resize(fyne.NewSize(200, 40))
	if len(p.CreateRenderer().Objects()) != 1 {
		t.Error("a second renderer shows nothing")
	}
}
