package labscreen

import (
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/view"
	"colony/app/internal/task"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/pattern"
)

// opener brings patterns from files, the clipboard and the library to the editor.
type opener struct {
	*session
	reading task.Task // stopped when anything else is opened, so that a slow file cannot replace it
}

// replace does a job that may put another pattern on the editor.
func (o *opener) replace(job func(*lab.Editor)) {
	o.reading.Stop()
	o.lab.Do(job)
}

func (o *opener) clear() {
	o.replace(func(e *lab.Editor) {
		e.Clear()
		e.Tools.Pick(lab.Draw)
	})
}

func (o *opener) open(file shell.File) {
	open := (*lab.Editor).Open
	if file.Pasted {
		open = (*lab.Editor).OpenPasted
	}
	o.read(tr.T("The pattern did not open"), open, func() (lab.Document, error) {
		return lab.Read(o.shell.Config, file.Folder, file.Name, file.Data, deviceLimits())
	})
}

func (o *opener) paste(text string) {
	if strings.TrimSpace(text) == "" {
		o.shell.Fail(tr.T("Nothing was pasted"), errors.New(tr.T("The clipboard is empty.")))
		return
	}
	rule := o.now.Rule
	o.read(tr.T("Nothing was pasted"), (*lab.Editor).Paste, func() (lab.Document, error) {
		return lab.ReadPasted(o.shell.Config, text, rule, deviceLimits())
	})
}

// read parses a document in the background, and then uses it on the editor. Where there are several
// ways to read it, the user picks one.
func (o *opener) read(failure string, use func(*lab.Editor, lab.Document), parse func() (lab.Document, error)) {
	reading := o.reading.Replace(o.alive.Sub())
	var previews []preview
	task.Go(o.alive, func(context.Context) (lab.Document, error) { // even a stale reading reports its failure
		d, err := parse()
		if undecided, ok := errors.AsType[*lab.UndecidedError](err); ok && !undecided.Members {
			previews, err = previewsOf(undecided.Choices)
		}
		return d, err
	}, func(d lab.Document, err error) {
		choose := func(choice lab.Choice) { o.read(failure, use, choice.Read) }
		undecided, ok := errors.AsType[*lab.UndecidedError](err)
		hasMembers := ok && undecided.Members
		switch {
		case err != nil && len(previews) == 0 && !hasMembers:
			o.shell.Fail(failure, err)
		case !reading.Running():
		case len(previews) > 0:
			o.askForReading(previews, choose)
		case hasMembers:
			o.askForMember(undecided.Choices, choose)
		default:
			o.report(d.Reading)
			o.replace(func(e *lab.Editor) { use(e, d) })
		}
	})
}

// preview is what one way to read a file gives.
type preview struct {
	lab.Choice
	miniature *view.Miniature
}

// previewsOf returns the choices that lead to a pattern, and why the last of the others does not.
func previewsOf(choices []lab.Choice) (previews []preview, failure error) {
	for _, choice := range choices {
		if d, err := choice.Preview(); err != nil {
			failure = err
		} else {
			previews = append(previews, preview{choice, lab.Thumbnail(d.Universe)})
		}
	}
	return previews, failure
}

func describeAnswer(answer pattern.Answer) string {
	switch answer.Option {
	case pattern.AliveOption:
		return tr.T("%s is alive", answer.Value)
	case pattern.WidthOption:
		return tr.T("Width %s", answer.Value)
	case pattern.SkipOption:
		return tr.T("Without line %s", answer.Value)
	case pattern.KeepOption:
		return tr.T("With line %s", answer.Value)
	}
	return tr.T("Rule %s", answer.Value)
}

// askForReading shows a picture of each way to read a file.
func (o *opener) askForReading(previews []preview, choose func(lab.Choice)) {
	const side, captionHeight = 132, 30
	var sheet *shell.Sheet
	box := container.NewGridWithColumns(min(len(previews), 2))
	for _, p := range previews {
		name, picture := describeAnswer(p.Answer), thumbnail(p.miniature)
		caption := centred(name, kit.BodyText, kit.Colours().Text)
		button := kit.NewButton(kit.Cover, "", name, func() {
			sheet.Close()
			choose(p.Choice)
		})
		box.Add(kit.Arrange(fyne.NewSize(0, side+captionHeight+inset), func(size fyne.Size) {
			width := min(side, size.Width-2*inset)
			button.Resize(size)
			kit.Place(picture, (size.Width-width)/2, inset, width, side)
			kit.Place(caption.Container, 0, side+inset, size.Width, captionHeight)
		}, button, picture, caption.Container))
	}
	sheet = o.shell.Sheet(tr.T("Which is your pattern?"), box, shell.Cancel())
}

func (o *opener) askForMember(choices []lab.Choice, choose func(lab.Choice)) {
	const most = 200 // a menu makes all its rows at once
	var rows []shell.Command
	for _, choice := range choices[:min(len(choices), most)] {
		rows = append(rows, command(choice.Value, kit.IconOpen, func() { choose(choice) }))
	}
	o.shell.Menu(tr.T("Patterns in the zip"), rows)
}

// report says how a file that does not declare its format was read, or that a part was left out.
func (o *opener) report(reading lab.Reading) {
	switch format := reading.Inferred; {
	case reading.StrayLine > 0:
		o.shell.Toast(tr.T("The cells after “!” were left out"))
	case format == pattern.Grid && reading.Alive != "":
		o.shell.Toast(tr.T("Read as a grid: %s is alive", reading.Alive))
	case format == pattern.Grid || format == pattern.Plaintext:
		o.shell.Toast(tr.T("Read as a grid"))
	case format == pattern.Pairs:
		o.shell.Toast(tr.T("Read as pairs, with y upward"))
	case format == pattern.Cubes:
		o.shell.Toast(tr.T("Read as cube coordinates"))
	case format == pattern.Walks:
		o.shell.Toast(tr.T("Read as walks"))
	case format != "":
		o.shell.Toast(tr.T("Read as %s", format))
	}
}
