package census

import (
	"context"
	"math"

	"colony/core/life"
)

// farthestCheck bounds how far ahead the real field is run to see that its objects never meet.
const farthestCheck = 1 << 20

// stayApart reports whether a field is only objects that never disturb each other. It runs the field
// to the last time when any two could, in doubling steps, since a collision may be costly to follow.
func (s *separator) stayApart(ctx context.Context, u *life.Universe, found parts) (bool, error) {
	horizon := s.lastEncounter(found.objects)
	if len(found.active) > 0 || horizon > farthestCheck {
		return false, nil
	}
	u, err := advanced(ctx, u, 0)
	for age, stride := 0, 1; err == nil && float64(age) < horizon; stride = age {
		if ctx.Err() != nil {
			return false, ctx.Err()
		}
		age += stride
		err = u.Step(ctx, uint64(stride))
		if err == nil && !s.predicts(found.objects, age, u) {
			return false, nil
		}
	}
	return err == nil, err
}

// lastEncounter returns a time by which every two objects have parted, or have been side by side in all their phases.
func (s *separator) lastEncounter(objects []Object) float64 {
	horizon := float64(leastRun)
	area, _ := s.rule.Grid()
	for _, a := range objects {
		if a.Kind == life.StillLife {
			continue
		}
		if a.Kind == life.Spaceship && s.bounded { // a lap of the grid
			lap := min(max(area.Width(), area.Height()), farthestCheck/int64(a.Period))
			horizon = max(horizon, float64(a.Period)*float64(lap))
		}
		for _, b := range objects {
			from, to := s.encounter(a, b)
			if both := float64(a.Period * b.Period); from <= to && math.IsInf(to, 1) {
				horizon = max(horizon, min(both, farthestCheck))
			} else if from <= to {
				horizon = max(horizon, to+both)
			}
		}
	}
	return horizon
}

// encounter returns the time during which the rectangles round two objects are within reach of each other.
func (s *separator) encounter(a, b Object) (from, to float64) {
	to = math.Inf(1)
	x, y := func(p life.Point) int64 { return p.X }, func(p life.Point) int64 { return p.Y }
	for _, axis := range []func(life.Point) int64{x, y} {
		// A spaceship is up to a period's move from where steady motion would have it.
		margin := s.reach + max(axis(a.move), -axis(a.move)) + max(axis(b.move), -axis(b.move))
		apart := axis(b.origin) - axis(a.origin)
		low := float64(apart + axis(b.envelope.Min) - axis(a.envelope.Max) - margin)
		high := float64(apart + axis(b.envelope.Max) - axis(a.envelope.Min) + margin)
		speed := float64(axis(a.move)*int64(b.Period)-axis(b.move)*int64(a.Period)) / float64(a.Period*b.Period)
		switch {
		case speed != 0:
			from, to = max(from, min(low/speed, high/speed)), min(to, max(low/speed, high/speed))
		case low > 0 || high < 0:
			return 1, 0
		}
	}
	return from, to
}

// predicts reports whether u is just what the objects would be, each alone, some generations later or earlier.
func (s *separator) predicts(objects []Object, generations int, u *life.Universe) bool {
	predicted := map[life.Point]bool{}
	for _, o := range objects {
		for c := range o.at(generations) {
			p, exists := s.rule.Wrap(c.Point)
			if !exists || predicted[p] || u.Get(p) != c.state {
				return false
			}
			predicted[p] = true
		}
	}
	for p := range u.Cells(life.Everywhere()) {
		if !predicted[p] {
			return false
		}
	}
	return true
}

// firstPredicted finds by bisection the first generation of start that is made of the objects, which are
// those of generation age.
func (s *separator) firstPredicted(ctx context.Context, start *life.Universe, age int, objects []Object) (int, error) {
	low, high := 0, age
	for low < high {
		middle := (low + high) / 2
		u, err := advanced(ctx, start, middle-low)
		if err != nil {
			return 0, err
		}
		if s.predicts(objects, middle-age, u) {
			high = middle
			continue
		}
		if start, err = advanced(ctx, u, 1); err != nil {
			return 0, err
		}
		low = middle + 1
	}
	return low, nil
}
