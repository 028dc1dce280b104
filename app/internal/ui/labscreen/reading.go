package labscreen

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/lab"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/pattern"
)

// read parses a document in the background, and then uses it on the editor. Where there are several
// ways to read it, the user picks one.
func (s *screen) read(failure string, use func(*lab.Editor, lab.Document), parse func() (lab.Document, error)) {
	s.reads++
	mine := s.reads
	go func() {
		d, err := parse()
		undecided, ask := errors.AsType[*lab.UndecidedError](err)
		var pictures []fyne.CanvasObject
		var readings []lab.Document
		if ask && undecided.Symbols {
			readings, err = readAll(undecided.Choices)
			ask = err == nil
		}
		s.later(func() {
			choose := func(choice lab.Choice) { s.read(failure, use, choice.Read) }
			switch {
			case err != nil && !ask:
				s.shell.Fail(failure, err)
			case mine != s.reads:
			case ask && undecided.Symbols:
				for _, reading := range readings {
					pictures = append(pictures, thumbnail(lab.Thumbnail(reading.Universe)))
				}
				s.askForSymbol(undecided.Choices, pictures, choose)
			case ask:
				s.askForMember(undecided.Choices, choose)
			default:
				s.report(d.Reading)
				s.replace(func(e *lab.Editor) { use(e, d) })
			}
		})
	}()
}

func readAll(choices []lab.Choice) ([]lab.Document, error) {
	var all []lab.Document
	for _, choice := range choices {
		d, err := choice.Read()
		if err != nil {
			return nil, err
		}
		all = append(all, d)
	}
	return all, nil
}

// askForSymbol shows what a grid looks like with either symbol alive.
func (s *screen) askForSymbol(choices []lab.Choice, pictures []fyne.CanvasObject, choose func(lab.Choice)) {
	const side, captionHeight = 132, 30
	var sheet *shell.Sheet
	box := container.NewGridWithColumns(len(choices))
	for i, choice := range choices {
		name := tr.T("%s is alive", choice.Name)
		caption := newLabel(kit.Text(name, kit.BodyText, kit.Colours().Text), true)
		button := kit.NewButton(kit.Cover, "", name, func() {
			sheet.Close()
			choose(choice)
		})
		box.Add(kit.Arrange(fyne.NewSize(0, side+captionHeight+inset), func(size fyne.Size) {
			width := min(side, size.Width-2*inset)
			button.Resize(size)
			kit.Place(pictures[i], (size.Width-width)/2, inset, width, side)
			kit.Place(caption.Container, 0, side+inset, size.Width, captionHeight)
		}, button, pictures[i], caption.Container))
	}
	sheet = s.shell.Sheet(tr.T("Which is your pattern?"), box, shell.Cancel())
}

func (s *screen) askForMember(choices []lab.Choice, choose func(lab.Choice)) {
	const most = 200 // a menu makes all its rows at once
	var rows []shell.Command
	for _, choice := range choices[:min(len(choices), most)] {
		rows = append(rows, command(choice.Name, kit.IconOpen, func() { choose(choice) }))
	}
	s.shell.Menu(tr.T("Patterns in the zip"), rows)
}

// report says how a file that does not declare its format was read.
func (s *screen) report(reading lab.Reading) {
	switch format := reading.Inferred; {
	case format == pattern.Grid && reading.Alive != "":
		s.shell.Toast(tr.T("Read as a grid: %s is alive", reading.Alive))
	case format == pattern.Grid || format == pattern.Plaintext:
		s.shell.Toast(tr.T("Read as a grid"))
	case format == pattern.Pairs:
		s.shell.Toast(tr.T("Read as pairs, with y upward"))
	case format == pattern.Cubes:
		s.shell.Toast(tr.T("Read as cube coordinates"))
	case format == pattern.Walks:
		s.shell.Toast(tr.T("Read as walks"))
	case format != "":
		s.shell.Toast(tr.T("Read as %s", format))
	}
	if len(reading.Warnings) > 0 {
		s.shell.Ask(tr.T("Check the pattern"), strings.Join(reading.Warnings, "\n\n"), shell.Answer{Name: tr.T("OK"), Primary: true})
	}
}
