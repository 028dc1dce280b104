package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/ui/kit"
)

// commands returns the top screen's commands and then the shell's own.
func (s *Shell) commands() []Command {
	if s.Top() == nil {
		return nil
	}
	return slices.Concat(s.Top().Commands(), []Command{
		{Name: tr.T("Keyboard shortcuts"), Icon: kit.IconHelp, Keys: []string{"?", "F1"}, Do: s.showKeys},
		{Name: tr.T("Menu"), Keys: []string{"F10"}, Do: s.showMenu, Place: KeysOnly},
		{Name: tr.T("Back"), Keys: []string{"Escape"}, Do: s.Back, Place: KeysOnly},
	})
}

func (s *Shell) commandsIn(place Place) []Command {
	return slices.DeleteFunc(s.commands(), func(c Command) bool { return c.Place != place })
}

func (s *Shell) showMenu() { s.Menu("", s.commandsIn(InMenu)).dropFromBar() }

// Menu offers a list of commands, and closes when one is picked.
func (s *Shell) Menu(title string, commands []Command) *Sheet {
	rows := kit.Column(0)
	var sheet *Sheet
	for _, command := range commands {
		row := kit.NewButton(kit.Row, "", "", nil)
		command.bind(row)
		row.OnTapped = func() {
			sheet.Close()
			command.Do()
			s.Refresh()
		}
		if len(command.Keys) > 0 && !fyne.CurrentDevice().IsMobile() {
			row.Detail = keyLabel(command.Keys[0])
		}
		rows.Add(row)
	}
	sheet = s.Sheet(title, rows)
	return sheet
}

func (s *Shell) showKeys() {
	rows := kit.Column(kit.Gap)
	for _, command := range s.commands() {
		if len(command.Keys) == 0 {
			continue
		}
		labels := make([]string, len(command.Keys))
		for i, key := range command.Keys {
			labels[i] = keyLabel(key)
		}
		keys := kit.Text(strings.Join(labels, ", "), kit.SmallText+1, kit.Colours().Accent)
		keys.TextStyle.Bold = true
		rows.Add(container.NewBorder(nil, nil, nil, keys, kit.Line(command.Name, kit.BodyText, kit.Colours().Text)))
	}
	s.Sheet(tr.T("Keyboard shortcuts"), kit.Pad(kit.Gap+4, rows))
}
