package league

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/search"
	"colony/core/hex"
	"colony/core/split"
)

// Evaluate gives the worth of a position to a seat, in hexes.
type Evaluate func(p *split.Position, seat int) float64

// Hostile makes an evaluation of an estimate of one seat's final hexes. Hostility is how much the best rival's count
// against its own.
func Hostile(estimate Evaluate, hostility float64) Evaluate {
	if hostility == 0 {
		return estimate
	}
	return func(p *split.Position, seat int) float64 {
		best := math.Inf(-1)
		for rival := range p.Players() {
			if rival != seat {
				best = max(best, estimate(p, rival))
			}
		}
		return estimate(p, seat) - hostility*best
	}
}

// Reader is a rival that searches to a fixed depth, and is weak as people are: it follows a few lines, overlooks long
// slides and misjudges.
type Reader struct {
	Evaluate Evaluate
	// Width is how many steps it follows where more than its own and the reply are to come, and twice that at first.
	Depth, Width int
	// Noise is by how many hexes it misjudges a step, and Oversight the chance of not noticing another's long slide.
	Noise, Oversight float64
	// AllSizes makes it weigh every size of its own split, and not only a few.
	AllSizes bool

	seat   int
	salt   uint64
	frames [8]frame
}

type frame struct {
	next   split.Position
	steps  []split.Step
	lines  []line
	killer split.Step
}

// line is a step, how good it looks to its mover, and the error in that.
type line struct {
	step         split.Step
	order, noise float64
}

// Choose implements [Rival].
func (r *Reader) Choose(p *split.Position, rng *rand.Rand) split.Step {
	f := &r.frames[r.Depth]
	r.seat, r.salt = p.Turn(), rng.Uint64()
	if r.AllSizes {
		f.steps = p.AppendSteps(f.steps[:0])
	} else {
		f.steps = search.AppendPruned(f.steps[:0], p, true)
	}
	f.lines = f.lines[:0]
	for _, step := range f.steps {
		noise := (r.Noise + 1e-6) * rng.NormFloat64() // drawn first, so that the search can prune with it
		f.lines = append(f.lines, line{step, noise + r.after(p, step, 1, 0, 0), noise})
	}
	lines := r.best(f.lines, r.Depth, 2*r.Width)
	choice, best := lines[0].step, math.Inf(-1)
	for i := 0; i < len(lines) && r.Depth > 1; i++ {
		l := lines[i]
		if score := l.noise + r.after(p, l.step, r.Depth, best-l.noise, math.Inf(1)); score > best {
			choice, best = l.step, score
		}
	}
	return choice
}

// best sorts the lines, and narrows them in a deep search. Of the sizes of one slide it keeps two.
func (r *Reader) best(lines []line, depth, width int) []line {
	slices.SortFunc(lines, func(a, b line) int { return cmp.Compare(b.order, a.order) })
	if r.Depth <= 2 || depth == 1 {
		return lines
	}
	kept := lines[:0]
	for _, l := range lines {
		sizes := 0
		for _, other := range kept {
			if other.step.From == l.step.From && other.step.To == l.step.To {
				sizes++
			}
		}
		if sizes < 2 {
			kept = append(kept, l)
			if len(kept) == width {
				break
			}
		}
	}
	return kept
}

// after searches the position after a step, which counts as one level of the depth.
func (r *Reader) after(p *split.Position, step split.Step, depth int, alpha, beta float64) float64 {
	next := &r.frames[depth-1].next
	*next = *p
	next.Advance(step)
	if depth == 1 || next.Over() {
		return r.Evaluate(next, r.seat)
	}
	return r.search(next, depth-1, alpha, beta)
}

// search is alpha-beta in which all other seats play against ours.
func (r *Reader) search(p *split.Position, depth int, alpha, beta float64) float64 {
	f, ours := &r.frames[depth], p.Turn() == r.seat
	try := func(step split.Step) (cutoff bool) {
		if score := r.after(p, step, depth, alpha, beta); ours {
			alpha = max(alpha, score)
		} else {
			beta = min(beta, score)
		}
		return alpha >= beta
	}
	killed := depth == 1 && p.Owned(p.Turn()).Has(f.killer.From) && search.CanSplit(p, f.killer) &&
		r.notices(p, f.killer) && try(f.killer)
	if !killed {
		for _, l := range r.lines(p, depth) {
			if try(l.step) {
				f.killer = l.step
				break
			}
		}
	}
	if ours {
		return alpha
	}
	return beta
}

// lines returns the steps to follow in p, of which there is at least one.
func (r *Reader) lines(p *split.Position, depth int) []line {
	f, sign := &r.frames[depth], -1.0
	if p.Turn() == r.seat {
		sign = 1
	}
	f.steps, f.lines = search.AppendPruned(f.steps[:0], p, false), f.lines[:0]
	for i, step := range f.steps {
		if !r.notices(p, step) && (i < len(f.steps)-1 || len(f.lines) > 0) {
			continue
		}
		f.lines = append(f.lines, line{step: step})
		if depth > 1 {
			f.lines[len(f.lines)-1].order = sign * r.after(p, step, 1, 0, 0)
		}
	}
	if depth == 1 {
		return f.lines
	}
	return r.best(f.lines, depth, r.Width)
}

func (r *Reader) notices(p *split.Position, step split.Step) bool {
	const long = 3
	if r.Oversight == 0 || p.Turn() == r.seat || hex.Distance(p.Field().Hex(step.From), p.Field().Hex(step.To)) < long {
		return true
	}
	luck := (r.salt ^ uint64(step.From)<<8 ^ uint64(step.To)) * 0x9e3779b97f4a7c15
	return float64(luck>>11)/(1<<53) >= r.Oversight
}
