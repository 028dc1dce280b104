package labscreen

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
)

func (u user) hasRule(want string) {
	u.t.Helper()
	u.Until("the rule is "+want, func() bool { return u.s.now.Rule.String() == want })
}

func TestTheGridStaysUntilTheUserChangesIt(t *testing.T) {
	u := onPhone(t)
	u.tap("Change the rule…", "Torus")
	fields := uitest.All[*shell.TextField](u.Window)
	fields[1].SetText("twelve")
	u.tap("Use")
	u.sees("must be whole numbers")
	fields[1].SetText("2")
	u.tap("Use")
	u.sees("does not fit")
	fields[1].SetText(" 12 ")
	u.tap("Use")
	u.hasRule("B3/S23:T12,30")
	u.tap("Menu", "What is this?")
	u.sees("A spaceship")
	u.tap("OK", "Change the rule…", "HighLife")
	u.hasRule("B36/S23:T12,30")
	u.tap("Change the rule…", "6", "Use")
	u.hasRule("B3/S23:T12,30")
	for _, step := range [][2]string{
		{"seeds", "B2/S:T12,30"}, {"B3/S23:K20*,20", "B3/S23:K20*,20"}, {"wireworld", "wireworld:K20*,20"},
		{"life", "B3/S23:K20*,20"},
	} {
		u.tap("Change the rule…")
		u.sees("Endless")
		u.write(step[0])
		u.tap("Use")
		u.hasRule(step[1])
	}
	u.tap("Patterns", "Add to the field", "Cancel", "Change the rule…", "Endless", "Use")
	u.hasRule("B3/S23")
}

func TestExplainOwnsUpToAnInvertedPicture(t *testing.T) {
	for rule, want := range map[string][2]string{
		"B03/S23":            {"the next picture is inverted", "this picture is inverted"},
		"B02-a/S12":          {"the next picture is inverted", "this picture is inverted"},
		"B0123478/S01234678": {"so the picture is inverted", "so the picture is inverted"},
		"B3/S23":             {},
	} {
		u := onPhone(t)
		u.open("line", "x=3,y=1,rule="+rule+"\n3o!")
		u.tap("Explain")
		for generation, text := range want {
			u.Until("it has stepped", func() bool { return u.s.now.Age == int64(generation) })
			for range 2 { // with no cell picked, and with one
				if !u.Says(text) || u.Says("inverted") != (text != "") {
					t.Errorf("%s at %d says %q", rule, generation, u.Texts())
				}
				u.tapCell(0, 0)
			}
			u.tap("Step")
		}
	}
}

func TestTheLegendNamesHigherStates(t *testing.T) {
	u := onPhone(t)
	u.tap("Explain")
	for _, c := range [][2]string{
		{"brians-brain", "State 2"}, {"wireworld", "State 2, State 3"}, {"B2/S/C30", "State 2, 3, 4, 5, 6, 7…"},
		{"life", ""},
	} {
		u.open(c[0], "x=3,y=1,rule="+c[0]+"\n3o!")
		_, legend, _ := strings.Cut(strings.Join(u.Texts(), ", "), "Areal, ")
		legend, _, _ = strings.Cut(legend, "Each number")
		if strings.TrimSuffix(legend, ", ") != c[1] {
			t.Errorf("the legend of %s is %q, want %q", c[0], legend, c[1])
		}
	}
}

func TestNoStandingControlCoversTheFieldOrAnother(t *testing.T) {
	type box struct {
		name     string
		from, to fyne.Position
	}
	boxOf := func(name string, object fyne.CanvasObject) box {
		at := fyne.CurrentApp().Driver().AbsolutePositionForObject(object)
		return box{name, at.AddXY(1, 1), at.Add(object.Size())}
	}
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop, {Width: 600, Height: 560}} {
		u := enter(t, uitest.New(t, size), Squares)
		for range 2 { // and again while explaining
			u.CheckFit()
			boxes := []box{boxOf("the field", u.field())}
			for _, button := range uitest.All[*kit.Button](u.Window) {
				if !strings.HasPrefix(button.Name, "Forward by") { // these scroll
					boxes = append(boxes, boxOf(button.Name, button))
				}
			}
			for i, a := range boxes {
				for _, b := range boxes[:i] {
					if a.from.X < b.to.X && b.from.X < a.to.X && a.from.Y < b.to.Y && b.from.Y < a.to.Y {
						t.Errorf("at %v, %s covers %s", size, a.name, b.name)
					}
				}
			}
			u.tap("Zoom in", "Explain")
		}
	}
}
