package census

import (
	"context"

	"colony/core/life"
)

// Result is all that is known of what a pattern does in the long run.
type Result struct {
	life.Identity // of the pattern as a whole
	Fate
}

// Settles is the kind of a pattern that never repeats as a whole, but ends as objects that do.
const Settles life.Kind = "settles"

// Identify runs a copy of u for up to limit generations. Beside the kinds of package life, the result may be of
// the kind [Settles], or of a [Source], and then has the source's period and move.
func Identify(ctx context.Context, u *life.Universe, limit int) (r Result, err error) {
	r.Identity, err = life.Identify(ctx, u, limit)
	if _, bounded := u.Rule().Grid(); err == nil && bounded && r.Kind != life.Dies && r.Kind != life.StillLife {
		r.Identity, err = asSpaceship(ctx, u.Clone(), r.Identity)
	}
	if err == nil {
		r.Fate, err = Predict(ctx, u, r.Identity, limit)
	}
	if e := r.Emission; e != nil {
		r.Kind, r.Period, r.DX, r.DY = life.Kind(e.Source()), e.Period, e.DX, e.DY
	} else if r.Settled && r.Kind == life.Unknown {
		r.Kind, r.After = Settles, r.Settles
	}
	return r, err
}

// WithYUp returns the result as it is told to someone who counts y upward.
func (r Result) WithYUp() Result {
	r.DY = -r.DY
	if r.Emission != nil {
		e := *r.Emission
		e.DY, r.Emission = -e.DY, &e
	}
	return r
}
