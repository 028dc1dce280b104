// Package tune fits the evaluation to games that the computer plays against itself.
//
// One game in six is between equals. In the others one expert meets made-up rivals with
// random blind spots, which teaches the network where such rivals go wrong. Every search is limited
// by nodes and every game has its own seed, so a run can be repeated on any number of threads.
package tune

import (
	"context"
	"math"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/guile"
	"colony/ai/internal/layout"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// expertDepth is where more depth stops paying for the games that it costs.
const expertDepth = 3

// everyone stands for the expert's seat in a game between equals.
const everyone = -1

// game is a finished game from the first placement on.
type game struct {
	Rules, Start string
	Expert       int
	Horizon      int // of the fallible rivals, or 0 if they search as far as their nodes last
	Turns        []turn
}

type turn struct {
	Step split.Step
	// Prospect is what an expert mover expected from its best step.
	Prospect float32
	// Explored says that it played another one.
	Explored bool
}

// trainee is the evaluation that plays the experts.
type trainee struct {
	weights eval.Weights
	network *neural.Network // nil for the built-in one
	nodes   int64
}

func (t *trainee) play(ctx context.Context, rng *rand.Rand) (game, error) {
	rules := randomRules(rng)
	g := game{Rules: rules.String(), Expert: everyone}
	if rng.IntN(6) > 0 {
		g.Expert, g.Horizon = rng.IntN(rules.Players), [...]int{1, 2, 2, 2, 3, 3, 0, 0, 0, 0}[rng.IntN(10)]
		if rules.Players > 2 {
			g.Horizon = 1 + min(rng.IntN(6), 1) // stronger ones would always draw, which teaches nothing
		}
	}
	p, err := randomField(rules, g.Expert, rng)
	if err != nil {
		return game{}, err
	}
	g.Start = p.String()

	table := search.NewTable(1 << 18)
	seats := make([]seat, rules.Players)
	for i := range seats {
		if g.Expert == everyone || g.Expert == i {
			seats[i] = t.expert(g.Expert == i, table)
		} else {
			seats[i] = fallibleRival(g.Horizon, table, rng)
		}
	}
	for !p.Over() {
		next := seats[p.Turn()].choose(ctx, &p, rng)
		g.Turns = append(g.Turns, next)
		p.Advance(next.Step)
	}
	return g, ctx.Err()
}

// randomRules favours the rules that people play, and visits the others.
func randomRules(rng *rand.Rand) split.Rules {
	r := split.Standard()
	r.Players = [...]int{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3}[rng.IntN(16)]
	r.Tiles = [...]int{8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 4, 4, 4, 5, 6, 7}[rng.IntN(16)]
	if r.Tiles == 4 && rng.IntN(3) == 0 {
		r.Tiebreak = split.TiebreakHerd
	}
	switch rng.IntN(40) {
	case 2:
		r.Players = 4
	case 0:
		r.Slide = split.SlideAny
	case 1:
		r.Stack, r.Tiles = 6+rng.IntN(19), 2+rng.IntN(7)
	}
	return r
}

func randomField(rules split.Rules, expert int, rng *rand.Rand) (split.Position, error) {
	var habits layout.Habits
	for i := range habits {
		habits[i] = layout.Habit{Contact: 0.3 + rng.Float64()}
		if i == expert || rng.IntN(8) == 0 || expert == everyone && rng.IntN(2) == 0 {
			habits[i] = [...]layout.Habit{layout.Round(), layout.Round(), layout.Round(), layout.Trailing(), {}}[rng.IntN(5)]
		}
	}
	p, err := split.Start(rules)
	if err != nil {
		return p, err
	}
	return layout.Finish(&p, habits, rng)
}

// seat is a player that is quick to make and keeps no time.
type seat struct {
	team         search.Team
	nodes        int64
	depth        int
	noise        float64
	explorations float64 // the share of its steps
}

func newTeam(weights eval.Weights, evaluator *eval.Evaluator, crowd search.Crowd, table *search.Table) search.Team {
	judge := func(p *split.Position, seat int) (float64, error) { return evaluator.Score(p, seat, &weights), nil }
	return search.Team{search.New(search.Style{Judge: judge, Crowd: crowd}, table)}
}

func (t *trainee) expert(hopeful bool, table *search.Table) seat {
	team := newTeam(t.weights, &eval.Evaluator{Hopeful: hopeful, Network: t.network}, search.BestReply, table)
	return seat{team: team, nodes: t.nodes, depth: expertDepth, explorations: 0.05}
}

func fallibleRival(horizon int, table *search.Table, rng *rand.Rand) seat {
	weights := guile.PlainWeights()
	for f := eval.Ground; f < eval.FeatureCount; f++ {
		weights[f] *= math.Exp(0.4 * rng.NormFloat64())
		if f != eval.Crowded && rng.IntN(3) == 0 {
			weights[f] = 0
		}
	}
	rival := seat{team: newTeam(weights, new(eval.Evaluator), search.Paranoid, table), nodes: 2000, depth: search.MaxDepth}
	if horizon > 0 {
		rival.depth, rival.noise = horizon, (0.2+rng.Float64())*0.6/float64(horizon*horizon)
	}
	return rival
}

func (s *seat) choose(ctx context.Context, p *split.Position, rng *rand.Rand) turn {
	steps := search.AppendSensible(nil, p, true)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	ask := search.Ask{Depth: s.depth, Lines: 1}
	if s.noise > 0 {
		ask.Lines, ask.Window = 1+8/s.depth, search.Estimate(2.5*s.noise)
	}
	s.team.Begin(p, p.Turn(), 0, budget.New(ctx, 0, s.nodes))
	ranking := s.team.Rank(p, steps, ask)
	t := turn{Step: ranking.Best[ranking.Misjudge(s.noise, rng)].Step, Prospect: float32(ranking.Best[0].Score.Prospect())}
	if rng.Float64() >= s.explorations {
		return t
	}

	// Half of the explorations are plausible steps, and half are the blunders that a search must judge too.
	t.Step, t.Explored = steps[0], true
	if rng.IntN(2) == 0 {
		s.team.Begin(p, p.Turn(), 0, budget.New(ctx, 0, 0))
		plausible := s.team.Rank(p, steps, search.Ask{Depth: 1, Lines: 8, Window: search.Infinity}).Best
		t.Step = plausible[rng.IntN(len(plausible))].Step
	}
	return t
}
