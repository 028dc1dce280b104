package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"colony/app/internal/config"
	"colony/app/internal/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
)

// settings chooses the theme and the language.
type settings struct{ shell *shell.Shell }

func newSettings(s *shell.Shell) shell.Screen { return &settings{s} }

func (s *settings) Title() string             { return tr.T("Settings") }
func (s *settings) Commands() []shell.Command { return nil }

func (s *settings) Content() fyne.CanvasObject {
	cfg := s.shell.Config
	names := map[string]string{
		config.System: tr.T("As the system"), "light": tr.T("Light"), "dark": tr.T("Dark"), "high-contrast": tr.T("High contrast"),
	}
	languages := []string{config.System}
	for _, language := range i18n.Languages() {
		languages, names[language.Code] = append(languages, language.Code), language.Name
	}
	name := func(key string) string { return cmp.Or(names[key], key) }

	theme := kit.Choice(append([]string{config.System}, cfg.Themes()...), cfg.Settings().Window.Theme, name, func(theme string) {
		s.shell.ChangeSettings(func(all *config.Settings) { all.Window.Theme = theme })
	})
	language := kit.Choice(languages, cfg.Settings().Window.Language, name, func(code string) {
		s.shell.ChangeSettings(func(all *config.Settings) { all.Window.Language = code })
	})
	page := []fyne.CanvasObject{
		kit.Section(tr.T("Theme"), theme, kit.Down(0, kit.Fixed(190, gameArt(nil, false)))),
		kit.Section(tr.T("Language"), language),
	}
	if dir := cfg.Folder().Dir(); dir != "" && !fyne.CurrentDevice().IsMobile() {
		page = append(page, kit.Note(tr.T("Your settings, themes, scripts and games are in %s", dir)))
	}
	return kit.Page(page...)
}
