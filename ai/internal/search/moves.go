package search

import (
	"math/bits"

	"colony/core/hex"
	"colony/core/split"
)

// scoredMove is a step and its rank in the move ordering.
type scoredMove struct {
	step  split.Step
	order Score
}

// The hash move and the killer move come before the history heuristic.
const (
	maxHistory  = 1 << 13
	killerOrder = 2 * maxHistory
	tableOrder  = 3 * maxHistory
)

func (s *Searcher) generateMoves(f *frame, side Score, hashMove split.Step, depth int) []scoredMove {
	p := &f.position
	f.steps = f.steps[:0]
	if s.anyRivalReplies(p) {
		for seat := range p.Players() {
			if seat == s.seat {
				continue
			}
			turn := p.Turn()
			p.GiveTurn(seat)
			if p.Turn() == seat {
				f.steps = s.AppendPromising(f.steps, p, breadth(depth), depth > 1)
			}
			p.GiveTurn(turn)
		}
	} else {
		f.steps = s.AppendPromising(f.steps, p, breadth(depth), depth > 1)
	}

	f.moves = f.moves[:0]
	history := &s.history[(side+1)/2]
	for rank, step := range s.Notice(p, f.steps) {
		order := Score(history[step.From][step.To])
		if s.followsPolicy(p) && !s.anyRivalReplies(p) {
			order = -Score(rank)
		}
		switch step {
		case f.tried[0], f.tried[1]:
			continue
		case hashMove:
			order = tableOrder
		case f.killer:
			order = killerOrder
		}
		f.moves = append(f.moves, scoredMove{step, order})
	}
	return f.moves
}

// breadth returns how many of the policy's steps are worth a search to a depth.
func breadth(depth int) int { return 4 + 3*depth }

func (s *Searcher) followsPolicy(p *split.Position) bool {
	return s.style.Policy != nil && !p.HasVariant() && p.Phase() == split.Splitting
}

// AppendPromising appends so many of the policy's steps. Without a policy it is [AppendPruned].
func (s *Searcher) AppendPromising(steps []split.Step, p *split.Position, most int, finely bool) []split.Step {
	if !s.followsPolicy(p) {
		return AppendPruned(steps, p, finely)
	}
	s.meter.Add(PolicyCost)
	return s.style.Policy(steps, p, most)
}

// isPlainSplit reports whether a step from another position is a split that may be searched in p, where
// neither a variant nor oversight has a say.
func (s *Searcher) isPlainSplit(p *split.Position, step split.Step) bool {
	movers := p.Owned(p.Turn())
	if s.anyRivalReplies(p) {
		movers = p.Tall().Without(p.Owned(s.seat))
	}
	return movers.Has(step.From) && CanSplit(p, step) && !p.HasVariant() && s.style.Oversight == 0
}

// CanSplit reports whether the stack that a step begins at, whoever owns it, has the pieces and the path for it.
func CanSplit(p *split.Position, step split.Step) bool {
	return step.Pieces > 0 && int(step.Pieces) < p.Pieces(step.From) && p.Targets(step.From).Has(step.To)
}

// anyRivalReplies reports whether best-reply search lets every rival try a move here.
func (s *Searcher) anyRivalReplies(p *split.Position) bool {
	if s.style.MultiPlayer != BestReply || p.Players() == 2 || p.Turn() == s.seat {
		return false
	}
	for seat := range p.Players() {
		if p.Owned(seat).Empty() {
			return false // a placement cannot be left out
		}
	}
	return true
}

func (s *Searcher) updateHistory(f *frame, side Score, step split.Step, depth int) {
	f.killer = step
	history := &s.history[(side+1)/2]
	order := &history[step.From][step.To]
	*order += int16(min(depth*depth, 100))
	if *order < maxHistory {
		return
	}
	for from := range history {
		for to := range history[from] {
			history[from][to] /= 2
		}
	}
}

func bringBestToFront(moves []scoredMove) {
	best := 0
	for i := range moves {
		if moves[i].order > moves[best].order {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}

// Notice removes the steps that the style overlooks, unless that would leave none. As with people,
// a long slide is easier to miss than a short one, and what is missed once is missed throughout.
func (s *Searcher) Notice(p *split.Position, steps []split.Step) []split.Step {
	if s.style.Oversight == 0 {
		return steps
	}
	const long = 4
	noticed := steps[:0]
	for _, step := range steps {
		length := min(long, hex.Distance(p.Field().Hex(step.From), p.Field().Hex(step.To)))
		luck := float64(scramble(s.salt^uint64(step.From)<<8^uint64(step.To))>>11) / (1 << 53)
		if luck >= s.style.Oversight*float64(length)/long {
			noticed = append(noticed, step)
		}
	}
	if len(noticed) == 0 {
		return steps
	}
	return noticed
}

// AppendPruned appends the steps that are worth searching: every slide, but only with a few sizes,
// or a few more if finely is set. A variant may make any size matter, so it gets them all.
func AppendPruned(steps []split.Step, p *split.Position, finely bool) []split.Step {
	if p.HasVariant() || p.Phase() != split.Splitting {
		return p.AppendSteps(steps)
	}
	for from := range p.Owned(p.Turn()).And(p.Tall()).All {
		height := p.Pieces(from)
		for to := range p.Targets(from).All {
			least, most := usefulSizes(p, from, to)
			middle := max(least, min(most, height/2))
			sizes := uint64(1)<<least | 1<<most
			if finely && most-least > 3 {
				sizes |= 1<<((least+middle+1)/2) | 1<<((middle+most)/2)
			}
			steps = append(steps, split.Step{From: from, To: to, Pieces: uint8(middle)})
			for sizes &^= 1 << middle; sizes != 0; sizes &= sizes - 1 {
				steps = append(steps, split.Step{From: from, To: to, Pieces: uint8(bits.TrailingZeros64(sizes))})
			}
		}
	}
	return steps
}

// usefulSizes returns the range of sizes that strand no more pieces than they must, at either end.
func usefulSizes(p *split.Position, from, to split.Cell) (least, most int) {
	spare := p.Pieces(from) - 2 // beyond the one that goes and the one that stays
	if spare == 0 {
		return 1, 1
	}
	free := p.Free().Without(split.Only(to))
	most = 1 + p.Field().Room(to, free, spare)
	least = 1 + spare - p.Field().Room(from, free, spare)
	return min(least, most), max(least, most)
}

// AppendThrifty appends every step but the splits that strand pieces which another size would not.
func AppendThrifty(steps []split.Step, p *split.Position) []split.Step {
	if p.HasVariant() || p.Phase() != split.Splitting {
		return p.AppendSteps(steps)
	}
	for from := range p.Owned(p.Turn()).And(p.Tall()).All {
		for to := range p.Targets(from).All {
			for size, most := usefulSizes(p, from, to); size <= most; size++ {
				steps = append(steps, split.Step{From: from, To: to, Pieces: uint8(size)})
			}
		}
	}
	return steps
}

// Wasteful reports whether a split strands pieces that another size of it would not.
func Wasteful(p *split.Position, step split.Step) bool {
	if step.From == step.To || p.HasVariant() {
		return false
	}
	least, most := usefulSizes(p, step.From, step.To)
	return int(step.Pieces) < least || int(step.Pieces) > most
}
