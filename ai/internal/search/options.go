package search

import (
	"math/bits"

	"colony/core/hex"
	"colony/core/split"
)

// option is a step and how promising it looks.
type option struct {
	step  split.Step
	merit Score
}

// The favourites of a node come before whatever history suggests.
const (
	maxHistory  = 1 << 13
	killerMerit = 2 * maxHistory
	tableMerit  = 3 * maxHistory
)

func (s *Searcher) listOptions(f *frame, side Score, remembered split.Step, depth int) []option {
	p := &f.position
	f.steps = f.steps[:0]
	if s.anyRivalReplies(p) {
		for seat := range p.Players() {
			if seat == s.seat {
				continue
			}
			turn := p.Turn()
			if p.GiveTurn(seat); p.Turn() == seat {
				f.steps = AppendSensible(f.steps, p, depth > 1)
			}
			p.GiveTurn(turn)
		}
	} else {
		f.steps = AppendSensible(f.steps, p, depth > 1)
	}

	f.options = f.options[:0]
	history := &s.history[(side+1)/2]
	for _, step := range s.Notice(p, f.steps) {
		merit := Score(history[step.From][step.To])
		switch step {
		case remembered:
			merit = tableMerit
		case f.killer:
			merit = killerMerit
		}
		f.options = append(f.options, option{step, merit})
	}
	return f.options
}

// anyRivalReplies reports whether best-reply search lets every rival try a move here.
func (s *Searcher) anyRivalReplies(p *split.Position) bool {
	if s.style.Crowd != BestReply || p.Players() == 2 || p.Turn() == s.seat {
		return false
	}
	for seat := range p.Players() {
		if p.Owned(seat).Empty() {
			return false // a placement cannot be left out
		}
	}
	return true
}

func (s *Searcher) reward(f *frame, side Score, step split.Step, depth int) {
	f.killer = step
	history := &s.history[(side+1)/2]
	merit := &history[step.From][step.To]
	if *merit += int16(min(depth*depth, 100)); *merit < maxHistory {
		return
	}
	for from := range history {
		for to := range history[from] {
			history[from][to] /= 2
		}
	}
}

func bringBestToFront(options []option) {
	best := 0
	for i := range options {
		if options[i].merit > options[best].merit {
			best = i
		}
	}
	options[0], options[best] = options[best], options[0]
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
		luck := float64(scramble(s.sight^uint64(step.From)<<8^uint64(step.To))>>11) / (1 << 53)
		if luck >= s.style.Oversight*float64(length)/long {
			noticed = append(noticed, step)
		}
	}
	if len(noticed) == 0 {
		return steps
	}
	return noticed
}

// AppendSensible appends the steps that are worth a look: every slide, but only with a few sizes,
// or a few more if finely is set. A variant may make any size matter, so it gets them all.
func AppendSensible(steps []split.Step, p *split.Position, finely bool) []split.Step {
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

// Wasteful reports whether a split strands pieces that another size of it would not.
func Wasteful(p *split.Position, step split.Step) bool {
	if step.From == step.To || p.HasVariant() {
		return false
	}
	least, most := usefulSizes(p, step.From, step.To)
	return int(step.Pieces) < least || int(step.Pieces) > most
}
