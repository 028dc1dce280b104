package lab

import (
	"context"
	"io"

	"colony/app/internal/life/plot"
	"colony/core/life"
)

// SelectionOrAll returns a copy of the selected cells, or with no selection, of the whole field.
// A selection of every cell keeps the grid too, across whose edge the pattern may lie.
func (e *Editor) SelectionOrAll() (Document, error) {
	if e.finishPending(); e.selection == nil {
		return e.Document(), nil
	}
	cells, err := e.collect(within(e.universe, *e.selection), life.Point{})
	if err != nil {
		return Document{}, err
	}
	if cells.Occupied().Cmp(e.occupied()) == 0 {
		return e.Document(), nil
	}
	cells.SetGeneration(e.universe.Generation()) // some rules go by its parity
	return Document{About: e.About, Universe: cells, fromOne: e.fromOne}, nil
}

// WriteAnimation writes the generations to come as a GIF. That of an oscillator loops without a jump.
func (d Document) WriteAnimation(ctx context.Context, w io.Writer) error {
	const longestLoop = 200
	frames := 80
	id, err := life.Identify(yieldingContext{ctx}, d.Universe, longestLoop)
	if err != nil {
		return err
	}
	if id.After == 0 && (id.Kind == life.Oscillator || id.Kind == life.StillLife) {
		frames = id.Period
	}
	return plot.GIF(yieldingContext{ctx}, w, d.Universe, plot.Options{Count: frames, YUp: d.YUp, FromOne: d.fromOne})
}

// WriteStrip writes the next generations side by side, as a PNG. Counted from one, they begin with the present.
func (d Document) WriteStrip(ctx context.Context, w io.Writer) error {
	options := plot.Options{From: 1, Count: Ahead, YUp: d.YUp, FromOne: d.fromOne}
	if d.fromOne {
		options.From = 0
	}
	return plot.PNG(yieldingContext{ctx}, w, d.Universe, options)
}
