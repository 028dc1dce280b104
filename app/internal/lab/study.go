package lab

import (
	"context"
	"io"

	"colony/app/internal/plot"
	"colony/core/life"
)

// Specimen returns a copy of the selected cells, or with no selection, of the whole field.
func (b *Bench) Specimen() (Document, error) {
	if b.settle(); b.selection == nil {
		return b.Document(), nil
	}
	cells, err := b.gather(within(b.universe, *b.selection), life.Point{})
	if err != nil {
		return Document{}, err
	}
	cells.SetGeneration(b.universe.Generation()) // some rules go by its parity
	return Document{b.About, cells}, nil
}

// Identify says what the pattern does in the long run. It may take a few seconds.
func (d Document) Identify(ctx context.Context) (life.Identity, error) {
	return life.Identify(breathing{ctx}, d.Universe, life.DefaultIdentifyLimit)
}

// WriteAnimation writes the generations to come as a GIF. That of an oscillator loops without a jump.
func (d Document) WriteAnimation(ctx context.Context, w io.Writer) error {
	const longestLoop = 200
	frames := 80
	id, err := life.Identify(breathing{ctx}, d.Universe, longestLoop)
	if err != nil {
		return err
	}
	if id.After == 0 && (id.Kind == life.Oscillator || id.Kind == life.StillLife) {
		frames = id.Period
	}
	return plot.GIF(breathing{ctx}, w, d.Universe, plot.Options{Count: frames, YUp: d.YUp})
}

// WriteStrip writes the next generations side by side, as a PNG.
func (d Document) WriteStrip(ctx context.Context, w io.Writer) error {
	return plot.PNG(breathing{ctx}, w, d.Universe, plot.Options{From: 1, Count: Ahead, YUp: d.YUp})
}
