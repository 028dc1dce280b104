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

// ToggleExplaining shows or hides the reasons for the next step. It stops the run and comes close
// enough to read, and a tap then asks about a cell.
func (e *Editor) ToggleExplaining() {
	e.finishPending()
	if e.explaining, e.focus = !e.explaining, nil; !e.explaining {
		e.SetTool(Draw)
		return
	}
	e.Stop()
	e.SetTool(Move)
	if e.camera = legible(e.camera); e.fitted {
		e.Fit()
	}
}

func (e *Editor) toggleFocus(cell life.Point) {
	if grid, _ := e.universe.Rule().Grid(); !grid.Contains(cell) || e.focus != nil && *e.focus == cell {
		e.focus = nil
	} else {
		e.focus = &cell
	}
}

// updateForecast makes the forecast if one is wanted and missing, and reports whether it did.
func (e *Editor) updateForecast(ctx context.Context) bool {
	if !e.explaining || e.forecast != nil || e.replay != nil {
		return false
	}
	u, extent, f := e.universe.Clone(), e.extent(), &forecast{}
	for range Ahead {
		if u.Step(ctx, 1) != nil { // if memory has run out, the real step will say so
			return false
		}
		cells := u.Clone()
		if f.next = cmp.Or(f.next, cells); cells.Bytes() > e.options.Limits.History/(2*Ahead) {
			f.previews = nil
			break
		}
		if f.previews = append(f.previews, &view.Miniature{Universe: cells}); cells.Occupied().Sign() > 0 {
			extent = extent.Union(extentOf(cells, e.camera.Hex && e.small()))
		}
	}
	if e.fromOne && f.previews != nil {
		f.previews = append([]*view.Miniature{{Universe: e.universe.Clone()}}, f.previews[:Ahead-1]...)
	}
	for _, preview := range f.previews {
		preview.Region = extent
	}
	e.forecast = f
	return true
}

// Thumbnail returns the miniature of a small pattern.
func Thumbnail(u *life.Universe) *view.Miniature {
	return &view.Miniature{Universe: u, Region: extentOf(u, true)}
}

// ExplainedByState reports whether Explain writes each cell's state on it, in place of a count of
// neighbours. It does for a rule file of several states, in which state 1 is nothing special.
func ExplainedByState(rule *life.Rule) bool { return rule.File() != "" && rule.States() > 2 }

// explain marks the areal and who is born or dies, and counts everyone's neighbours.
func (e *Editor) explain(scene *view.Scene) {
	const leastZoom = 3
	if scene.Camera.Zoom < leastZoom {
		return
	}
	rule := e.universe.Rule()
	next, counts := scene.Sample(e.forecast.next, life.Point{}), e.universe.NeighbourCounts(scene.Area)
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

func (e *Editor) transition(cell life.Point) *Transition {
	u, rule := e.universe, e.universe.Rule()
	t := &Transition{Cell: cell, State: u.Get(cell), Next: u.Next(cell)}
	t.Neighbours = u.NeighbourCounts(life.Rect{Min: cell, Max: cell.Add(life.Point{X: 1, Y: 1})})[0]
	t.Killed = rule.Marked() && rule.Living(t.State) &&
		slices.ContainsFunc(rule.Neighbours(cell), func(p life.Point) bool { return u.Get(p) == life.BoundaryState })
	return t
}
