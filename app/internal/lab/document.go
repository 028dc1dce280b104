package lab

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"colony/app/internal/config"
	"colony/core/life"
	"colony/core/pattern"
)

// About is what a bench knows of its pattern besides the cells.
type About struct {
	Name, Author string
	Comments     []string
	YUp          bool // whether the user counts y upward
	Walks        []pattern.Walk
	Classic      bool // the name and credit are of just these cells, and an edit drops them
	Drawn        bool // the user has had a hand in it, so it may exist nowhere else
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
}

// DocumentOf returns the document of a pattern.
func DocumentOf(p *pattern.Pattern) Document {
	return Document{About{Name: p.Name, Author: p.Author, Comments: p.Comments, YUp: p.YUp(), Walks: p.Walks}, p.Universe}
}

// Read reads a file of any format. Its rule may be one of the user's.
func Read(settings *config.Config, name string, data []byte) (Document, error) {
	p, err := pattern.Read(bytes.NewReader(data), pattern.Options{ParseRule: settings.NamedLifeRule})
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", name, err)
	}
	if p.Name == "" {
		p.Name = name
	}
	return DocumentOf(p), nil
}

// ReadPasted reads the text of the clipboard. If that names no rule, it takes the given one.
func ReadPasted(settings *config.Config, text string, rule *life.Rule) (Document, error) {
	named := false
	p, err := pattern.Read(strings.NewReader(text), pattern.Options{ParseRule: func(name string) (*life.Rule, error) {
		named = true
		return settings.NamedLifeRule(name)
	}})
	if !named && (err != nil || p.Format != pattern.Walks) {
		if rule, err = rule.OnGrid(""); err == nil {
			p, err = pattern.Read(strings.NewReader(text), pattern.Options{Rule: rule})
		}
	}
	if err != nil {
		return Document{}, err
	}
	return DocumentOf(p), nil
}

// Extension returns that of the best format for the document: RLE, unless that would be huge.
func (d Document) Extension() string {
	const mostCells = 5_000_000
	population := d.Universe.Population()
	if _, near := d.Universe.Bounds(); !near || !population.IsInt64() || population.Int64() > mostCells {
		return ".mc"
	}
	return ".rle"
}

// Write writes the format that a file's name asks for, or if it asks for none, the best one.
func (d Document) Write(w io.Writer, name string) error {
	format, compressed, err := pattern.FormatOf(name)
	if err != nil {
		if format, _, err = pattern.FormatOf(d.Extension()); err != nil {
			return err
		}
	}
	p := &pattern.Pattern{Universe: d.Universe, Name: d.Name, Author: d.Author, Comments: d.Comments}
	if !compressed {
		return pattern.Write(w, p, format)
	}
	packed := gzip.NewWriter(w)
	return errors.Join(pattern.Write(packed, p, format), packed.Close())
}

// WriteAnyway is Write for a file that is already emptied, as a picker leaves it. If the name's format
// cannot hold the document, it writes the best one instead, and misfit says why.
func (d Document) WriteAnyway(w io.Writer, name string) (misfit, err error) {
	if misfit = d.Write(io.Discard, name); misfit == nil {
		return nil, d.Write(w, name)
	}
	best := d.Extension()
	if _, compressed, _ := pattern.FormatOf(name); compressed {
		best += ".gz"
	}
	return misfit, d.Write(w, best)
}

// The last comment of a kept drawing is one of these. The number is the version of the format.
const (
	keptYUp   = "Colony drawing 1, y upward"
	keptYDown = "Colony drawing 1, y downward"
)

func keptFile(hex bool) string {
	if hex {
		return "lab/hexes.mc"
	}
	return "lab/squares.mc"
}

// Keep stores a drawing in the user's folder for the next visit: one on squares, and one on hexes.
func Keep(settings *config.Config, d Document) error {
	const mostBytes, mostComments = 4 << 20, 100
	if d.Universe.Bytes() > mostBytes {
		return nil // leaving the screen must be quick
	}
	stamp := keptYDown
	if d.YUp {
		stamp = keptYUp
	}
	d.Comments = append(slices.Clip(d.Comments[:min(len(d.Comments), mostComments)]), stamp)
	name := keptFile(d.Universe.Rule().Neighbourhood() == life.Hexagonal)
	var data bytes.Buffer
	if err := d.Write(&data, name); err != nil {
		return err
	}
	return settings.Folder().Write(name, data.Bytes())
}

// Kept returns what Keep stored, or nil. A file that cannot be read is put aside, and the error says where.
func Kept(settings *config.Config, hex bool) (*Document, error) {
	folder, name := settings.Folder(), keptFile(hex)
	data, err := folder.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	p, err := pattern.Read(bytes.NewReader(data), pattern.Options{ParseRule: settings.NamedLifeRule})
	if err != nil {
		aside := name + ".unread"
		if err := folder.Write(aside, data); err != nil {
			return nil, err
		}
		return nil, errors.Join(fmt.Errorf("%s: %w", folder.Path(aside), err), folder.Remove(name))
	}
	d := DocumentOf(p)
	d.YUp, d.Drawn = slices.Contains(d.Comments, keptYUp), true
	d.Comments = slices.DeleteFunc(d.Comments, func(c string) bool { return c == keptYUp || c == keptYDown })
	return &d, nil
}
