package census

import (
	"context"
	"slices"

	"colony/core/life"
)

// longestEmitted is the longest period of an object that is recognised in the output of a source.
const longestEmitted = 30

// emission looks for a source that repeats while the objects round it grow in number. The population
// has been growing by so much in each period. It returns nil if there is none.
func (s *separator) emission(ctx context.Context, u *life.Universe, period int, growth int64) (*Emission, error) {
	before, err := s.separate(ctx, u, longestEmitted)
	if err != nil || len(before.active) == 0 {
		return nil, err
	}
	// The population repeats sooner than a source that passes through its own mirror image.
	for multiple := 1; multiple <= 4 && s.work <= totalBudget; multiple++ {
		e, err := s.emissionOver(ctx, u, before, multiple*period)
		if err != nil {
			return nil, err
		}
		if e == nil {
			continue
		}
		if steady, err := keepsGrowing(ctx, u, e.Period, int64(multiple)*growth); err != nil || !steady {
			return nil, err
		}
		return s.shortest(ctx, u, before, e)
	}
	return nil, nil
}

// shortest returns an emission over its least period. The oscillators in the output may have lengthened it.
func (s *separator) shortest(ctx context.Context, u *life.Universe, before parts, e *Emission) (*Emission, error) {
	for divisor := e.Output[len(e.Output)-1].Number; divisor > 1; divisor-- {
		if e.Period%divisor != 0 || slices.ContainsFunc(e.Output, func(c Count) bool { return c.Number%divisor != 0 }) {
			continue
		}
		if shorter, err := s.emissionOver(ctx, u, before, e.Period/divisor); shorter != nil || err != nil {
			return shorter, err
		}
	}
	return e, nil
}

// emissionOver returns what has been added after some generations, if all else is as before. It may be nil.
func (s *separator) emissionOver(ctx context.Context, u *life.Universe, before parts, period int) (*Emission, error) {
	later, err := advanced(ctx, u, period)
	if err != nil || !isSmall(later) {
		return nil, err
	}
	after, err := s.separate(ctx, later, longestEmitted)
	if err != nil {
		return nil, err
	}
	move, same := shifted(before.active, after.active)
	output := tally(after.objects)
	for _, o := range before.objects {
		output[o.Species]--
	}
	counts := sorted(output)
	if !same || len(counts) == 0 || counts[len(counts)-1].Number < 0 {
		return nil, nil
	}
	return &Emission{period, move.X, move.Y, counts}, nil
}

// shifted reports whether two sets of cells differ only in their place, and by how much.
func shifted(a, b []cell) (move life.Point, same bool) {
	if len(a) != len(b) {
		return life.Point{}, false
	}
	for _, cells := range [][]cell{a, b} {
		slices.SortFunc(cells, func(c, d cell) int { return c.Compare(d.Point) })
	}
	move = life.Point{X: b[0].X - a[0].X, Y: b[0].Y - a[0].Y}
	return move, slices.EqualFunc(a, b, func(c, d cell) bool { return cell{c.Add(move), c.state} == d })
}

// keepsGrowing checks the growth for as long as a slow spaceship takes to cross the field, and so to hit anything.
func keepsGrowing(ctx context.Context, u *life.Universe, period int, growth int64) (bool, error) {
	const slowest = 12 // generations to a cell
	bounds, _ := u.Bounds()
	horizon := min(max(bounds.Width(), bounds.Height()), farthestCheck/slowest) * slowest
	population := u.Population().Int64()
	for laps, stride := 0, 1; int64(laps*period) <= horizon; stride = laps {
		var err error
		if u, err = advanced(ctx, u, stride*period); err != nil {
			return false, err
		}
		laps += stride
		if u.Population().Int64() != population+int64(laps)*growth {
			return false, nil
		}
	}
	return true, nil
}
