package life

import (
	"math/big"
	"math/bits"
)

// cycleSkipper ends a long run on a bounded grid or under Larger than Life, where no engine can take
// more than one generation at a time, as soon as the cells are seen to repeat themselves.
type cycleSkipper struct {
	steps, savedAt int64
	saved          counted
}

// skip is called after every generation. It takes whole cycles off left, and adds them to done.
func (c *cycleSkipper) skip(u *Universe, done, left *big.Int) {
	const interval = 12 // even, so that a rule that alternates is always in the same phase
	c.steps++
	if c.steps%interval != 0 {
		return
	}
	now := withCount(u)
	if c.saved.Universe != nil {
		if moved, same := c.saved.matches(now); same {
			period := big.NewInt(c.steps - c.savedAt)
			if cycles := new(big.Int).Div(left, period); cycles.Sign() > 0 && u.travel(moved, cycles) {
				cycles.Mul(cycles, period)
				done.Add(done, cycles)
				left.Sub(left, cycles)
			}
		}
	}
	if c.steps >= 2*c.savedAt {
		c.saved, c.savedAt = counted{u.Clone(), now.population}, c.steps
	}
}

// travel moves a spaceship on by some cycles, unless the tiles could not hold it there.
func (u *Universe) travel(each Point, cycles *big.Int) bool {
	if each == (Point{}) {
		return true
	}
	dx, dy := new(big.Int).Mul(big.NewInt(each.X), cycles), new(big.Int).Mul(big.NewInt(each.Y), cycles)
	if max(dx.BitLen(), dy.BitLen()) >= bits.Len64(Reach) {
		return false
	}
	moved := &Universe{rule: u.rule, options: u.options, cells: u.cells}
	if moved.Move(dx, dy) != nil || u.onTiles() && !moved.toTiles() {
		return false
	}
	u.cells = moved.cells
	return true
}
