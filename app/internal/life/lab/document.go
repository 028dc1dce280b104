package lab

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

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
	reading := Reading{Alive: p.Alive}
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
		d, err = readPattern(name, data, rulesBeside(settings, folder, limits))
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
func (d Document) Write(w io.Writer, name string) error {
	format, compressed, err := pattern.FormatOf(name)
	if err != nil {
		_, err = d.writeBest(w, "")
		return err
	}
	p := &pattern.Pattern{Universe: d.Universe, Name: d.Name, Author: d.Author, Comments: d.Comments}
	if !compressed {
		return pattern.Write(w, p, format)
	}
	return pattern.WriteGzip(w, p, format)
}

func (d Document) writeBest(w io.Writer, suffix string) (extension string, err error) {
	for _, extension = range d.Extensions() {
		if err = d.Write(w, extension+suffix); !errors.Is(err, life.ErrTooLarge) {
			break
		}
	}
	return extension, err
}

// Misfit says why a document was saved in another format than its name asked for.
type Misfit struct {
	Extension string // of the format that was written
	Cause     error
}

// WriteAnyway is Write for a file that is already emptied, as a picker leaves it. If the name's format
// cannot hold the document, it writes the best one instead.
func (d Document) WriteAnyway(w io.Writer, name string) (*Misfit, error) {
	var file bytes.Buffer
	cause := d.Write(&file, name)
	if cause == nil {
		_, err := file.WriteTo(w)
		return nil, err
	}
	suffix := ""
	if _, compressed, _ := pattern.FormatOf(name); compressed {
		suffix = ".gz"
	}
	extension, err := d.writeBest(w, suffix)
	return &Misfit{extension, cause}, err
}
