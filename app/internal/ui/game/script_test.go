package game

import (
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
)

func TestTheScreenNamesTheScriptAndTheVariant(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	g := open(t, w, "script \"hunter,zeal=0.1\"\nvariant \"far.lua\"\n| function allow_split() return true end")
	if expect(t, w, "hunter · Level 1"); g.Title() != "Variant: far" {
		t.Errorf("the title is %q", g.Title())
	}
}

func TestASeatLosesTheNameOfAScriptThatIsGone(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	open(t, w, "seats computer person\nscript \"gone\"")
	w.Until("the script fails", func() bool { return w.Button("Use the built-in player") != nil })
	if w.Tap("Use the built-in player"); w.Says("gone") || !w.Says("Level 1") {
		t.Errorf("the window says %q", w.Texts())
	}
}

func TestNewGameNamesTheVariantAndStartsIt(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.ChangeSettings(func(s *config.Settings) { s.Play.Variant = "halves" })
	w.Push(Chooser(w.Shell))
	expect(t, w, "halves")
	w.Tap("Start")
	w.Until("the game is on", func() bool { return w.Top().Title() == "Variant: halves" })
}
