package editor

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"colony/app/internal/ui/uitest"
)

func TestHighlight(t *testing.T) {
	const text = "if x1 == 2.5 then -- 'c'\n\ts = \"a--\\\"\" --[[ b\nend ]] ending"
	var got []string
	for row, pieces := range highlight(text) {
		for _, p := range pieces {
			got = append(got, fmt.Sprint(p.role, ":", strings.Split(text, "\n")[row][p.start:p.end]))
		}
	}
	want := []string{
		"4:if", "0: x1 == ", "3:2.5", "0: ", "4:then", "0: ", "1:-- 'c'",
		"0:s = ", `2:"a--\""`, "0: ", "1:--[[ b", "1:end ]]", "0: ending",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func shown(t *testing.T, text string) *Editor {
	t.Helper()
	w := uitest.New(t, uitest.Phone)
	e := New()
	w.Window.SetContent(e)
	w.Window.Resize(uitest.Phone)
	e.SetText(text)
	return e
}

func TestTheColouredTextIsWhereTheCursorIs(t *testing.T) {
	e := shown(t, strings.Repeat("\n", 299)+"\tжук = nil")
	e.GoTo(300)
	for range len([]rune("\tжук = ")) {
		e.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	}
	drawn := e.paper.texts[:e.paper.used]
	i := slices.IndexFunc(drawn, func(text *canvas.Text) bool { return text.Text == "nil" })
	if i < 0 || len(drawn) > 100 {
		t.Fatalf("%d texts are drawn, and the last line is at %d", len(drawn), i)
	}
	off := drawn[i].Position().Subtract(e.cursor())
	if math.Hypot(float64(off.X), float64(off.Y)) > 2 {
		t.Errorf("the text is %v from the cursor", off)
	}
}

func TestTheTextIsDrawnOnce(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	e := New()
	w.Window.SetContent(e)
	w.Window.Resize(uitest.Phone)
	test.Type(e.entry, "once")
	if got := w.Texts(); !slices.Equal(got, []string{"once", "1"}) {
		t.Errorf("the editor draws %q", got)
	}
}

// Fyne never frees an object that has had a theme of its own, nor the fonts that it loads for one.
func TestNoPartHasAThemeOfItsOwn(t *testing.T) {
	for _, object := range test.LaidOutObjects(shown(t, "text")) {
		if theme.CurrentForWidget(object) != theme.Current() {
			t.Errorf("a %T has", object)
		}
	}
}

func TestReturnKeepsTheIndentation(t *testing.T) {
	e, reported := shown(t, "old"), ""
	e.OnChanged = func(text string) { reported = text }
	e.SetText("")
	if reported != "" {
		t.Error("SetText passes for an edit")
	}
	e.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyTab})
	test.Type(e.entry, "a")
	e.entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	test.Type(e.entry, "b")
	if reported != "  a\n  b" {
		t.Errorf("got %q", reported)
	}
}

func TestLineNumbersAndTheEndOfALongLineStayInView(t *testing.T) {
	e := shown(t, strings.Repeat("ж ", 400)+"last")
	e.scrollTo(fyne.NewPos(1e6, 0))
	for want, layer := range map[string]*fyne.Container{"1": e.paper.margin, "ж last": e.paper.layer} {
		text := layer.Objects[len(layer.Objects)-1].(*canvas.Text)
		end := text.Position().X + text.Size().Width - e.scroll.Offset.X
		if !strings.HasSuffix(text.Text, want) || end < 0 || end > e.Size().Width {
			t.Errorf("%q ends at %v", text.Text, end)
		}
	}
}
