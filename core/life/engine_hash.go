package life

import (
	"context"
	"math"
	"math/big"

	"colony/core/life/internal/hashlife"
)

// hashEngine runs any rule of range 1 by HashLife. It can hold the cells of any rule at all.
type hashEngine struct{ *hashlife.Tree }

func (hashEngine) kind() Engine           { return Hash }
func (e hashEngine) clone() engine        { return hashEngine{e.Clone()} }
func (e hashEngine) tree() *hashlife.Tree { return e.Tree }

// restore keeps the results that HashLife remembers, where the cells are a tree already.
func (e hashEngine) restore(from engine) engine {
	if from.kind() != Hash {
		return from.clone()
	}
	e.CopyFrom(from.tree())
	return e
}

// advance makes one leap.
func (e hashEngine) advance(ctx context.Context, u *Universe, most *big.Int) (*big.Int, error) {
	log := u.selector.nextLeap(most)
	if u.rule.kernel.Alternates() && u.generation.Bit(0) == 1 {
		log = 0
	}
	reported, slice := int64(0), int64(sliceOfWork/hashlife.ResultCost)
	limits := hashlife.Limits{Work: math.MaxInt64, Bytes: u.options.maxBytes(), Stop: func(work int64) bool {
		if work-reported > slice {
			reported = work
			u.report()
		}
		return ctx.Err() != nil
	}}
	if u.options.Engine == Auto {
		limits.Work = u.selector.allowance(u, log, most)
	}
	if u.selector.greedy > 0 {
		limits.Work = min(limits.Work, u.selector.greedy)
	}
	outcome, work := e.Leap(log, int(u.generation.Bit(0)), limits)
	switch {
	case outcome == hashlife.Stopped:
		return nil, ctx.Err()
	case outcome == hashlife.Done:
		u.selector.leapDone(log, work)
		u.selector.ranHash(u, log, work)
		return powerOfTwo(log), nil
	case u.selector.greedy > 0:
		u.selector.greedy = 0
	case outcome == hashlife.OutOfMemory && log > 0: // a shorter leap has less in hand
		u.selector.next, u.selector.longest = log/2, log-1
	case outcome == hashlife.OutOfMemory:
		if u.options.Engine != Auto || u.selector.hashFull || !u.toTiles() {
			return nil, ErrMemory
		}
		u.selector.hashFull = true
	default:
		u.selector.trialFailed(u.toTiles())
	}
	return new(big.Int), nil
}
