package lab

import (
	"context"
	"io"

	"colony/app/internal/life/census"
	"colony/app/internal/life/plot"
	"colony/core/life"
	"colony/internal/yield"
)

// Identify says what the pattern does in the long run, in the user's coordinates. It may take a few seconds.
func (d Document) Identify(ctx context.Context) (census.Result, error) {
	result, err := census.Identify(yieldingContext{ctx}, d.Universe, life.DefaultIdentifyLimit)
	if d.YUp {
		result = result.WithYUp()
	}
	return result, err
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

// yieldingContext lets a browser draw during work that offers no other hook: it yields when asked whether to stop.
type yieldingContext struct{ context.Context }

func (c yieldingContext) Err() error {
	yield.ToBrowser()
	return c.Context.Err()
}
