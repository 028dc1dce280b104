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
		return side * s.evaluate(p, s.seat)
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
	key := f.position.Hash() ^ s.seatSalt
	known := s.table.load(key)
	if known.cutsOff(depth, alpha, beta) {
		return known.score
	}

	n := node{ply: ply, depth: depth, side: s.side(&f.position), alpha: alpha, beta: beta}
	n.best = entry{score: -Infinity, depth: depth, bound: upperBound}
	switch {
	case s.tryKnown(&n, known.step):
	case depth == 1:
		s.tryInOrder(&n, s.generateMoves(f, n.side, known.step, depth))
	default:
		s.tryByStaticEval(&n, s.generateMoves(f, n.side, known.step, depth))
	}
	if s.meter.Stopped() || n.best.score == -Infinity { // only a variant that has failed leaves no move
		return 0
	}
	if n.best.bound != upperBound {
		s.updateHistory(f, n.side, n.best.step, depth)
	}
	if depth >= known.depth {
		s.table.store(key, n.best)
	}
	return n.best.score
}

// tryKnown searches the hash and killer moves before any other is generated, which a cutoff then saves.
// It reports whether the node is finished.
func (s *Searcher) tryKnown(n *node, hashMove split.Step) bool {
	f := &s.frames[n.ply]
	f.tried = [2]split.Step{}
	for i, step := range [...]split.Step{hashMove, f.killer} {
		if step == f.tried[0] || !s.isPlainSplit(&f.position, step) {
			continue
		}
		f.tried[i] = step
		if s.try(n, step, 0) {
			return true
		}
	}
	return false
}

// tryInOrder evaluates the moves in the order of the policy or the history heuristic.
func (s *Searcher) tryInOrder(n *node, moves []scoredMove) {
	const sorted = 6 // if none of these causes a cutoff, it is likely that all must be evaluated anyway
	for i := range moves {
		if i < sorted {
			bringBestToFront(moves[i:])
		}
		s.play(n.ply, moves[i].step)
		if n.record(moves[i].step, s.child(n.ply+1, n.side, 0, n.alpha, n.beta)) || s.meter.Stopped() {
			return
		}
	}
}

// tryByStaticEval searches any hash and killer moves that are left, and without a cutoff orders the rest
// by their static evaluation, with late move reductions.
func (s *Searcher) tryByStaticEval(n *node, moves []scoredMove) {
	for len(moves) > 0 {
		bringBestToFront(moves)
		if moves[0].order < killerOrder {
			break
		}
		if s.try(n, moves[0].step, 0) {
			return
		}
		moves = moves[1:]
	}
	for i := range moves {
		s.play(n.ply, moves[i].step)
		moves[i].order = s.child(n.ply+1, n.side, 0, n.alpha, n.beta)
		if s.meter.Stopped() {
			return
		}
	}
	for rank := range moves {
		bringBestToFront(moves[rank:])
		if n.canPrune(rank, moves[rank].order) || s.try(n, moves[rank].step, reduction(n.depth, rank)) {
			return
		}
	}
}

// canPrune is late move pruning and futility pruning, of a move and of all that follow it.
// A side that is losing tries everything.
func (n *node) canPrune(rank int, staticEval Score) bool {
	const futilityMargin = PerHex / 5
	return rank > 0 && n.best.score > -won &&
		(rank >= 2+2*n.depth || staticEval+futilityMargin*Score(n.depth) < n.alpha)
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
	if n.best.score == -Infinity || n.depth == 1 {
		return n.record(step, search(n.depth, n.beta)) || s.meter.Stopped()
	}
	score := search(n.depth-reduced, n.alpha+1)
	if score > n.alpha && reduced > 0 {
		score = search(n.depth, n.alpha+1)
	}
	if score > n.alpha && score < n.beta {
		score = search(n.depth, n.beta)
	}
	return n.record(step, score) || s.meter.Stopped()
}

// record keeps a step's score and reports whether it causes a beta cutoff.
func (n *node) record(step split.Step, score Score) bool {
	if score > n.best.score {
		n.best.score, n.best.step = score, step
	}
	if score > n.alpha {
		n.alpha, n.best.bound = score, exact
	}
	if score >= n.beta {
		n.best.bound = lowerBound
	}
	return score >= n.beta
}
