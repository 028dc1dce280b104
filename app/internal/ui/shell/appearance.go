package shell

import (
	"fmt"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	systemlocale "github.com/jeandeaual/go-locale"

	"colony/app/internal/text/i18n"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
)

// appearance is what the screens were last built with.
type appearance struct {
	theme    config.Theme
	language string
	problem  string // with the theme's file, so that it is told once
}

// ApplySettings takes up the theme and language of the settings, and rebuilds the screen if they changed.
func (s *Shell) ApplySettings() {
	wanted := s.Config.Settings().Window
	if wanted.Theme == config.System && fyne.CurrentApp().Settings().ThemeVariant() == theme.VariantDark {
		wanted.Theme = "dark"
	}
	if wanted.Language == config.System {
		wanted.Language, _ = systemlocale.GetLocale() // with none, English will do
	}
	colours, err := s.Config.Theme(wanted.Theme)
	next := appearance{colours, wanted.Language, fmt.Sprint(err)}
	if reflect.DeepEqual(next, s.appearance) {
		return
	}
	last := s.appearance
	s.appearance = next
	i18n.Use(next.language)
	if !reflect.DeepEqual(colours, last.theme) { // Fyne loads its fonts again for each theme
		kit.UseTheme(colours)
	}
	s.Rebuild()
	if err != nil && next.problem != last.problem {
		s.failPersistently(tr.T("The theme has a mistake"), err)
	}
}

// ReloadSettings reads the user's settings and theme again, after their files have changed.
func (s *Shell) ReloadSettings() {
	err := s.Config.Reload()
	s.ApplySettings()
	if err != nil {
		s.FailSettings(err)
	}
	if reloader, ok := s.Top().(Reloader); ok {
		reloader.Reload()
	}
}

// ChangeSettings changes, saves and applies settings.
func (s *Shell) ChangeSettings(change func(*config.Settings)) {
	err := s.Config.Save(change)
	s.ApplySettings() // first, so that the message has the new theme and language
	if err != nil {
		s.FailSettings(err)
	}
}

// FailSettings explains a mistake in the settings.
func (s *Shell) FailSettings(err error) { s.failPersistently(tr.T("A problem with the settings"), err) }

// failPersistently is Fail for a problem of the whole app. Screens may change before it is read, as at the start.
func (s *Shell) failPersistently(title string, err error) {
	s.Ask(title, scripttext.Error(err), OK()).persistent = true
}
