package life

import (
	"errors"
	"fmt"
	"math"
	"math/big"

	"colony/core/life/internal/hashlife"
	"colony/core/life/internal/tiles"
)

// Estimates, in nanoseconds. Only their proportions matter, so no clock is needed.
const (
	conversionCost = 2_000 // handing one tile from one engine to the other
	leastBudget    = 300_000
	warmUp         = 100e6 // what HashLife may need before a large machine begins to repeat
	treeWarmUp     = 25e6  // and what it may need to learn the small squares of a rule tree
)

// engineSelector chooses between tiles and HashLife.
//
// What tiles cost can be foreseen; what HashLife costs cannot. So whenever much work remains,
// HashLife gets a trial with a budget. It is credited with what the tiles would have spent on the
// generations that it makes, and charged for its own work. If its credit runs out, the tiles take
// over, and must do several times as much work before a trial with a larger budget. A wrong choice
// thus wastes only a fraction.
type engineSelector struct {
	leapScheduler

	budget  float64 // of HashLife's last trial
	credit  float64 // what it has left
	backoff float64 // what the tiles must spend before the next trial

	blocks    float64 // the occupied tiles, when last counted
	blockCost float64 // of one of them for a generation, allowing for those asleep; 0 if not known
	hashSpent float64
	hashMade  float64 // the generations that it has made for that
	recountAt float64 // the value of hashSpent at which blocks is out of date
	hashFull  bool    // HashLife has run out of memory
	tilesFull bool    // the tiles have, or could not take the cells of a bounded grid
}

func (u *Universe) chooseEngine(left *big.Int) error {
	s := &u.selector
	switch {
	case u.options.Engine == Hash && u.rule.ranged != nil:
		return errors.New("HashLife cannot run Larger than Life: use the tile engine")
	case u.options.Engine == Tiles, u.rule.ranged != nil:
		if !u.toTiles() {
			return fmt.Errorf("on the tile engine, %w", ErrMemory)
		}
	case u.options.Engine == Hash:
		u.toHash()
	case u.rule.topology.bounded(): // HashLife has little to gain in single generations
		s.tilesFull = s.tilesFull || !u.toTiles()
	case u.onTiles() && s.backoff <= 0 && !s.hashFull:
		s.blocks = u.cells.BlockCount()
		budget := max(leastBudget, 8*conversionCost*s.blocks, 2*s.budget)
		generations, _ := left.Float64()
		if remaining := generations * s.generationCost(u); remaining > 8*budget {
			budget = max(budget, min(remaining/32, warmUp))
			if u.rule.tree != nil {
				budget = max(budget, min(remaining/2, treeWarmUp))
			}
			u.toHash()
			s.budget, s.credit, s.recountAt = budget, budget, s.hashSpent+min(budget, treeWarmUp/2)
			s.greedy = 0
			s.next = int(math.Log2(max(1, budget/s.generationCost(u)/8)))
		}
	}
	return nil
}

// generationCost is what the tiles would spend on a generation.
func (s *engineSelector) generationCost(u *Universe) float64 {
	cost := s.blockCost
	if cost == 0 {
		cost = u.rule.kernel.Cost()
	}
	return max(s.blocks, 1) * cost
}

// slice is how long so many tiles may run before the choice is looked at again. It is short only
// for small patterns, because each slice has to start its threads anew.
func (s *engineSelector) slice(blocks int) float64 {
	return min(2*sliceOfWork, max(s.backoff, 4*leastBudget, 8*conversionCost*float64(blocks)))
}

func (s *engineSelector) ranTiles(spent, generations float64, blocks int) {
	s.backoff -= spent
	s.blockCost = spent / generations / float64(max(blocks, 1))
}

// allowance returns the work that HashLife may spend on a leap.
func (s *engineSelector) allowance(u *Universe, log int, left *big.Int) int64 {
	if s.hashSpent >= s.recountAt {
		s.blocks = u.cells.BlockCount()
		s.recountAt = 2*s.hashSpent + 16*leastBudget
		s.sampleTiles(u, left)
	}
	if s.budget == 0 { // the pattern came as a tree, which speaks for HashLife
		generations, _ := left.Float64()
		s.budget = max(leastBudget, conversionCost*min(s.blocks, 1e9),
			min(generations*s.generationCost(u)/12, 10*warmUp))
		s.credit = s.budget
	}
	if s.greedy > 0 { // it may all be wasted, so it may cost only a small part of what the tiles would
		return int64(min((s.credit/4+math.Ldexp(s.generationCost(u), log-4))/hashlife.ResultCost, 1<<62))
	}
	if !u.tilesFit(s.blocks) {
		return math.MaxInt64
	}
	return int64(min((s.credit+math.Ldexp(s.generationCost(u), log))/hashlife.ResultCost, 1<<62))
}

// sampleTiles runs a copy of the cells on tiles, if that takes little beside what HashLife has spent,
// and corrects its credit. Their cost goes by how much is changing, which HashLife cannot tell.
func (s *engineSelector) sampleTiles(u *Universe, left *big.Int) {
	cost := u.rule.kernel.Cost()
	sample := &Universe{rule: u.rule, options: u.options, cells: u.cells}
	if s.blocks*(conversionCost+3*cost) >= s.hashSpent/16 || !sample.toTiles() {
		return
	}
	var done uint64
	var work int64
	for _, most := range [...]int64{1, 1, 8 + int64(s.blocks)} { // the first two steps wake every tile
		limits := tiles.Limits{Work: most, Bytes: math.MaxInt64, Threads: 1}
		done, work = sample.cells.(tileEngine).Run(1<<12, 0, limits)
	}
	s.blockCost = float64(work) * cost / float64(done) / max(s.blocks, 1)
	generations, _ := left.Float64()
	s.budget = min(s.budget, max(treeWarmUp, generations*s.generationCost(u)/12))
	s.credit = max(0, min(s.credit, s.budget-s.hashSpent+s.hashMade*s.generationCost(u)))
}

func (s *engineSelector) ranHash(u *Universe, log int, work int64) {
	spent := float64(work) * hashlife.ResultCost
	s.hashSpent, s.hashMade = s.hashSpent+spent, s.hashMade+math.Ldexp(1, log)
	// Old savings are forgotten, so that a pattern that turns chaotic is soon handed over.
	s.credit = max(0, min(s.credit+math.Ldexp(s.generationCost(u), log)-spent, s.budget+s.hashSpent/2))
}

// trialFailed notes that HashLife has used up its credit, and whether the tiles could take over.
func (s *engineSelector) trialFailed(handedOver bool) {
	if handedOver {
		s.backoff, s.hashSpent, s.hashMade = 5*max(s.budget, s.credit), 0, 0
	} else {
		s.budget *= 2
		s.credit, s.recountAt = s.budget, 0
	}
}
