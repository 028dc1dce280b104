package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/play"
	"colony/app/internal/text/i18n"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
)

// settings chooses the theme and the language, shows what the computer has learnt, and exports the user's work.
type settings struct {
	shell   *shell.Shell
	storage *storage
}

func (s *settings) Title() string             { return tr.T("Settings") }
func (s *settings) Commands() []shell.Command { return nil }

func (s *settings) Content() fyne.CanvasObject {
	cfg := s.shell.Config
	names := map[string]string{
		config.System: tr.T("As the system"), "light": tr.T("Light"), "dark": tr.T("Dark"),
		"high-contrast": tr.T("High contrast"),
	}
	languages := []string{config.System}
	for _, language := range i18n.Languages() {
		languages, names[language.Code] = append(languages, language.Code), language.Name
	}
	name := func(key string) string { return cmp.Or(names[key], key) }

	themes := append([]string{config.System}, cfg.Themes()...)
	theme := kit.Choice(themes, cfg.Settings().Window.Theme, name, func(theme string) {
		s.shell.ChangeSettings(func(all *config.Settings) { all.Window.Theme = theme })
	})
	language := kit.Choice(languages, cfg.Settings().Window.Language, name, func(code string) {
		s.shell.ChangeSettings(func(all *config.Settings) { all.Window.Language = code })
	})
	page := []fyne.CanvasObject{
		kit.Section(tr.T("Theme"), theme, kit.Down(0, kit.Fixed(190, gameArt(nil, false)))),
		kit.Section(tr.T("Language"), language),
		s.memory(),
		s.storage.section(),
	}
	if dir := cfg.Folder().Dir(); dir != "" && !fyne.CurrentDevice().IsMobile() {
		page = append(page, kit.Note(tr.T("Your settings, themes, scripts and games are in %s", dir)))
	}
	return kit.Page(page...)
}

func (s *settings) memory() fyne.CanvasObject {
	folder := s.shell.Config.Folder()
	memory, err := play.LoadMemory(folder)
	sentence := play.DescribeMemory(memory)
	if err != nil {
		sentence = tr.T("The computer's memory of you cannot be read") + "."
	}
	confirm := shell.Answer{Name: tr.T("Clear"), Do: func() {
		if err := play.ClearMemory(folder); err != nil {
			s.shell.Fail(tr.T("The memory was not cleared"), err)
		}
		s.shell.Rebuild()
	}}
	forget := kit.NewButton(kit.Plain, kit.IconDelete, tr.T("Clear its memory"), func() {
		question := tr.T("The computer will play you as a stranger. Your games stay.")
		s.shell.Ask(tr.T("Clear its memory"), question, shell.Cancel(), confirm)
	})
	forget.SetEnabled(play.HasMemory(folder))
	return kit.Section(tr.T("What the computer has learnt"), kit.Paragraph(sentence), forget)
}
