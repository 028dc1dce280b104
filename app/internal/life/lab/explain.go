package lab

import (
	"cmp"
	"context"
	"slices"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// Ahead is how many generations the strip shows.
const Ahead = 5

// Transition says what becomes of one cell, and why.
type Transition struct {
	Cell        life.Point
	State, Next uint8
	Neighbours  int  // those that the rule counts
	Killed      bool // by a neighbour in life.BoundaryState
}

// forecast is the generations to come.
type forecast struct {
	next     *life.Universe
	previews []*view.Miniature // none if they would take too much memory
}

// Explainer shows the reasons for the next step, and what becomes of the cell that is pointed out.
type Explainer struct {
	editor   *Editor
	field    *field
	on       bool
	focus    *life.Point
	forecast *forecast // nil until it is made for the present cells
}

// Toggle shows or hides the reasons. It stops the run and comes close enough to read, and a tap then asks
// about a cell.
func (x *Explainer) Toggle() {
	e := x.editor
	e.finishPending()
	x.on, x.focus = !x.on, nil
	e.View.setLegible(x.on)
	if x.on {
		e.Clock.Stop()
		e.Tools.Pick(Move)
	} else {
		e.Tools.Pick(Draw)
	}
}

func (x *Explainer) toggleFocus(cell life.Point) {
	if grid, _ := x.editor.Rule().Grid(); !grid.Contains(cell) || x.focus != nil && *x.focus == cell {
		x.focus = nil
	} else {
		x.focus = &cell
	}
}

// update makes the forecast if one is wanted and missing, and reports whether it did.
func (x *Explainer) update(ctx context.Context) bool {
	if !x.on || x.forecast != nil || x.editor.Clock.replay != nil {
		return false
	}
	u, extent, f := x.field.universe.Clone(), x.field.extent(), &forecast{}
	for range Ahead {
		if err := u.Step(ctx, 1); err != nil { // if memory has run out, the real step will say so
			return false
		}
		cells := u.Clone()
		f.next = cmp.Or(f.next, cells)
		if cells.Bytes() > x.field.limits.History/(2*Ahead) {
			f.previews = nil
			break
		}
		f.previews = append(f.previews, &view.Miniature{Universe: cells})
		if cells.Occupied().Sign() > 0 {
			extent = extent.Union(extentOf(cells, x.field.hex() && x.field.small()))
		}
	}
	if x.editor.options.FromOne && f.previews != nil {
		f.previews = append([]*view.Miniature{{Universe: x.field.universe.Clone()}}, f.previews[:Ahead-1]...)
	}
	for _, preview := range f.previews {
		preview.Region = extent
	}
	x.forecast = f
	return true
}

// Thumbnail returns the miniature of a small pattern.
func Thumbnail(u *life.Universe) *view.Miniature {
	return &view.Miniature{Universe: u, Region: extentOf(u, true)}
}

// ExplainedByState reports whether Explain writes each cell's state on it, in place of a count of
// neighbours. It does for a rule file of several states, in which state 1 is nothing special.
func ExplainedByState(rule *life.Rule) bool { return rule.File() != "" && rule.States() > 2 }

// mark marks the areal and who is born or dies, and counts everyone's neighbours.
func (x *Explainer) mark(scene *view.Scene) {
	const leastZoom = 3
	if scene.Camera.Zoom < leastZoom {
		return
	}
	rule := x.editor.Rule()
	next, counts := scene.Sample(x.forecast.next, life.Point{}), x.field.universe.NeighbourCounts(scene.Area)
	byState := ExplainedByState(rule)
	for i, state := range scene.Cells {
		if byState {
			counts[i] = int(state)
		}
		switch {
		case !rule.Living(state) && rule.Living(next[i]):
			scene.Mark(i, view.Born)
		case state == 0 && counts[i] > 0:
			scene.Mark(i, view.Areal)
		case byState && state != 0 && next[i] == 0, !byState && rule.Counted(state) && !rule.Counted(next[i]):
			scene.Mark(i, view.Dying)
		}
	}
	if scene.Camera.Zoom >= view.LegibleZoom*scene.Camera.Density {
		scene.Counts = counts
	}
}

func (x *Explainer) transition() *Transition {
	u, rule, cell := x.field.universe, x.editor.Rule(), *x.focus
	t := &Transition{Cell: cell, State: u.Get(cell), Next: u.Next(cell)}
	t.Neighbours = u.NeighbourCounts(life.Rect{Min: cell, Max: cell.Add(life.Point{X: 1, Y: 1})})[0]
	t.Killed = rule.Marked() && rule.Living(t.State) &&
		slices.ContainsFunc(rule.Neighbours(cell), func(p life.Point) bool { return u.Get(p) == life.BoundaryState })
	return t
}
