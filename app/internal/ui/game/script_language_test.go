package game

import (
	"testing"

	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

func TestAScriptsFailureIsToldInTheWindowsLanguage(t *testing.T) {
	folder := store.FolderAt("")
	if err := folder.Write("scripts/mine.lua", []byte("function choose()\n  missing()\nend\n")); err != nil {
		t.Fatal(err)
	}
	w := uitest.NewIn(t, uitest.Phone, folder)
	w.ChangeSettings(func(s *config.Settings) { s.Window.Language = "es" })
	open(t, w, "script mine", "@0,0")
	w.Until("the failure is told", func() bool { return w.Says("mine.lua:2: se intenta llamar") })
	w.CheckFit()
}

func TestBuiltInScriptsAreOfferedInTheWindowsLanguage(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.ChangeSettings(func(s *config.Settings) { s.Window.Language = "es" })
	w.Push(Chooser(w.Shell))
	w.Top().(*chooser).pickPersonality()
	expect(t, w, "Un punto de partida para tu script")
}
