package game

import (
	"errors"
	"testing"
	"time"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

func TestTheScreenNamesTheScriptAndTheVariant(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	g := open(t, w, "script \"hunter,zeal=0.1\"\nvariant \"far.lua\"\n| function allow_split() return true end")
	expect(t, w, "hunter · Level 1")
	if g.Title() != "Variant: far" {
		t.Errorf("the title is %q", g.Title())
	}
}

func TestASeatLosesTheNameOfAScriptThatIsGone(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	open(t, w, "seats computer person\nscript \"gone\"")
	w.Until("the script fails", func() bool { return w.Button("Use the built-in player") != nil })
	w.Tap("Use the built-in player")
	if w.Says("gone") || !w.Says("Level 1") {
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

func TestAPresetsVariantIsNotLoadedOnTheWindowsThread(t *testing.T) {
	folder := store.FolderAt("")
	err := errors.Join(
		folder.Write("scripts/slow.lua", []byte("print('loading')\nfunction allow_split() return true end")),
		folder.Write("config.toml", []byte("[play]\nrules = 'mine stack=9'\n[game.presets.mine]\nvariant = 'slow'\n")))
	if err != nil {
		t.Fatal(err)
	}
	w, tapped := uitest.NewIn(t, uitest.Phone, folder), make(chan struct{})
	w.Config.PrintTo(config.NewPrinter(func(string) {
		select {
		case <-tapped:
		case <-time.After(10 * time.Second):
			t.Error("the window waits for the script")
		}
	}))
	w.Push(Chooser(w.Shell))
	if rules := w.Top().(*chooser).rules(); rules.Stack != 9 {
		t.Errorf("the rules are shown as %v", rules)
	}
	w.Tap("Start")
	close(tapped)
	w.Until("the game is on", func() bool { return w.Top().Title() == "Variant: slow" })
}
