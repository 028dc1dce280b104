package life

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/tiles"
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
	u.pilot.begin(n)
	var cycles cycleSkipper
	for left := new(big.Int).Set(n); left.Sign() > 0; {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := u.chooseEngine(left); err != nil {
			return err
		}
		done, err := u.advanceOnGrid(ctx, left)
		if err != nil {
			return err
		}
		if left.Sub(left, done); done.Sign() > 0 && u.rule.topology.bounded() {
			done.Add(done, cycles.skip(u, left))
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

func (u *Universe) advanceOnGrid(ctx context.Context, most *big.Int) (*big.Int, error) {
	if u.rule.topology.bounded() {
		u.joinEdges()
		defer u.clearOutside()
		most = big.NewInt(1)
	}
	if plane, ok := u.cells.(*tiles.Plane); ok {
		return u.runTiles(plane, most)
	}
	return u.leap(ctx, u.tree(), most)
}

// runTiles makes some generations, and says how many.
func (u *Universe) runTiles(plane *tiles.Plane, most *big.Int) (*big.Int, error) {
	n := math.MaxUint64 - 1 + uint64(most.Bit(0))
	if most.IsUint64() {
		n = most.Uint64()
	}
	cost := u.rule.kernel.Cost()
	done, work := plane.Run(n, int(u.generation.Bit(0)), tiles.Limits{
		Work: int64(u.pilot.slice(plane.Len()) / cost), Bytes: u.options.maxBytes(), Threads: u.options.threads(),
	})
	switch {
	case done == 0 && u.options.Engine == Auto:
		u.cells = u.tree()
	case done == 0:
		return nil, ErrMemory
	case done == n: // perhaps because every tile sleeps, and then only the parity matters
		u.pilot.ranTiles(float64(work)*cost, float64(done), plane.Len())
		return new(big.Int).Set(most), nil
	default:
		u.pilot.ranTiles(float64(work)*cost, float64(done), plane.Len())
	}
	return new(big.Int).SetUint64(done), nil
}

// leap makes one step of HashLife, and says how many generations that was.
func (u *Universe) leap(ctx context.Context, tree *hashlife.Tree, most *big.Int) (*big.Int, error) {
	log := u.pilot.nextLeap(most)
	if u.rule.kernel.Alternates() && u.generation.Bit(0) == 1 {
		log = 0
	}
	reported, slice := int64(0), int64(sliceOfWork/hashCost(u))
	limits := hashlife.Limits{Work: math.MaxInt64, Bytes: u.options.maxBytes(), Stop: func(work int64) bool {
		if work-reported > slice {
			reported = work
			u.report()
		}
		return ctx.Err() != nil
	}}
	if u.options.Engine == Auto {
		limits.Work = u.pilot.allowance(u, tree, log)
	}
	if u.pilot.dash > 0 {
		limits.Work = min(limits.Work, u.pilot.dash)
	}
	outcome, work := tree.Leap(log, int(u.generation.Bit(0)), limits)
	switch {
	case outcome == hashlife.Stopped:
		return nil, ctx.Err()
	case outcome == hashlife.Done:
		u.pilot.landed(log, work)
		u.pilot.leapt(u, log, work)
		return powerOfTwo(log), nil
	case u.pilot.dash > 0:
		u.pilot.dash = 0
	case outcome == hashlife.OutOfMemory && log > 0: // a shorter leap has less in hand
		u.pilot.pace, u.pilot.longest = log/2, log-1
	case outcome == hashlife.OutOfMemory:
		if u.options.Engine != Auto || u.pilot.cramped || !u.toTiles() {
			return nil, ErrMemory
		}
		u.pilot.cramped = true
	default:
		u.pilot.lost(u.toTiles())
	}
	return new(big.Int), nil
}

func (u *Universe) onTiles() bool {
	_, ok := u.cells.(*tiles.Plane)
	return ok
}

// toTiles hands the cells to the tile engine, if they fit.
func (u *Universe) toTiles() bool {
	tree, ok := u.cells.(*hashlife.Tree)
	if !ok {
		return true
	}
	blocks := tree.BlockCount()
	bounds, _ := u.Bounds()
	const near = Reach / 2 // further than tiles can carry a cell
	if !u.tilesFit(blocks) || min(bounds.Min.X, bounds.Min.Y) < -near || max(bounds.Max.X, bounds.Max.Y) > near {
		return false
	}
	plane := tiles.New(u.rule.kernel)
	plane.Reserve(int(blocks))
	for place, block := range tree.Blocks(grid.Everywhere) {
		plane.Put(place, block)
	}
	u.cells = plane
	return true
}

// tilesFit reports whether so many tiles leave room for the empty ones beside them.
func (u *Universe) tilesFit(blocks float64) bool {
	return 2*blocks*float64(tiles.TileBytes(u.rule.kernel)) <= float64(u.options.maxBytes())
}
