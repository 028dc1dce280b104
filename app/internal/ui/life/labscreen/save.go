package labscreen

import (
	"bytes"
	"context"
	"image/png"
	"io"
	"path"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/rules"
	"colony/app/internal/task"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/pattern"
)

// savePattern asks for the format on a phone and in a browser, which do not tell the name that the user types.
func savePattern(host *shell.Shell, d lab.Document) {
	rule := d.Universe.Rule()
	if _, err := rules.MissingSource(host.Config, rule, nil); err != nil {
		host.Fail(tr.T("The pattern cannot be saved"), err)
		return
	}
	best := d.Extensions()[0]
	if !fyne.CurrentDevice().IsMobile() && host.Browser == nil {
		savePatternAs(host, d, best)
		return
	}
	var choices []shell.Command
	for _, f := range []struct{ name, extension string }{
		{"RLE", ".rle"}, {"Plaintext", ".cells"}, {"Macrocell", ".mc"}, {"Life 1.06", ".life"},
	} {
		options, _ := pattern.OptionsFor(f.extension) // it knows them all
		// Any other format of a pattern that needs Macrocell would be huge.
		fits := options.Format.Check(rule, d.Universe.Generation()) == nil && (best != ".mc" || f.extension == ".mc")
		choices = append(choices, enabled(fits,
			command(f.name+" ("+f.extension+")", kit.IconSave, func() { savePatternAs(host, d, f.extension) })))
	}
	host.Menu(tr.T("File format"), choices)
}

// savePatternAs also keeps the file or script of the pattern's rule.
func savePatternAs(host *shell.Shell, d lab.Document, extension string) {
	host.SaveFileAs(fileName(d.Name)+extension, func(w io.Writer, name string) error {
		fallback, err := d.WriteAnyway(w, name)
		if err != nil {
			return err
		}
		if fallback != nil {
			host.Do(func() { host.Fail(tr.T("Saved in the format %s instead", fallback.Extension), fallback.Cause) })
		}
		return rules.Keep(host.Config, d.Universe.Rule())
	})
}

func exportPicture(s *session) {
	strip := func() { saveGenerations(s, ".png", lab.Document.WriteStrip) }
	animation := func() { saveGenerations(s, ".gif", lab.Document.WriteAnimation) }
	s.shell.Menu(tr.T("Export a picture"), []shell.Command{
		command(tr.T("This view (PNG)"), iconPicture, func() {
			picture := newPainter().Paint(s.now.Scene)
			s.shell.SaveFile(fileName(s.now.Name)+".png", func(w io.Writer) error { return png.Encode(w, picture) })
		}),
		command(tr.T("Five generations (PNG)"), kit.IconList, strip),
		command(tr.T("Animation (GIF)"), kit.IconPlay, animation),
	})
}

// saveGenerations draws before it asks where to save, since a picker empties the file and drawing may fail.
func saveGenerations(s *session, extension string, write func(lab.Document, context.Context, io.Writer) error) {
	s.withSelection(func(d lab.Document) {
		task.Go(s.alive, func(ctx context.Context) (*bytes.Buffer, error) {
			picture := new(bytes.Buffer)
			return picture, write(d, ctx, picture)
		}, func(picture *bytes.Buffer, err error) {
			if err != nil {
				s.shell.Fail(tr.T("The picture was not made"), err)
				return
			}
			s.shell.SaveFile(fileName(d.Name)+extension, func(w io.Writer) error {
				_, err := picture.WriteTo(w)
				return err
			})
		})
	})
}

// fileName turns a pattern's name, which a stranger may have written, into the start of a file's.
func fileName(name string) string {
	name = strings.TrimSuffix(name, ".gz")
	if extension := path.Ext(name); len(extension) <= len(".cells") && !strings.ContainsAny(extension, " 0123456789") {
		name = strings.TrimSuffix(name, extension)
	}
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if runes := []rune(strings.Join(words, "-")); len(runes) > 0 {
		return string(runes[:min(len(runes), 60)])
	}
	return "pattern"
}
