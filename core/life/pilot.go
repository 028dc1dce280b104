package life

import (
	"fmt"
	"math"
	"math/big"

	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/tiles"
)

// Estimates, in nanoseconds. Only their proportions matter, so no clock is needed.
const (
	resultCost     = 200   // a HashLife result, beside the kernel's part
	conversionCost = 2_000 // handing one tile from one engine to the other
	leastStake     = 300_000
	warmUp         = 100e6 // what HashLife may need before a large machine begins to repeat
)

// pilot chooses the engine.
//
// What tiles cost can be foreseen; what HashLife costs cannot. So whenever much work remains,
// HashLife is given a stake. It earns what the tiles would have spent on the generations that it
// makes, and pays for its own work. If it runs out, the tiles take over, and must do several times
// as much work before HashLife gets a larger stake. A wrong guess thus wastes only a fraction.
type pilot struct {
	pacer

	stake  float64 // what HashLife was given last
	credit float64 // what it has left
	debt   float64 // what the tiles must spend before it may try again

	blocks    float64 // the occupied tiles, when last counted
	blockCost float64 // of one of them for a generation, allowing for those asleep; 0 if not known
	hashSpent float64
	recountAt float64 // the value of hashSpent at which blocks is out of date
	cramped   bool    // HashLife has run out of memory
}

func (u *Universe) chooseEngine(left *big.Int) error {
	p := &u.pilot
	switch {
	case u.options.Engine == Tiles:
		if !u.toTiles() {
			return fmt.Errorf("on the tile engine, %w", ErrMemory)
		}
	case u.options.Engine == Hash:
		u.cells = u.tree()
	case u.onTiles() && p.debt <= 0 && !p.cramped && !u.rule.topology.bounded():
		p.blocks = float64(u.cells.(*tiles.Plane).Len())
		stake := max(leastStake, 8*conversionCost*p.blocks, 2*p.stake)
		generations, _ := left.Float64()
		if remaining := generations * p.generationCost(u); remaining > 8*stake {
			stake = max(stake, min(remaining/32, warmUp))
			u.cells = u.tree()
			p.stake, p.credit, p.recountAt = stake, stake, p.hashSpent+stake
			p.dash = 0
			p.pace = int(math.Log2(max(1, stake/p.generationCost(u)/8)))
		}
	}
	return nil
}

// generationCost is what the tiles would spend on a generation.
func (p *pilot) generationCost(u *Universe) float64 {
	cost := p.blockCost
	if cost == 0 {
		cost = u.rule.kernel.Cost()
	}
	return max(p.blocks, 1) * cost
}

// slice is how long so many tiles may run before the choice is looked at again. It is short only
// for small patterns, because each slice has to start its threads anew.
func (p *pilot) slice(blocks int) float64 {
	return min(2*sliceOfWork, max(p.debt, 4*leastStake, 8*conversionCost*float64(blocks)))
}

func (p *pilot) ranTiles(spent, generations float64, blocks int) {
	p.debt -= spent
	p.blockCost = spent / generations / float64(max(blocks, 1))
}

// allowance returns the work that HashLife may spend on a leap.
func (p *pilot) allowance(u *Universe, tree *hashlife.Tree, log int) int64 {
	if p.hashSpent >= p.recountAt {
		p.blocks = tree.BlockCount()
		p.recountAt = 2*p.hashSpent + 16*leastStake
	}
	if p.stake == 0 { // the pattern came as a tree
		p.stake = max(leastStake, conversionCost*min(p.blocks, 1e9))
		p.credit = p.stake
	}
	if p.dash > 0 { // a gamble, so it may cost only a small part of what the tiles would
		return int64(min(math.Ldexp(p.generationCost(u), log-4)/hashCost(u), 1<<62))
	}
	if !u.tilesFit(p.blocks) {
		return math.MaxInt64
	}
	return int64(min((p.credit+math.Ldexp(p.generationCost(u), log))/hashCost(u), 1<<62))
}

func hashCost(u *Universe) float64 { return resultCost + u.rule.kernel.Cost() }

func (p *pilot) leapt(u *Universe, log int, work int64) {
	spent := float64(work) * hashCost(u)
	p.hashSpent += spent
	// Old winnings are forgotten, so that a pattern that turns chaotic is soon handed over.
	p.credit = max(0, min(p.credit+math.Ldexp(p.generationCost(u), log)-spent, p.stake+p.hashSpent/2))
}

// lost notes that HashLife has used up its credit, and whether the tiles could take over.
func (p *pilot) lost(handedOver bool) {
	if handedOver {
		p.debt, p.hashSpent = 5*max(p.stake, p.credit), 0
	} else {
		p.stake *= 2
		p.credit, p.recountAt = p.stake, 0
	}
}
