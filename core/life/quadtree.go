package life

import (
	"fmt"
	"math/big"

	"colony/core/life/internal/hashlife"
)

// Square is one entry of a quadtree that is written out as in a macrocell file: as a list with
// the root last, whose south-east quarter begins at 0,1.
type Square struct {
	Level int // the side is 2^Level

	// Quarters are in reading order. Each is the position, from 1, of an earlier square of the
	// level below, or 0 if empty. At level 1 they are the states of four cells.
	Quarters [4]uint32

	// Bits may stand in place of Quarters at level 3. It is 8×8 cells of two states: a byte to a
	// row from the lowest, with the westmost cell in the lowest bit.
	Bits uint64
}

// SquareError is a fault in one entry of a quadtree.
type SquareError struct {
	Index int // from 0
	Cause string
}

func (e *SquareError) Error() string { return e.Cause }

// FromQuadtree returns a universe that has the given cells. A faulty list gives a [*SquareError].
func FromQuadtree(rule *Rule, squares []Square) (*Universe, error) {
	list := make([]hashlife.Square, len(squares))
	for i, square := range squares {
		if cause := square.fault(squares[:i], rule); cause != "" {
			return nil, &SquareError{i, cause}
		}
		list[i] = hashlife.Square(square)
	}
	tree := hashlife.FromList(rule.kernel, list)
	if !tree.Move(new(big.Int), big.NewInt(1)) {
		return nil, ErrMemory
	}
	u := New(rule)
	u.cells = hashEngine{tree}
	if err := u.checkFits(rule); err != nil {
		return nil, err
	}
	return u, nil
}

func (s Square) fault(earlier []Square, rule *Rule) string {
	const maxLevel = 2 * MaxBits
	if s.Level < 1 || s.Level > maxLevel {
		return fmt.Sprintf("a square's level must be from 1 to %d, not %d", maxLevel, s.Level)
	}
	if s.Bits != 0 && (s.Level != 3 || s.Quarters != [4]uint32{}) {
		return "only a square of level 3 without quarters can have bits"
	}
	for _, quarter := range s.Quarters {
		switch {
		case quarter == 0:
		case s.Level == 1:
			if int64(quarter) >= int64(rule.states) {
				return fmt.Sprintf("%s has no state %d", rule, quarter)
			}
		case int64(quarter) > int64(len(earlier)):
			return fmt.Sprintf("square %d refers to square %d, which does not come before it", len(earlier)+1, quarter)
		case earlier[quarter-1].Level != s.Level-1:
			return fmt.Sprintf("a square of level %d cannot have a quarter of level %d",
				s.Level, earlier[quarter-1].Level)
		}
	}
	return ""
}

// Quadtree writes the cells out. The list ends in Bits if the rule has two states, and otherwise
// at level 1. It can fail with [ErrMemory].
func (u *Universe) Quadtree() ([]Square, error) {
	tree := u.cells.tree().Clone()
	if !tree.Move(new(big.Int), big.NewInt(-1)) {
		return nil, ErrMemory
	}
	list := tree.List()
	squares := make([]Square, len(list))
	for i, square := range list {
		squares[i] = Square(square)
	}
	return squares, nil
}
