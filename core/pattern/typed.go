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
	reading, err := typed.Read(p.text, typed.Options{Alive: o.Alive, Width: o.Width, Skip: o.Skip, Keep: o.Keep, Notes: notes})
	if err != nil {
		return fromTyped(err)
	}
	p.Format, p.Alive = [...]Format{typed.Grid: Grid, typed.Pairs: Pairs, typed.Cubes: Cubes}[reading.Shape], reading.Alive
	if err := p.takeNotes(reading.Notes); err != nil {
		return err
	}
	u := p.universe()
	if p.Format == Cubes && u.Rule().Neighbourhood() != life.Hexagonal {
		return fmt.Errorf("cube coordinates name hexes, and %v is not a rule on hexes", u.Rule())
	}
	for cell := range reading.Cells {
		at := life.Point{X: cell.X, Y: cell.Y}
		if p.Format == Cubes {
			at, _ = Cube{cell.X, cell.Y, -cell.X - cell.Y}.Point() // they add up to 0
		}
		if err := u.Set(at, cell.State); errors.Is(err, life.ErrMemory) {
			return err
		} else if err != nil {
			return &SyntaxError{int(cell.Line), err}
		}
	}
	return nil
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
