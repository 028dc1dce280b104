package life

import (
	"errors"
	"fmt"
	"math/big"
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/tiles"
)

// ErrMemory means that a pattern needs more memory than [Options.MaxBytes].
var ErrMemory = errors.New("the pattern needs more memory than is allowed")

// Universe is a grid of cells under a rule, at some generation.
//
// The methods that only read may run at the same time as each other, but not beside one that
// edits or steps. To look at a universe while it runs, look at a [Universe.Clone].
type Universe struct {
	rule       *Rule
	options    Options
	generation *big.Int // replaced, never changed
	cells      engine
	selector   engineSelector
}

// New returns an empty universe at generation 0.
func New(rule *Rule) *Universe {
	return &Universe{rule: rule, generation: new(big.Int), cells: onPlane(rule, tiles.New(rule.kernel))}
}

// Clone returns an independent copy, with the same options. It copies only the cells, in their
// compressed form, so it is the way to keep a snapshot.
func (u *Universe) Clone() *Universe {
	return &Universe{rule: u.rule, options: u.options, generation: u.generation, cells: u.cells.clone()}
}

// Restore makes u a copy of a snapshot, but keeps its own options and what HashLife has learnt.
func (u *Universe) Restore(snapshot *Universe) {
	before := u.cells
	if u.rule == snapshot.rule {
		u.cells = u.cells.restore(snapshot.cells)
	} else {
		u.cells = snapshot.cells.clone()
	}
	if u.cells != before {
		u.selector = engineSelector{}
	}
	u.rule, u.generation = snapshot.rule, snapshot.generation
}

// Bytes estimates the memory that the universe holds.
func (u *Universe) Bytes() int64 { return u.cells.Bytes() }

// Rule returns the rule.
func (u *Universe) Rule() *Rule { return u.rule }

// SetRule changes the rule. Cells in states that the new rule lacks become empty, but the living
// cells of a History or Super rule stay alive. If cells lie outside the new grid, SetRule fails and
// changes nothing.
func (u *Universe) SetRule(rule *Rule) error {
	if err := u.checkFits(rule); err != nil {
		return err
	}
	list := u.cells.tree().List()
	for i, square := range list {
		for j, state := range square.Quarters {
			if square.Level == 1 {
				list[i].Quarters[j] = uint32(u.rule.translate(uint8(state), rule))
			}
		}
	}
	u.rule, u.cells, u.selector = rule, hashEngine{hashlife.FromList(rule.kernel, list)}, engineSelector{}
	return nil
}

func (u *Universe) checkFits(rule *Rule) error {
	area, bounded := rule.Grid()
	if !bounded {
		return nil
	}
	if bounds, exact := u.Bounds(); !exact || area.Union(bounds) != area {
		return fmt.Errorf("the pattern does not fit in the grid of %s", rule)
	}
	return nil
}

// Generation returns the number of the present generation.
func (u *Universe) Generation() *big.Int { return new(big.Int).Set(u.generation) }

// SetGeneration renumbers the present generation.
func (u *Universe) SetGeneration(generation *big.Int) {
	if generation.Bit(0) != u.generation.Bit(0) && u.rule.kernel.Alternates() {
		u.cells = u.cells.clone() // sleeping tiles assume that the two rules take turns
	}
	u.generation = new(big.Int).Set(generation)
}

// Get returns the state of a cell: 0 if it is empty.
func (u *Universe) Get(p Point) uint8 { return u.cells.Get(grid.Point(p)) }

// Set changes the state of a cell. It fails if the rule has no such cell or state, or with [ErrMemory].
func (u *Universe) Set(p Point, state uint8) error { return u.SetRow(p, 1, state) }

// SetRow is like Set for up to 64 cells at once: bit i of cells selects the one i places east of start.
func (u *Universe) SetRow(start Point, cells uint64, state uint8) error {
	if cells == 0 {
		return nil
	}
	if int(state) >= u.rule.states {
		return fmt.Errorf("%s has no state %d", u.rule, state)
	}
	area := u.rule.topology.area()
	for _, i := range [...]int{bits.TrailingZeros64(cells), bits.Len64(cells) - 1} {
		if p := start.Add(Point{X: int64(i)}); !area.Contains(p) {
			return fmt.Errorf("cell %d,%d is outside the grid of %s", p.X, p.Y, u.rule)
		}
	}
	if state != 0 && !u.cells.HasRoom(u.options.maxBytes()) {
		return ErrMemory
	}
	u.paint(start, cells, state)
	return nil
}

func (u *Universe) paint(start Point, cells uint64, state uint8) {
	offset := start.X & 63
	if low := cells << offset; low != 0 {
		u.cells.Paint(grid.Point{X: start.X - offset, Y: start.Y}, low, state)
	}
	if high := cells >> (64 - offset); high != 0 {
		u.cells.Paint(grid.Point{X: start.X - offset + 64, Y: start.Y}, high, state)
	}
}

// Move shifts every cell by any distance. If they would leave a bounded grid, or with
// [ErrMemory], it fails and changes nothing.
func (u *Universe) Move(dx, dy *big.Int) error {
	if max(dx.BitLen(), dy.BitLen()) > MaxBits {
		return fmt.Errorf("a pattern can be moved by at most 2^%d cells", MaxBits)
	}
	tree := u.cells.tree().Clone()
	if !tree.Move(dx, dy) {
		return ErrMemory
	}
	if err := (&Universe{cells: hashEngine{tree}}).checkFits(u.rule); err != nil {
		return err
	}
	u.cells = hashEngine{tree}
	return nil
}
