package shell_test

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

func TestABrokenThemeIsReportedAtTheStart(t *testing.T) {
	for theme, want := range map[string]string{
		"broken": "broken.toml:2: accent must be a colour", "missing": `no theme "missing"`,
	} {
		folder := store.FolderAt("")
		if err := folder.Write("themes/broken.toml", []byte("\naccent = 'red'")); err != nil {
			t.Fatal(err)
		}
		settings, err := config.Load(config.Sources{
			Folder: folder, Flags: []string{"window.language=en", "window.theme=" + theme},
		})
		if err != nil {
			t.Fatal(err)
		}
		// Until the app runs, fyne.Do calls its function at once.
		window := test.NewApp().NewWindow("Colony")
		w := uitest.Window{Shell: shell.New(shell.Options{Window: window, Config: settings, Do: func(f func()) {
			f()
		}})}
		w.Push(&spy{name: "home"})
		w.Push(&spy{name: "a file from the command line"})
		if !w.Says(want) {
			t.Errorf("the window says %q, want %q", w.Texts(), want)
		}
		w.Press("Return")
		w.ChangeSettings(func(s *config.Settings) { s.Window.Language = "es" })
		if !w.Says("inside a file") {
			t.Errorf("after OK the window says %q", w.Texts())
		}
	}
}
