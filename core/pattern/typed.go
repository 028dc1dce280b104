package pattern

import (
	"bytes"
	"errors"
	"fmt"

	"colony/core/life"
	"colony/core/pattern/internal/fault"
	"colony/core/pattern/internal/typed"
)

// readJSON reads an object that holds a pattern beside its name, rule and size.
func readJSON(p *parser) error {
	cells, notes, err := typed.Object(p.in.text)
	if err != nil {
		return err
	}
	if err := p.identify(unixLines(cells)); err != nil {
		return err
	}
	if p.Format == "" {
		return readTyped(p, notes)
	}
	if err := takeNotes(p, notes); err != nil {
		return err
	}
	return p.parse()
}

// readTyped reads a file that is in no program's format: a list of cells, or a grid.
func readTyped(p *parser, notes []typed.Note) error {
	// A grid would take zero bytes for blanks, and lose any rule in a line that has them.
	if zero := bytes.IndexByte(p.in.text, 0); zero >= 0 {
		p.in.at = zero
		return errors.New("there is a zero byte, so this is not text: save the file as UTF-8")
	}
	o := p.options
	p.in.at = -1
	reading, err := typed.Read(p.in.text, typed.Options{
		Alive: o.Alive, Width: o.Width, Skip: o.Skip, Keep: o.Keep, Notes: notes,
	})
	if err != nil {
		return err
	}
	p.setFormat([...]Format{0: Grid, 2: Pairs, 3: Cubes}[reading.Axes])
	p.Alive = reading.Alive
	if err := takeNotes(p, reading.Notes); err != nil {
		return err
	}
	u := p.universe()
	if p.Format == Cubes && u.Rule().Neighbourhood() != life.Hexagonal {
		return fmt.Errorf("cube coordinates name hexes, and %v is not a rule on hexes", u.Rule())
	}
	// Neighbours on one line are set together.
	var first typed.Cell
	var row uint64
	for cell := range reading.Cells {
		if p.Format == Cubes {
			at, _ := Cube{cell.X, cell.Y, -cell.X - cell.Y}.Point() // they add up to 0
			cell.X, cell.Y = at.X, at.Y
		}
		if uint64(cell.X-first.X) >= 64 || cell.Y != first.Y || cell.Line != first.Line || cell.State != first.State {
			if err := setRow(u, first, row); err != nil {
				return err
			}
			first, row = cell, 0
		}
		row |= 1 << (cell.X - first.X)
	}
	return setRow(u, first, row)
}

func setRow(u *life.Universe, first typed.Cell, row uint64) error {
	err := u.SetRow(life.Point{X: first.X, Y: first.Y}, row, first.State)
	if err != nil && !errors.Is(err, life.ErrMemory) {
		return fault.At(int(first.Line), err)
	}
	return err
}

func takeNotes(p *parser, notes []typed.Note) error {
	for _, note := range notes {
		if err := p.notes.add(note.Line, note.Text); err != nil {
			return fault.At(note.Line, err)
		}
	}
	return p.rule.applyCounts()
}
