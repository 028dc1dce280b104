package labscreen

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2/widget"

	"colony/app/internal/life/rules"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
)

func TestAPhoneAsksForTheFormatBeforeSaving(t *testing.T) {
	u := onPhone(t)
	uitest.UseTouchScreen(t)
	u.Press("Ctrl+S")
	u.tap("Plaintext (.cells)")
	if !slices.ContainsFunc(uitest.All[*widget.Entry](u.Window),
		func(e *widget.Entry) bool { return strings.HasSuffix(e.Text, ".cells") }) {
		t.Errorf("the picker offers no name in .cells: %q", u.Texts())
	}
}

func TestAScriptBesideAPatternIsKeptWhenItIsSaved(t *testing.T) {
	const script = "states = 3\nfunction next_state(state, count) return (state + count[1]) % 3 end"
	u := onPhone(t)
	folder := fstest.MapFS{"ring.lua": {Data: []byte(script)}}
	u.Deliver(shell.File{Name: "a.rle", Data: []byte("x = 1, y = 1, rule = ring\nB!"), Folder: folder})
	u.Until("it has the script's rule", func() bool { return u.s.now.Rule.String() == "ring" })
	settings, rule := u.s.shell.Config, u.s.now.Rule
	if err := rules.Keep(settings, rule); err != nil {
		t.Fatal(err)
	}
	if found, err := rules.Named(settings, "ring", nil); err != nil || found.States() != 3 {
		t.Fatal("the kept script is not found:", err)
	}

	folder["ring.lua"].Data = []byte(strings.Replace(script, "state +", "2 * state +", 1))
	u.Deliver(shell.File{Name: "b.rle", Data: []byte("x = 2, y = 1, rule = ring\n2B!"), Folder: folder})
	u.reaches(0, 2)
	u.Press("Ctrl+S")
	u.sees("The pattern cannot be saved")
}
