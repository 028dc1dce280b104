package lab

import (
	"cmp"
	"context"

	"colony/app/internal/lab/view"
	"colony/core/life"
)

// Ahead is how many generations the strip shows.
const Ahead = 5

// Transition says what becomes of one cell, and why.
type Transition struct {
	Cell        life.Point
	State, Next uint8
	Neighbours  int // those in state 1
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
		if f.previews = append(f.previews, &view.Miniature{Universe: cells}); cells.Population().Sign() > 0 {
			extent = extent.Union(extentOf(cells, e.camera.Hex && e.small()))
		}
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

// explain marks the areal and who is born or dies, and counts everyone's neighbours.
func (e *Editor) explain(scene *view.Scene) {
	const leastZoom = 3
	if scene.Camera.Zoom < leastZoom {
		return
	}
	next, counts := scene.Sample(e.forecast.next, life.Point{}), e.neighbourCounts(scene)
	for i, state := range scene.Cells {
		switch {
		case state == 0 && next[i] != 0:
			scene.Mark(i, view.Born)
		case state == 0 && counts[i] > 0:
			scene.Mark(i, view.Areal)
		case state == 1 && next[i] != 1:
			scene.Mark(i, view.Dying)
		}
	}
	if scene.Camera.Zoom >= view.LegibleZoom*scene.Camera.Density {
		scene.Counts = counts
	}
}

// neighbourCounts is right for all but the scene's outermost cells, which are out of view.
func (e *Editor) neighbourCounts(scene *view.Scene) []uint8 {
	rule, stride := e.universe.Rule(), scene.Stride()
	counts := make([]uint8, len(scene.Cells))
	for _, offset := range rule.Neighbourhood().Offsets() {
		away := int(offset.Y)*stride + int(offset.X)
		for i := stride + 1; i < len(counts)-stride-1; i++ {
			if scene.Cells[i+away] == 1 {
				counts[i]++
			}
		}
	}
	if grid, bounded := rule.Grid(); bounded {
		inner := life.Rect{Min: grid.Min.Add(life.Point{X: 1, Y: 1}), Max: grid.Max.Add(life.Point{X: -1, Y: -1})}
		for i := range counts {
			if cell := scene.CellOf(i); !grid.Contains(cell) {
				counts[i] = 0
			} else if !inner.Contains(cell) {
				counts[i] = uint8(e.neighbours(cell))
			}
		}
	}
	return counts
}

func (e *Editor) neighbours(cell life.Point) (living int) {
	for _, neighbour := range e.universe.Rule().Neighbours(cell) {
		if e.universe.Get(neighbour) == 1 {
			living++
		}
	}
	return living
}

func (e *Editor) transition(cell life.Point) *Transition {
	return &Transition{cell, e.universe.Get(cell), e.universe.Next(cell), e.neighbours(cell)}
}
