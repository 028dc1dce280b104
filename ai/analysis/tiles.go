package analysis

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/layout"
	"colony/ai/player"
	"colony/core/split"
)

// tileTrial is the expected results of a tile: one for each rollout, or one search if it is the last.
type tileTrial struct {
	move    split.Move
	after   split.Position
	results []float64
	depth   int
}

func (t *tileTrial) mean() (mean float64) {
	for _, result := range t.results {
		mean += result / float64(len(t.results))
	}
	return mean
}

// rankTiles lets the planner propose tiles, and measures them afresh: the rollouts that picked a tile
// would flatter it.
func (s *study) rankTiles() {
	b, value, a := s.Budget.Bounded(), s.fieldValue(), &s.Analysis
	tiles := s.proposeTiles(value, b.Part(0.4))
	trials, seed := s.trialsOf(tiles...), s.Rand().Uint64()
	if len(trials) == 0 {
		return
	}
	s.measure(trials, value, seed, math.MaxInt, b)
	slices.SortStableFunc(trials, func(a, b *tileTrial) int { return cmp.Compare(b.mean(), a.mean()) })
	for i, trial := range trials {
		r := s.tileReport(trial)
		if i < s.Lines {
			a.Best = append(a.Best, r)
			a.Even = i > 0 && !differ(trials[0], trial)
		}
		if s.Played != nil && *s.Played == trial.move {
			a.Played, a.playedEven = &r, !differ(trials[0], trial)
		}
	}
	if s.Played != nil && a.Played == nil {
		for _, trial := range s.trialsOf(*s.Played) {
			s.measure([]*tileTrial{trial}, value, seed, max(len(trials[0].results), trials[0].depth), s.fresh())
			a.Played, a.playedEven = new(s.tileReport(trial)), !differ(trials[0], trial)
		}
	}
}

// fieldValue returns what a finished field is worth to the mover.
func (s *study) fieldValue() func(*split.Position) float64 {
	evaluator := s.Evaluator()
	return func(field *split.Position) float64 { return evaluator.FieldValue(field, s.Position.Turn()) }
}

func (s *study) proposeTiles(value func(*split.Position) float64, b budget.Budget) (tiles []split.Move) {
	const fewest = 6
	var proposed []split.Move
	if s.Position.Field().Len() > 0 {
		planner := layout.Planner{
			Styles: []layout.Style{layout.Always(layout.Snug()), layout.Always(layout.Habit{})},
			Rival:  func(int, *rand.Rand) layout.Style { return layout.Always(layout.Snug()) },
			Value:  []func(*split.Position) float64{value},
		}
		proposed = planner.Rank(s.Position, s.Moves, b, s.Rand())
	}
	for _, tile := range append(proposed, s.Moves...) {
		if len(tiles) < max(s.Lines, fewest) && !slices.Contains(tiles, tile) {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

func (s *study) trialsOf(tiles ...split.Move) (trials []*tileTrial) {
	for _, tile := range tiles {
		after, err := s.Position.Play(tile)
		s.Budget.Fail(err)
		if err == nil {
			trials = append(trials, &tileTrial{move: tile, after: after})
		}
	}
	return trials
}

// measure gives each trial the same rollouts, in which everyone lays snugly, for up to so many rounds.
// The last tile leaves nothing to chance, so there a round is one more move of search.
func (s *study) measure(
	trials []*tileTrial, value func(*split.Position) float64, seed uint64, rounds int, b budget.Budget,
) {
	if s.Position.TilesLeft() == 1 {
		for i, t := range trials {
			score, depth := s.deepen(&t.after, s.Position.Turn(), min(rounds, s.Depth),
				b.Part(1/float64(len(trials)-i)))
			t.results, t.depth = []float64{score.Prospect()}, depth
		}
		return
	}
	var styles layout.Styles
	for seat := range styles {
		styles[seat] = layout.Always(layout.Snug())
	}
	rollers := make([]*layout.Roller, len(trials))
	for i, t := range trials {
		rollers[i] = layout.NewRoller(&t.after)
	}
	for round := 0; round == 0 || round < rounds && !b.Spent(); round++ {
		for i, t := range trials {
			field, err := rollers[i].Finish(&styles, rand.New(rand.NewPCG(seed, uint64(round))))
			s.Budget.Fail(err)
			if err != nil {
				return
			}
			t.results = append(t.results, value(&field))
			b.Spend(layout.RolloutCost)
		}
	}
}

func (s *study) tileReport(t *tileTrial) player.Report {
	const surest = 0.9999 // keeps the lead finite
	prospect := max(-surest, min(surest, t.mean()))
	return s.Stamp(player.Report{Move: t.move, Prospect: prospect, Score: eval.Lead(prospect), Depth: t.depth + 1})
}

// differ reports whether one tile beats another by more than the network can tell, plus twice the
// standard error of the rollouts.
func differ(a, b *tileTrial) bool {
	const networkError = 0.05
	gap, squares, n := a.mean()-b.mean(), 0.0, min(len(a.results), len(b.results))
	for i := range n {
		deviation := a.results[i] - b.results[i] - gap
		squares += deviation * deviation
	}
	if n < 2 {
		return a.depth > 0 && gap > sameResult
	}
	return gap > networkError+2*math.Sqrt(squares/float64(n*(n-1)))
}
