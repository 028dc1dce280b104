package search

import (
	"colony/ai/internal/budget"
	"colony/core/split"
)

// MaxDepth is the deepest search, in moves of any seat.
const MaxDepth = 60

// Evaluate gives a seat's expected lead in hexes, in a game that is not over.
type Evaluate func(p *split.Position, seat int) (float64, error)

// Policy appends up to so many of the mover's most promising steps, the best first.
type Policy func(steps []split.Step, p *split.Position, most int) []split.Step

// MultiPlayer is the multi-player algorithm: a way to search with more than two seats.
type MultiPlayer string

// With two seats, all of these are the same search.
const (
	// Paranoid expects all rivals to play against us.
	Paranoid MultiPlayer = "paranoid"
	// BestReply lets only the rival with the most harmful move play between two of ours.
	BestReply MultiPlayer = "best-reply"
	// MaxN expects each seat to play for itself.
	MaxN MultiPlayer = "maxn"
)

// Style is how a searcher looks at the game.
type Style struct {
	Evaluate Evaluate
	// Policy, if set, picks the steps to search below the root. It is not asked under a variant.
	Policy Policy
	// Slow says that the evaluation may take long, so that the clock is read after every position.
	Slow        bool
	MultiPlayer MultiPlayer
	// Oversight is the chance of not noticing a long slide.
	Oversight float64
}

// Searcher is one thread's search. It allocates nothing once it is warm.
type Searcher struct {
	style    Style
	table    *TransTable
	meter    budget.Meter
	seat     int    // whose point of view the evaluation takes
	salt     uint64 // tells apart what searchers of different styles write in the table
	seatSalt uint64 // the salt and the seat

	evalCache evalCache
	history   [2][split.MaxCells][split.MaxCells]int16 // how often a slide has been best, by side
	frames    [MaxDepth + 2]frame
}

// frame is the working memory of one level of the search.
type frame struct {
	position split.Position
	steps    []split.Step
	moves    []scoredMove
	tried    [2]split.Step // before the others were generated
	killer   split.Step
}

// New returns a searcher. It needs [Searcher.Begin] before it searches.
func New(style Style, table *TransTable) *Searcher { return &Searcher{style: style, table: table} }

// Begin sets the budget and the point of view for the searches that follow. Searchers share what
// they find if they have the same salt, which also decides what they overlook.
func (s *Searcher) Begin(p *split.Position, seat int, salt uint64, b budget.Budget) {
	interval := 32
	if s.style.Slow || p.HasVariant() {
		interval = 1
	}
	s.meter = b.Meter(interval)
	s.seat, s.salt, s.seatSalt = seat, salt, scramble(salt+uint64(seat))
}

// Value searches p to the depth, within a window, from the point of view given to Begin.
// It reports false if the budget ran out first.
func (s *Searcher) Value(p *split.Position, depth int, alpha, beta Score) (Score, bool) {
	s.frames[0].position = *p
	return s.valueAt(0, depth, alpha, beta)
}

// After is Value for the position after a step, which counts as one level of the depth.
func (s *Searcher) After(p *split.Position, step split.Step, depth int, alpha, beta Score) (Score, bool) {
	s.frames[0].position = *p
	s.play(0, step)
	return s.valueAt(1, depth-1, alpha, beta)
}

func (s *Searcher) valueAt(ply, depth int, alpha, beta Score) (Score, bool) {
	p := &s.frames[ply].position
	var score Score
	switch depth = min(depth, MaxDepth-ply); {
	case s.meter.Stopped():
	case s.style.MultiPlayer == MaxN && p.Players() > 2:
		score = s.maxN(ply, depth)[s.seat]
	default:
		score = s.child(ply, 1, depth, alpha, beta)
	}
	s.meter.Fail(p.Err())
	finished := !s.meter.Stopped() && s.meter.Err() == nil
	s.meter.Settle()
	return score, finished
}

// StaticEval returns the worth of p without looking ahead.
func (s *Searcher) StaticEval(p *split.Position) Score {
	s.meter.Fail(p.Err())
	if s.meter.Stopped() && s.style.Slow {
		return 0
	}
	return s.evaluate(p, s.seat)
}

// PolicyCost is the evaluations that take as long as a question to the policy network.
const PolicyCost = 4

// Stopped reports whether the budget has been found spent.
func (s *Searcher) Stopped() bool { return s.meter.Stopped() }

// Line returns the best play after a step, as far as the table remembers it.
func (s *Searcher) Line(p split.Position, step split.Step, depth int) []split.Step {
	line := []split.Step{step}
	for p.Advance(step); len(line) < depth; p.Advance(step) {
		step = s.table.load(p.Hash() ^ s.seatSalt).step
		if step.Pieces == 0 || int(max(step.From, step.To)) >= p.Field().Len() || p.Check(p.MoveOf(step)) != nil {
			break
		}
		line = append(line, step)
	}
	return line
}

// evaluate returns the worth of a position to a seat, without looking ahead.
func (s *Searcher) evaluate(p *split.Position, seat int) Score {
	s.meter.Tick()
	if p.Over() {
		return Final(p, seat)
	}
	key := p.Hash() ^ s.seatSalt + uint64(seat)<<32
	if score, ok := s.evalCache.load(key); ok {
		return score
	}
	hexes, err := s.style.Evaluate(p, seat)
	if err != nil {
		s.meter.Fail(err)
		return 0
	}
	score := Estimate(hexes)
	s.evalCache.store(key, score)
	return score
}

// scramble is the finaliser of MurmurHash3.
func scramble(x uint64) uint64 {
	x = (x ^ x>>33) * 0xff51afd7ed558ccd
	x = (x ^ x>>33) * 0xc4ceb9fe1a85ec53
	return x ^ x>>33
}
