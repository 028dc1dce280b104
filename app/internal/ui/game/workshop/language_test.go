package workshop

import (
	"strings"
	"testing"

	"colony/app/internal/ui/life/labscreen"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
)

func TestTheWorkshopSpeaksTheWindowsLanguage(t *testing.T) {
	b := bench{Window: uitest.New(t, uitest.Desktop), t: t}
	b.ChangeSettings(func(s *config.Settings) { s.Window.Language = "ru" })
	b.Push(New(b.Shell, labscreen.ScriptRules{Shell: b.Shell}))
	b.screen = b.Top().(*screen)
	b.untilSaid("Работает")
	if !strings.Contains(b.draft.text, "-- param добавляет ползунок") || b.Button("подвижность") == nil {
		t.Errorf("the starter is %q, and the window says %q", b.draft.text, b.Texts())
	}
	b.view.editor.GoTo(3)
	b.typeText("x = “a”")
	b.untilSaid("Строка 3: “ — типографская кавычка")
}
