package search

import "colony/core/split"

// side is 1 where the searcher's seat is to move and -1 where a rival is. A seat may move twice
// running, and rivals follow each other, so the sign does not simply alternate.
func (s *Searcher) side(p *split.Position) Score {
	if p.Turn() == s.seat {
		return 1
	}
	return -1
}

// play puts the position after a step into the next frame.
func (s *Searcher) play(ply int, step split.Step) {
	p, next := &s.frames[ply].position, &s.frames[ply+1].position
	*next = *p
	if !s.anyRivalReplies(p) {
		next.Advance(step)
		return
	}
	for seat := range p.Players() {
		if p.Owned(seat).Has(step.From) {
			next.GiveTurn(seat)
		}
	}
	next.Advance(step)
	next.GiveTurn(s.seat)
}

// child searches the position in a frame, with the window and the result as the given side sees them.
func (s *Searcher) child(ply int, side Score, depth int, alpha, beta Score) Score {
	switch p := &s.frames[ply].position; {
	case depth <= 0 || p.Over():
		return side * s.judge(p, s.seat)
	case s.side(p) == side:
		return s.negamax(ply, depth, alpha, beta)
	default:
		return -s.negamax(ply, depth, -beta, -alpha)
	}
}

// node is the state of the search at one position.
type node struct {
	ply, depth  int
	side        Score
	alpha, beta Score
	best        entry
}

func (s *Searcher) negamax(ply, depth int, alpha, beta Score) Score {
	f := &s.frames[ply]
	key := f.position.Hash() ^ s.salt
	known := s.table.load(key)
	if known.settles(depth, alpha, beta) {
		return known.score
	}

	n := node{ply: ply, depth: depth, side: s.side(&f.position), alpha: alpha, beta: beta}
	n.best = entry{score: -Infinity, depth: depth, bound: atMost}
	options := s.listOptions(f, n.side, known.step, depth)
	if depth == 1 {
		s.tryByHistory(&n, options)
	} else {
		s.tryByJudgement(&n, options)
	}
	if s.meter.Stopped() || len(options) == 0 { // only a variant that has failed leaves no option
		return 0
	}
	if n.best.bound != atMost {
		s.reward(f, n.side, n.best.step, depth)
	}
	if depth >= known.depth {
		s.table.store(key, n.best)
	}
	return n.best.score
}

// tryByHistory judges the options one by one, those that were good elsewhere first.
func (s *Searcher) tryByHistory(n *node, options []option) {
	const sorted = 6 // if none of these settles the node, it is likely that all must be judged anyway
	for i := range options {
		if i < sorted {
			bringBestToFront(options[i:])
		}
		s.play(n.ply, options[i].step)
		if n.note(options[i].step, s.child(n.ply+1, n.side, 0, n.alpha, n.beta)) || s.meter.Stopped() {
			return
		}
	}
}

// tryByJudgement searches the favourites, and if they do not settle the node, ranks the rest by a
// look at each. The lower an option ranks, the less deeply it is searched.
func (s *Searcher) tryByJudgement(n *node, options []option) {
	for len(options) > 0 {
		if bringBestToFront(options); options[0].merit < killerMerit {
			break
		}
		if s.try(n, options[0].step, 0) {
			return
		}
		options = options[1:]
	}
	for i := range options {
		s.play(n.ply, options[i].step)
		if options[i].merit = s.child(n.ply+1, n.side, 0, n.alpha, n.beta); s.meter.Stopped() {
			return
		}
	}
	for rank := range options {
		bringBestToFront(options[rank:])
		if n.canSpare(rank, options[rank].merit) || s.try(n, options[rank].step, reduction(n.depth, rank)) {
			return
		}
	}
}

// canSpare reports whether an option ranks too low or looks too poor to be searched, and with it
// all that follow. A side that is losing tries everything.
func (n *node) canSpare(rank int, look Score) bool {
	const hopePerLevel = PerHex / 5
	return rank > 0 && n.best.score > -won && (rank >= 2+2*n.depth || look+hopePerLevel*Score(n.depth) < n.alpha)
}

func reduction(depth, rank int) int {
	switch {
	case depth < 3 || rank < 3:
		return 0
	case depth < 5 || rank < 9:
		return 1
	}
	return 2
}

// try searches one step and reports whether the node is finished. All but the first step are
// expected to fail, which a null window shows cheaply.
func (s *Searcher) try(n *node, step split.Step, reduced int) bool {
	s.play(n.ply, step)
	search := func(depth int, beta Score) Score { return s.child(n.ply+1, n.side, depth-1, n.alpha, beta) }
	if n.best.score == -Infinity {
		return n.note(step, search(n.depth, n.beta)) || s.meter.Stopped()
	}
	score := search(n.depth-reduced, n.alpha+1)
	if score > n.alpha && reduced > 0 {
		score = search(n.depth, n.alpha+1)
	}
	if score > n.alpha && score < n.beta {
		score = search(n.depth, n.beta)
	}
	return n.note(step, score) || s.meter.Stopped()
}

// note records a step's score and reports whether it is too good for the other side to allow.
func (n *node) note(step split.Step, score Score) bool {
	if score > n.best.score {
		n.best.score, n.best.step = score, step
	}
	if score > n.alpha {
		n.alpha, n.best.bound = score, exactly
	}
	if score >= n.beta {
		n.best.bound = atLeast
	}
	return score >= n.beta
}
