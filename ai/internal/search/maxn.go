package search

import "colony/core/split"

// maxN returns each seat's score when every seat plays for itself. Nothing can be cut off, so only
// the moves that look best to the mover are followed.
func (s *Searcher) maxN(ply, depth int) (scores [split.MaxPlayers]Score) {
	const followed = 3
	f := &s.frames[ply]
	p := &f.position
	if depth <= 0 || p.Over() {
		for seat := range p.Players() {
			scores[seat] = s.evaluate(p, seat)
		}
		return scores
	}

	mover := p.Turn()
	moves := s.generateMoves(f, s.side(p), split.Step{}, depth)
	for i := range moves {
		s.play(ply, moves[i].step)
		moves[i].order = s.evaluate(&s.frames[ply+1].position, mover)
		if s.meter.Stopped() {
			return scores
		}
	}
	for rank := range min(len(moves), followed) {
		bringBestToFront(moves[rank:])
		s.play(ply, moves[rank].step)
		if next := s.maxN(ply+1, depth-1); rank == 0 || next[mover] > scores[mover] {
			scores = next
		}
		if depth == 1 {
			break
		}
	}
	return scores
}
