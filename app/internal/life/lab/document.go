package lab

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"colony/app/internal/life/rules"
	"colony/app/internal/user/config"
	"colony/core/life"
	"colony/core/pattern"
)

// About is what an editor knows of its pattern besides the cells.
type About struct {
	Name, Author string
	Comments     []string
	YUp          bool // whether the user counts y upward
	Walks        []pattern.Walk
	Classic      bool // the name and credit are of just these cells, and an edit drops them
	Drawn        bool // the user has changed it, so it may exist nowhere else and is stored
}

// edited returns what is still true once the cells may have changed.
func (a About) edited() About {
	if a.Classic {
		a = About{YUp: a.YUp}
	}
	a.Walks, a.Drawn = nil, true
	return a
}

// Document is a pattern as it is opened or saved.
type Document struct {
	About
	Universe *life.Universe
	Reading  Reading
	cubes    bool     // it was written in cube coordinates
	fromOne  bool     // the user counts generations from 1
	drawing  *Drawing // the timeline that it came with, or nil
}

// DocumentOf returns the document of a pattern.
func DocumentOf(p *pattern.Pattern) Document {
	about := About{Name: p.Name, Author: p.Author, Comments: p.Comments, YUp: p.YUp(), Walks: p.Walks}
	reading := Reading{Alive: p.Alive, StrayLine: p.StrayLine}
	if p.Inferred {
		reading.Inferred = p.Format
	}
	return Document{About: about, Universe: p.Universe, Reading: reading, cubes: p.Format == pattern.Cubes}
}

// Read reads an exported drawing, or a pattern of any format. Its rule may be one of the user's, or in its folder,
// which may be nil. The error may be an [*UndecidedError].
func Read(settings *config.Config, folder fs.FS, name string, data []byte, limits Limits) (d Document, err error) {
	if isDrawing(data) {
		d, err = readDrawingDocument(data, limits)
		d.Name = cmp.Or(d.Name, strings.TrimSuffix(name, DrawingExtension))
	} else {
		options := pattern.Options{MaxBytes: limits.Engine, ParseRule: rules.Parser(settings, folder)}
		d, err = readPattern(name, data, options)
	}
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", name, err)
	}
	return d, nil
}

func readDrawingDocument(data []byte, limits Limits) (Document, error) {
	d, err := readDrawing(data, limits)
	if err != nil {
		return Document{}, err
	}
	return d.document(), nil
}

// Extension returns that of the format that suits the document's size: RLE, unless that would be huge.
func (d Document) Extension() string {
	const mostCells = 5_000_000
	cells := d.Universe.Occupied()
	if _, near := d.Universe.Bounds(); !near || !cells.IsInt64() || cells.Int64() > mostCells {
		return ".mc"
	}
	return ".rle"
}

// Extensions returns those of the two formats that hold any rule, the better for an export first.
func (d Document) Extensions() []string {
	if d.Extension() == ".mc" && pattern.GollyRunsMacrocell(d.Universe.Rule()) {
		return []string{".mc", ".rle"}
	}
	return []string{".rle", ".mc"}
}

// Write writes the format that a file's name asks for, or if it asks for none, the best one. If that cannot
// hold the document, it writes nothing.
func (d Document) Write(w io.Writer, name string) error { return d.write(w, d.optionsFor(name)) }

func (d Document) optionsFor(name string) pattern.WriteOptions {
	options, err := pattern.OptionsFor(name)
	if err != nil {
		return d.optionsFor(d.Extensions()[0])
	}
	return options
}

func (d Document) write(w io.Writer, options pattern.WriteOptions) error {
	p := &pattern.Pattern{Universe: d.Universe, Name: d.Name, Author: d.Author, Comments: d.Comments}
	return pattern.Write(w, p, options)
}

var errOversize = errors.New("the file is too large for Colony to open again, but has every cell")

// Fallback says why a document was saved in another way than its name asked for.
type Fallback struct {
	Extension string // of the format that was written
	Cause     error
}

// WriteInstead writes the first of some formats that holds the document, once another has failed for a cause.
// If none does, a file that is too large to be read back is better than no file.
func (d Document) WriteInstead(w io.Writer, extensions []string, gzip bool, cause error) (_ *Fallback, err error) {
	for _, oversize := range []bool{false, true} {
		for _, extension := range extensions {
			format := d.optionsFor(extension).Format
			err = d.write(w, pattern.WriteOptions{Format: format, Gzip: gzip, Oversize: oversize})
			if !errors.Is(err, life.ErrTooLarge) && !errors.Is(err, life.ErrMemory) {
				return &Fallback{extension, cause}, err
			}
		}
		cause = errors.Join(cause, errOversize)
	}
	return nil, err
}

// WriteAnyway is Write for a file that is already emptied, as a picker leaves it. If the name's format
// cannot hold the document, it writes the best one instead.
func (d Document) WriteAnyway(w io.Writer, name string) (*Fallback, error) {
	var file bytes.Buffer
	if err := d.Write(&file, name); err != nil {
		return d.WriteInstead(w, d.Extensions(), d.optionsFor(name).Gzip, err)
	}
	_, err := file.WriteTo(w)
	return nil, err
}
