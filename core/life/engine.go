package life

import (
	"context"
	"iter"
	"math/big"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/tiles"
)

// engine holds the cells of a universe and steps them on the unbounded plane. Bounded grids, and the
// choice between engines, are the universe's business.
type engine interface {
	kind() Engine

	Get(grid.Point) uint8
	Blocks(grid.Rect) iter.Seq2[grid.Point, grid.Planes]
	BlockCount() float64
	// Count counts the cells that have a bit set in any of the first so many planes.
	Count(planes int) *big.Int
	Extent() ([4]*big.Int, bool)
	Render(*grid.Raster)
	Bytes() int64

	Paint(start grid.Point, mask uint64, state uint8)
	Paste(*grid.Paste)
	// HasRoom reports whether the cells can be edited within a limit on memory.
	HasRoom(limit int64) bool

	// advance makes up to most generations of u, and says how many. It may make none, and hand the
	// cells of u to another engine.
	advance(ctx context.Context, u *Universe, most *big.Int) (*big.Int, error)

	// clone copies the cells, and nothing that was kept in order to step them.
	clone() engine
	// restore returns an engine with the cells of another under the same rule. It may be this one.
	restore(from engine) engine
	// tree returns the cells as a quadtree, which is the engine's own if its kind is Hash.
	tree() *hashlife.Tree
}

// onPlane returns the engine that steps tiles under a rule.
func onPlane(rule *Rule, plane *tiles.Plane) engine {
	if rule.ranged != nil {
		return &rangedEngine{tileEngine: tileEngine{plane}}
	}
	return tileEngine{plane}
}

func (u *Universe) onTiles() bool { return u.cells.kind() == Tiles }

func (u *Universe) toHash() { u.cells = hashEngine{u.cells.tree()} }

// toTiles hands the cells to the tile engine, if they fit.
func (u *Universe) toTiles() bool {
	if u.onTiles() {
		return true
	}
	blocks := u.cells.BlockCount()
	bounds, _ := u.Bounds()
	const near = Reach / 2 // further than tiles can carry a cell
	if !u.tilesFit(blocks) || min(bounds.Min.X, bounds.Min.Y) < -near || max(bounds.Max.X, bounds.Max.Y) > near {
		return false
	}
	plane := tiles.New(u.rule.kernel)
	plane.Reserve(int(blocks))
	for place, block := range u.cells.Blocks(grid.Everywhere) {
		plane.Put(place, block)
	}
	u.cells = onPlane(u.rule, plane)
	return true
}

// tilesFit reports whether so many tiles leave room for the empty ones beside them.
func (u *Universe) tilesFit(blocks float64) bool {
	return 2*blocks*float64(tiles.TileBytes(u.rule.kernel)) <= float64(u.options.maxBytes())
}
