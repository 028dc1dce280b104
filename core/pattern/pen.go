package pattern

import (
	"errors"

	"colony/core/life"
)

// pen puts cells down from west to east. It gathers those in state 1 into words.
type pen struct {
	universe *life.Universe
	maxBytes int64
	start    life.Point // of the word in hand
	cells    uint64
	used     int64 // how far the pen is past start
}

// flush sets the word in hand, and begins another where the pen is.
func (n *pen) flush() error {
	err := n.universe.SetRow(n.start, n.cells, 1)
	n.start.X, n.cells, n.used = n.start.X+n.used, 0, 0
	return err
}

// put draws a run.
func (n *pen) put(count int64, state uint8) error {
	if state == 0 {
		n.used += count
		if n.used > life.Reach || n.start.X > life.Reach {
			return errTooFar
		}
		return nil
	}
	if count > 1<<16 && count/64*tileBytes > n.maxBytes-n.universe.Bytes() { // say so before filling the memory
		return life.ErrMemory
	}
	for count > 0 {
		length := min(count, 64)
		if n.used+length > 64 || state != 1 {
			if err := n.flush(); err != nil {
				return err
			}
		}
		if cells := uint64(1)<<length - 1; state == 1 {
			n.cells |= cells << n.used
		} else if err := n.universe.SetRow(n.start, cells, state); err != nil {
			return err
		}
		n.used, count = n.used+length, count-length
	}
	return nil
}

// moveTo lifts the pen.
func (n *pen) moveTo(p life.Point) error {
	err := n.flush()
	n.start = p
	if p.Y > life.Reach {
		return errTooFar
	}
	return err
}

// tileBytes is the least memory that 64 more cells in a row can take.
const tileBytes = 64 * 64 / 8

var errTooFar = errors.New("the pattern is too large: cells can be at most 2^60 apart, except in a macrocell file")
