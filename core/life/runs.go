package life

import (
	"cmp"
	"errors"
	"iter"
	"math/bits"
	"slices"

	"colony/core/life/internal/grid"
)

// ErrTooLarge means that a pattern cannot be taken cell by cell, though it may be as a quadtree.
var ErrTooLarge = errors.New("the pattern is too large to list cell by cell")

// maxListedBlocks bounds the blocks of a tree that are spelt out.
const maxListedBlocks = 1 << 20

// Run is a line of cells in one state, from Start eastward.
type Run struct {
	Start  Point
	Length int64
	State  uint8
}

// Runs returns all the occupied cells in reading order, as runs that are as long as possible. It
// fails with [ErrTooLarge] if they lie beyond [Reach] or cover over a million squares of 64×64.
func (u *Universe) Runs() (iter.Seq[Run], error) {
	if _, exact := u.Bounds(); !exact || !u.onTiles() && u.cells.BlockCount() > maxListedBlocks {
		return nil, ErrTooLarge
	}
	var blocks []placedBlock
	for place, block := range u.cells.Blocks(grid.Everywhere) {
		blocks = append(blocks, placedBlock{place, slices.Clone(block)})
	}
	slices.SortFunc(blocks, func(a, b placedBlock) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })

	return func(yield func(Run) bool) {
		var open Run
		for piece := range pieces(blocks) {
			if piece.State == open.State && piece.Start == open.Start.Add(Point{X: open.Length}) {
				open.Length += piece.Length
				continue
			}
			if open.Length > 0 && !yield(open) {
				return
			}
			open = piece
		}
		if open.Length > 0 {
			yield(open)
		}
	}, nil
}

type placedBlock struct {
	grid.Point
	cells grid.Planes
}

// pieces yields the runs of sorted blocks in reading order, cut at the blocks' edges.
func pieces(blocks []placedBlock) iter.Seq[Run] {
	return func(yield func(Run) bool) {
		for rest := blocks; len(rest) > 0; {
			n := 1
			for n < len(rest) && rest[n].Y == rest[0].Y {
				n++
			}
			for y := range grid.BlockSide {
				for _, b := range rest[:n] {
					if !b.runs(y, yield) {
						return
					}
				}
			}
			rest = rest[n:]
		}
	}
}

func (b placedBlock) runs(y int, yield func(Run) bool) bool {
	for left := b.cells.Occupied(y); left != 0; {
		x := bits.TrailingZeros64(left)
		state := b.cells.State(x, y)
		length := bits.TrailingZeros64(^(b.cells.InState(y, state) >> x))
		if !yield(Run{Point{b.X<<grid.BlockLog + int64(x), b.Y<<grid.BlockLog + int64(y)}, int64(length), state}) {
			return false
		}
		left &= ^uint64(0) << (x + length)
	}
	return true
}
