package life

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"colony/core/life/internal/kernel"
	"colony/core/life/internal/ltl"
)

// maxInspected is the largest population that [Universe.Inspect] takes.
const maxInspected = 1_000_000

// Inspection spells out one step. Each list is sorted by [Point.Compare].
type Inspection struct {
	Colony []Point // the living cells
	Areal  []Point // the other cells that touch one
	Next   []Point // the living cells of the next generation
}

// Inspect spells out the next step, without taking it.
func (u *Universe) Inspect(ctx context.Context) (Inspection, error) {
	if _, exact := u.Bounds(); !exact || u.Occupied().Cmp(big.NewInt(maxInspected)) > 0 {
		return Inspection{}, fmt.Errorf("%w: the limit is %d cells, within ±2^60", ErrTooLarge, maxInspected)
	}
	next := u.Clone()
	if err := next.Step(ctx, 1); err != nil {
		return Inspection{}, err
	}
	colony := u.sortedCells()
	areal, err := u.areal(ctx, colony)
	if err != nil {
		return Inspection{}, err
	}
	return Inspection{colony, areal, next.sortedCells()}, nil
}

// areal steps the colony under a rule in which every cell that has a neighbour is born, and none survives.
func (u *Universe) areal(ctx context.Context, colony []Point) ([]Point, error) {
	spreading := mapRule(kernel.Counts{Birth: 0b111111110}.Map(u.rule.hood.mask()), u.rule.hood, 2)
	if r := u.rule.ranged; r != nil {
		birth := []ltl.Interval{{Least: 1, Most: r.Neighbours()}}
		spreading = rangedRule(&ltl.Rule{Shape: r.Shape, Range: r.Range, States: 2, Birth: birth}, "")
	}
	spreading.topology = u.rule.topology
	spread := New(spreading)
	for _, cell := range colony {
		if err := spread.Set(cell, 1); err != nil {
			return nil, err
		}
	}
	if err := spread.Step(ctx, 1); err != nil {
		return nil, err
	}
	if spread.Population().Cmp(big.NewInt(8*maxInspected)) > 0 {
		return nil, fmt.Errorf("%w: its areal has more than %d cells", ErrTooLarge, 8*maxInspected)
	}
	return spread.sortedCells(), nil
}

func (u *Universe) sortedCells() []Point {
	var cells []Point
	for cell, state := range u.Cells(Everywhere()) {
		if u.rule.Living(state) {
			cells = append(cells, cell)
		}
	}
	slices.SortFunc(cells, Point.Compare)
	return cells
}

// LivingNeighbours returns the living cells that touch p, sorted by [Point.Compare]. On a very
// small torus a cell may touch p twice, and is then listed twice.
func (u *Universe) LivingNeighbours(p Point) []Point {
	living := slices.DeleteFunc(u.rule.Neighbours(p), func(cell Point) bool { return !u.rule.Living(u.Get(cell)) })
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
	if r := u.rule; r.alive.Get(0) {
		now, then = 1, 1
		if !r.alive.Get(kernel.Moore | kernel.Self) {
			now = uint8(u.generation.Bit(0))
			then = 1 - now
		}
	}
	offsets := u.rule.Offsets()
	neighbours := make([]uint8, len(offsets))
	for i, offset := range offsets {
		if cell, ok := u.rule.topology.neighbour(p.Add(offset)); ok {
			neighbours[i] = u.Get(cell)
		}
		neighbours[i] ^= now
	}
	return u.rule.next(u.Get(p)^now, neighbours) ^ then
}
