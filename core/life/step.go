package life

import (
	"context"
	"errors"
	"fmt"
	"math/big"
)

// MaxBits bounds the size of a step or a move, to 2^MaxBits.
const MaxBits = 4096

// sliceOfWork is about how long an engine runs between reports of progress, in nanoseconds.
const sliceOfWork = 10e6

// Step advances by n generations. If the context ends or memory runs out ([ErrMemory]), it returns
// that error and leaves the universe whole, at the generation that it reached.
func (u *Universe) Step(ctx context.Context, n uint64) error {
	return u.StepBig(ctx, new(big.Int).SetUint64(n))
}

// StepBig is Step for any number of generations up to 2^[MaxBits].
func (u *Universe) StepBig(ctx context.Context, n *big.Int) error {
	switch {
	case n.Sign() < 0:
		return errors.New("a universe cannot step backward")
	case n.BitLen() > MaxBits && n.Cmp(powerOfTwo(MaxBits)) > 0:
		return fmt.Errorf("a step can be at most 2^%d generations", MaxBits)
	}
	u.selector.begin(n)
	var cycles cycleSkipper
	edges := newBorder(u.rule)
	for left := new(big.Int).Set(n); left.Sign() > 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := u.chooseEngine(left); err != nil {
			return err
		}
		done, err := u.advanceOnGrid(ctx, edges, left)
		if err != nil {
			return err
		}
		left.Sub(left, done)
		if done.Sign() > 0 && (edges != nil || u.rule.ranged != nil) {
			cycles.skip(u, done, left)
		}
		u.generation = new(big.Int).Add(u.generation, done)
		u.report()
	}
	return nil
}

func (u *Universe) report() {
	if u.options.Progress != nil {
		u.options.Progress(u.Generation())
	}
}

func powerOfTwo(log int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(log)) }

func (u *Universe) advanceOnGrid(ctx context.Context, edges *border, most *big.Int) (*big.Int, error) {
	if edges != nil {
		edges.join(u)
		defer edges.clearOutside(u)
		most = big.NewInt(1)
	}
	return u.cells.advance(ctx, u, most)
}
