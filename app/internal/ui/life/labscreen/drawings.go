package labscreen

import (
	"errors"
	"io"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/library"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shelfscreen"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/shelf"
	"colony/core/life"
)

// Drawings returns the list of the user's drawings.
func Drawings(host *shell.Shell) shell.Screen {
	err := errors.Join(lab.Migrate(host.Shelf, host.Config, false), lab.Migrate(host.Shelf, host.Config, true))
	if err != nil {
		host.Do(func() { failToOpen(host, tr.T("An earlier drawing cannot be read yet"), err) })
	}
	return shelfscreen.New(host, shelfscreen.Source{
		Kind: shelf.Drawings, Title: tr.T("My drawings"), Empty: tr.T("What you draw is kept here."),
		Describe: summarise,
		Open:     func(item *shelf.Item, record shelf.Record) { openItem(host, item, record) },
		Export:   func(record shelf.Record) { exportRecord(host, record) },
	})
}

func summarise(record shelf.Record) (shelfscreen.Summary, error) {
	d, err := lab.Summarise(record)
	if err != nil {
		return shelfscreen.Summary{}, err
	}
	summary := shelfscreen.Summary{Title: titleOfDrawing(d.Name, d.Hex)}
	summary.Detail = tr.T("%s, population %s", d.Rule, brief(d.Population))
	if d.Picture != nil {
		summary.Picture = thumbnail(d.Picture)
	}
	return summary, nil
}

// openLatest opens the last drawing, or for a newcomer something that moves.
func openLatest(s *session, e *lab.Editor, hex bool) {
	unmigrated := lab.Migrate(s.shell.Shelf, s.shell.Config, hex)
	d, err := lab.Latest(s.shell.Shelf, hex)
	if d != nil {
		begin(s, e, *d)
		return
	}
	if err := errors.Join(err, unmigrated); err != nil {
		s.alive.Post(func() { failToOpen(s.shell, tr.T("Your last drawing did not open"), err) })
	}
	e.BeginStarter(documentOf(library.First(hex)))
	e.View.SetFollowing(true)
}

func openItem(host *shell.Shell, item *shelf.Item, record shelf.Record) {
	s := newScreen(host, life.Conway())
	s.lab.Do(func(e *lab.Editor) {
		d, err := lab.Load(item, record)
		if err == nil {
			begin(s.session, e, d)
			return
		}
		s.alive.Post(func() {
			host.Pop()
			failToOpen(host, tr.T("The drawing did not open"), err)
		})
	})
	host.Push(s)
}

// begin opens a stored drawing, and says so if its script is no longer the one in the user's folder.
func begin(s *session, e *lab.Editor, d lab.Document) {
	if name, stored := d.Universe.Rule().Source(); stored != "" {
		if source, err := s.shell.Config.Script(name); err == nil && source.Text != stored {
			s.alive.Post(func() { s.shell.Toast(tr.T("This drawing keeps its earlier %s", name+".lua")) })
		}
	}
	e.Begin(d)
}

func failToOpen(host *shell.Shell, title string, err error) {
	if errors.Is(err, shelf.ErrNewer) {
		title = tr.T("Made by a newer Colony")
	}
	host.Fail(title, err)
}

// exportRecord offers the pattern for other programs, and the drawing whole. One that cannot be read
// can still be exported whole, to be mended.
func exportRecord(host *shell.Shell, record shelf.Record) {
	d, err := lab.ReadRecord(record)
	if err != nil {
		d.Name = record.Name
	}
	asPattern := func() { savePattern(host, d) }
	writeWhole := func(w io.Writer) error { return lab.WriteDrawing(w, record) }
	whole := func() { host.SaveFile(fileName(d.Name)+lab.DrawingExtension, writeWhole) }
	host.Menu(tr.T("Export"), []shell.Command{
		enabled(err == nil, command(tr.T("The pattern, for any program"), kit.IconSave, asPattern)),
		command(tr.T("The whole drawing, for Colony"), kit.IconGraph, whole),
	})
}
