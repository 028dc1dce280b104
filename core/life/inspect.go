package life

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"colony/core/life/internal/kernel"
)

// maxInspected is the largest population that [Universe.Inspect] takes.
const maxInspected = 1_000_000

// Inspection spells out one step. Each list is sorted by [Point.Compare].
type Inspection struct {
	Colony []Point // the occupied cells
	Areal  []Point // the empty cells that touch one
	Next   []Point // the occupied cells of the next generation
}

// Inspect spells out the next step, without taking it.
func (u *Universe) Inspect(ctx context.Context) (Inspection, error) {
	if _, exact := u.Bounds(); !exact || u.Population().Cmp(big.NewInt(maxInspected)) > 0 {
		return Inspection{}, fmt.Errorf("%w: the limit is %d cells, within ±2^60", ErrTooLarge, maxInspected)
	}
	next := u.Clone()
	if err := next.Step(ctx, 1); err != nil {
		return Inspection{}, err
	}
	colony := u.sortedCells()
	areal := map[Point]bool{}
	for _, cell := range colony {
		for _, neighbour := range u.rule.Neighbours(cell) {
			if u.Get(neighbour) == 0 {
				areal[neighbour] = true
			}
		}
	}
	return Inspection{colony, slices.SortedFunc(maps.Keys(areal), Point.Compare), next.sortedCells()}, nil
}

func (u *Universe) sortedCells() []Point {
	var cells []Point
	for cell := range u.Cells(Everywhere()) {
		cells = append(cells, cell)
	}
	slices.SortFunc(cells, Point.Compare)
	return cells
}

// LivingNeighbours returns the occupied cells that touch p, sorted by [Point.Compare]. On a very
// small torus a cell may touch p twice, and is then listed twice.
func (u *Universe) LivingNeighbours(p Point) []Point {
	living := slices.DeleteFunc(u.rule.Neighbours(p), func(cell Point) bool { return u.Get(cell) == 0 })
	slices.SortFunc(living, Point.Compare)
	return living
}

// Next returns the state that a cell will have in the next generation.
func (u *Universe) Next(p Point) uint8 {
	if area, _ := u.rule.Grid(); !area.Contains(p) {
		return 0
	}
	// Under B0 the cells are stored inverted whenever the background is alive.
	var now, then uint8
	if r := u.rule; r.table == nil && r.alive.Get(0) {
		now, then = 1, 1
		if !r.alive.Get(kernel.Moore | kernel.Self) {
			now = uint8(u.generation.Bit(0))
			then = 1 - now
		}
	}
	offsets := u.rule.hood.Offsets()
	neighbours := make([]uint8, len(offsets))
	for i, offset := range offsets {
		if cell, ok := u.rule.topology.neighbour(p.Add(offset)); ok {
			neighbours[i] = u.Get(cell)
		}
		neighbours[i] ^= now
	}
	return u.rule.next(u.Get(p)^now, neighbours) ^ then
}
