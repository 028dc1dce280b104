package pattern

import (
	"errors"
	"fmt"

	"colony/core/life"
	"colony/core/pattern/internal/typed"
)

// readJSON reads an object that holds a pattern beside its name, rule and size.
func (p *parser) readJSON() error {
	cells, notes, err := typed.Object(p.text)
	if err != nil {
		return fromTyped(err)
	}
	p.setText(unixLines(cells))
	if err := p.identify(); err != nil {
		return err
	}
	if p.Format == "" {
		return p.readTyped(notes)
	}
	if err := p.takeNotes(notes); err != nil {
		return err
	}
	return p.parse()
}

// readTyped reads a file that is in no program's format: a list of cells, or a grid.
func (p *parser) readTyped(notes []typed.Note) error {
	o := p.options
	p.at = -1
	reading, err := typed.Read(p.text, typed.Options{
		Alive: o.Alive, Width: o.Width, Skip: o.Skip, Keep: o.Keep, Notes: notes,
	})
	if err != nil {
		return fromTyped(err)
	}
	p.Format = [...]Format{typed.Grid: Grid, typed.Pairs: Pairs, typed.Cubes: Cubes}[reading.Shape]
	p.Alive = reading.Alive
	if err := p.takeNotes(reading.Notes); err != nil {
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
		return &SyntaxError{int(first.Line), err}
	}
	return err
}

func (p *parser) takeNotes(notes []typed.Note) error {
	for _, note := range notes {
		if err := p.note(note.Line, note.Text); err != nil {
			return &SyntaxError{note.Line, err}
		}
	}
	return p.obeyCounts()
}

// fromTyped turns an error of the typed reader into one of this package.
func fromTyped(err error) error {
	if fault, ok := errors.AsType[*typed.Error](err); ok {
		return &SyntaxError{fault.Line, fault.Err}
	}
	question, ok := errors.AsType[*typed.Question](err)
	if !ok {
		return err
	}
	doubt := &AmbiguousError{Line: question.Line, Doubt: question.Doubt}
	for _, answer := range question.Answers {
		doubt.Answers = append(doubt.Answers, Answer{Option(answer.Option), answer.Value})
	}
	return doubt
}
