package lab

import (
	"cmp"
	"context"

	"colony/app/internal/lab/view"
	"colony/core/life"
)

// Ahead is how many generations the strip shows.
const Ahead = 5

// Verdict says what becomes of one cell, and why.
type Verdict struct {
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
func (b *Bench) ToggleExplaining() {
	b.settle()
	if b.explaining, b.focus = !b.explaining, nil; !b.explaining {
		b.SetTool(Draw)
		return
	}
	b.Stop()
	b.SetTool(Move)
	if b.camera = legible(b.camera); b.fitted {
		b.Fit()
	}
}

func (b *Bench) pointOut(cell life.Point) {
	if grid, _ := b.universe.Rule().Grid(); !grid.Contains(cell) || b.focus != nil && *b.focus == cell {
		b.focus = nil
	} else {
		b.focus = &cell
	}
}

// foresee makes the forecast if one is wanted and missing, and reports whether it did.
func (b *Bench) foresee(ctx context.Context) bool {
	if !b.explaining || b.forecast != nil || b.replay != nil {
		return false
	}
	u, extent, f := b.universe.Clone(), b.extent(), &forecast{}
	for range Ahead {
		if u.Step(ctx, 1) != nil { // if memory has run out, the real step will say so
			return false
		}
		cells := u.Clone()
		if f.next = cmp.Or(f.next, cells); cells.Bytes() > b.options.Limits.History/(2*Ahead) {
			f.previews = nil
			break
		}
		if f.previews = append(f.previews, &view.Miniature{Universe: cells}); cells.Population().Sign() > 0 {
			extent = extent.Union(extentOf(cells, b.camera.Hex && b.small()))
		}
	}
	for _, preview := range f.previews {
		preview.Region = extent
	}
	b.forecast = f
	return true
}

// Thumbnail returns the miniature of a small pattern.
func Thumbnail(u *life.Universe) *view.Miniature {
	return &view.Miniature{Universe: u, Region: extentOf(u, true)}
}

// explain marks the areal and who is born or dies, and counts everyone's neighbours.
func (b *Bench) explain(scene *view.Scene) {
	const leastZoom = 3
	if scene.Camera.Zoom < leastZoom {
		return
	}
	next, counts := scene.Sample(b.forecast.next, life.Point{}), b.neighbourCounts(scene)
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
func (b *Bench) neighbourCounts(scene *view.Scene) []uint8 {
	rule, stride := b.universe.Rule(), scene.Stride()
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
				counts[i] = uint8(b.neighbours(cell))
			}
		}
	}
	return counts
}

func (b *Bench) neighbours(cell life.Point) (living int) {
	for _, neighbour := range b.universe.Rule().Neighbours(cell) {
		if b.universe.Get(neighbour) == 1 {
			living++
		}
	}
	return living
}

func (b *Bench) verdict(cell life.Point) *Verdict {
	return &Verdict{cell, b.universe.Get(cell), b.universe.Next(cell), b.neighbours(cell)}
}
