package life

import (
	"cmp"
	"context"
	"math"
	"math/big"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/ltl"
	"colony/core/life/internal/tiles"
)

// tileEngine runs any rule of range 1 on tiles.
type tileEngine struct{ *tiles.Plane }

func (tileEngine) kind() Engine               { return Tiles }
func (e tileEngine) BlockCount() float64      { return float64(e.Len()) }
func (e tileEngine) HasRoom(limit int64) bool { return e.Bytes() <= limit }
func (e tileEngine) clone() engine            { return tileEngine{e.Clone()} }
func (tileEngine) restore(from engine) engine { return from.clone() }

func (e tileEngine) tree() *hashlife.Tree {
	return hashlife.FromBlocks(e.Kernel(), e.Blocks(grid.Everywhere))
}

func (e tileEngine) advance(_ context.Context, u *Universe, most *big.Int) (*big.Int, error) {
	n := math.MaxUint64 - 1 + uint64(most.Bit(0))
	if most.IsUint64() {
		n = most.Uint64()
	}
	cost := u.rule.kernel.Cost()
	done, work := e.Run(n, int(u.generation.Bit(0)), tiles.Limits{
		Work: int64(u.selector.slice(e.Len()) / cost), Bytes: u.options.maxBytes(), Threads: u.options.threads(),
	})
	switch {
	case done == 0 && u.options.Engine == Auto:
		u.toHash()
		u.selector.tilesFull = true
	case done == 0:
		return nil, ErrMemory
	case done == n: // perhaps because every tile sleeps, and then only the parity matters
		u.selector.ranTiles(float64(work)*cost, float64(done), e.Len())
		return new(big.Int).Set(most), nil
	default:
		u.selector.ranTiles(float64(work)*cost, float64(done), e.Len())
	}
	return new(big.Int).SetUint64(done), nil
}

// rangedEngine runs Larger than Life. It keeps its cells in tiles too, but none of them sleeps.
type rangedEngine struct {
	tileEngine
	stepper *ltl.Stepper // nil until the first step
}

func (e *rangedEngine) clone() engine { return &rangedEngine{tileEngine: tileEngine{e.Clone()}} }

func (e *rangedEngine) advance(ctx context.Context, u *Universe, _ *big.Int) (*big.Int, error) {
	if e.stepper == nil {
		e.stepper = ltl.NewStepper(u.rule.ranged)
	}
	limits := tiles.Limits{Bytes: u.options.maxBytes(), Threads: u.options.threads()}
	if !e.stepper.Step(ctx, e.Plane, u.rule.topology.area().internal(), limits) {
		return nil, cmp.Or(ctx.Err(), ErrMemory)
	}
	return big.NewInt(1), nil
}
