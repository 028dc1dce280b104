// Package analysis says what a computer player makes of a position, against an equal: its best moves, what is proven
// of them, and what a move that was played has cost. It adds no noise and teaches the opponent model nothing.
package analysis

import (
	"context"
	"math"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/ai/player"
	"colony/core/split"
)

// Query says what an analysis is to find out.
type Query struct {
	Limits player.Limits
	// Lines is how many moves are wanted.
	Lines int
	// BySlide lists each slide once, at its best size, and fills in [player.Report.Sizes].
	BySlide bool
	// Trap asks for [Analysis.Trap].
	Trap bool
	// Played is a move to compare with the best. It is searched afterwards, within the limits again, so
	// it changes nothing else in the analysis.
	Played *split.Move
	// Progress, if set, is told of the best moves after each depth.
	Progress func([]player.Report)
}

// Analysis is what is known of a position, against an equal.
type Analysis struct {
	// Best holds at least one move, the best first.
	Best []player.Report
	// Even says that there are several of those, and that they do not differ beyond the noise.
	Even bool
	// Played is nil unless it was asked for, and searched.
	Played *player.Report
	// Trap is nil unless it was asked for, and found.
	Trap *Trap

	playedEven bool // the rollouts cannot tell the played tile from the best
}

// Best returns up to so many of the best moves, the best first.
func Best(
	ctx context.Context, pl *player.Player, p split.Position, limits player.Limits, lines int,
) ([]player.Report, error) {
	analysis, err := Study(ctx, pl, p, Query{Limits: limits, Lines: lines})
	return analysis.Best, err
}

// Study answers a query about a position.
func Study(ctx context.Context, pl *player.Player, p split.Position, q Query) (Analysis, error) {
	t, err := pl.Begin(ctx, &p, q.Limits)
	if err == nil && q.Played != nil {
		err = p.Check(*q.Played)
	}
	if err != nil {
		return Analysis{}, err
	}
	q.Lines = max(q.Lines, 1)
	s := &study{Search: t, Query: q, fresh: func() budget.Budget {
		return budget.New(ctx, q.Limits.Time, q.Limits.Nodes).Bounded()
	}}
	if reports, err := s.scriptReports(); reports != nil || err != nil {
		return Analysis{Best: reports}, err
	}
	if p.Phase() == split.Building {
		s.rankTiles()
	} else {
		s.rankSteps()
	}
	return s.Analysis, t.Err()
}

// study is the making of one analysis.
type study struct {
	*player.Search
	Query
	Analysis Analysis
	proofs   proofs
	fresh    func() budget.Budget // for the move that was played
}

// Lead returns a seat's expected lead in hexes on a finished field, whoever is to move.
func Lead(ctx context.Context, pl *player.Player, p split.Position, seat int, limits player.Limits) (float64, error) {
	if p.Over() {
		return float64(p.Standing(seat).Lead), p.Err()
	}
	if p.Phase() == split.Building {
		return 0, split.ErrPhase
	}
	t, err := pl.Begin(ctx, &p, limits)
	if err != nil {
		return 0, err
	}
	score, _ := (&study{Search: t}).deepen(&p, seat, t.Depth, t.Budget)
	return score.Hexes(), t.Err()
}

// deepen searches a position for a seat by iterative deepening, and returns the last depth that it finished.
func (s *study) deepen(p *split.Position, seat, most int, b budget.Budget) (score search.Score, depth int) {
	searcher := s.Searcher(seat, b)
	for score = searcher.StaticEval(p); depth < min(most, search.MovesLeft(p)+1) && !p.Over(); depth++ {
		deeper, ok := searcher.Value(p, depth+1, -search.Infinity, search.Infinity)
		if !ok {
			break
		}
		score = deeper
	}
	return score, depth
}

// Lost returns how many hexes worse than the best the move that was played is. A difference between
// estimates counts only beyond their noise, which grows with the lead.
func (a *Analysis) Lost() int {
	const noise, noisePerHex = 0.75, 0.25
	if a.Played == nil || a.playedEven {
		return 0
	}
	best, played := &a.Best[0], a.Played
	gap := best.Score - played.Score
	switch {
	case best.Proven && played.Proven && best.Prospect > played.Prospect:
		return max(1, int(math.Round(gap)))
	case best.Exact && played.Exact:
	case gap < noise+noisePerHex*min(math.Abs(best.Score), math.Abs(played.Score)):
		return 0
	}
	return max(0, int(math.Round(gap)))
}
