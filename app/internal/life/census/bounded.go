package census

import (
	"context"
	"maps"
	"slices"

	"colony/core/life"
)

// asSpaceship looks again at a pattern on a bounded grid, where a spaceship repeats only once it has
// gone all the way round, and so passes for an oscillator. It returns id for anything else.
func asSpaceship(ctx context.Context, u *life.Universe, id life.Identity) (life.Identity, error) {
	// A pattern that lies across a twisted or shifted edge cannot be unrolled, so it is tried again further on.
	const tries, longestPeriod, mostCells = 8, 1000, 5000
	after, stride := id.After, max(id.Period/tries, 1)
	if id.Kind == life.Unknown {
		after = 0
	}
	for try, wait := 0, after; try < tries; try, wait = try+1, stride {
		if err := u.Step(ctx, uint64(wait)); err != nil || u.Population().Int64() > mostCells {
			return id, err
		}
		plane, err := unrolled(u)
		if err != nil {
			return id, err
		}
		ship, err := life.Identify(ctx, plane, longestPeriod)
		if err != nil {
			return id, err
		}
		if ship.Kind != life.Spaceship || ship.After > 0 && id.Kind != life.Unknown {
			continue
		}
		if same, err := runAlike(ctx, plane, u.Clone(), ship.After+ship.Period); same || err != nil {
			ship.After += after
			return ship, err
		}
	}
	return id, nil
}

// unrolled copies a bounded grid to the plane, cut open along its widest empty column and row.
func unrolled(u *life.Universe) (*life.Universe, error) {
	grid, _ := u.Rule().Grid()
	cells := maps.Collect(u.Cells(grid))
	var xs, ys []int64
	for cell := range cells {
		xs, ys = append(xs, cell.X), append(ys, cell.Y)
	}
	left, top := afterWidestGap(xs, grid.Width()), afterWidestGap(ys, grid.Height())
	rule, err := u.Rule().OnGrid("")
	if err != nil {
		return nil, err
	}
	plane := life.New(rule)
	plane.SetGeneration(u.Generation())
	for cell, state := range cells {
		if cell.X < left {
			cell.X += grid.Width()
		}
		if cell.Y < top {
			cell.Y += grid.Height()
		}
		if err := plane.Set(cell, state); err != nil {
			return nil, err
		}
	}
	return plane, nil
}

// afterWidestGap returns the coordinate that follows the longest empty stretch of a circle.
func afterWidestGap(coordinates []int64, length int64) (first int64) {
	if len(coordinates) == 0 {
		return 0
	}
	slices.Sort(coordinates)
	before, widest := coordinates[len(coordinates)-1]-length, int64(0)
	for _, c := range coordinates {
		if c-before > widest {
			first, widest = c, c-before
		}
		before = c
	}
	return first
}

// runAlike runs a pattern on the plane and on its grid, and reports whether the grid made no difference.
func runAlike(ctx context.Context, plane, onGrid *life.Universe, generations int) (bool, error) {
	for _, u := range []*life.Universe{plane, onGrid} {
		if err := u.Step(ctx, uint64(generations)); err != nil {
			return false, err
		}
	}
	for cell, state := range plane.Cells(life.Everywhere()) {
		if wrapped, _ := onGrid.Rule().Wrap(cell); onGrid.Get(wrapped) != state {
			return false, nil
		}
	}
	return plane.Population().Cmp(onGrid.Population()) == 0, nil
}
