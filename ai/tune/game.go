// Package tune fits the evaluation to games that the computer plays against itself.
//
// Some games are between equals. In the others one expert sets traps for a league of made-up
// rivals, each of one kind and with random blind spots. That teaches the networks what such rivals play, and where they go
// wrong. Every search is limited by nodes and every game has its own seed, so a run can be repeated
// on any number of threads.
package tune

import (
	"context"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/core/split"
)

// game is a finished game from the first placement on.
type game struct {
	Rules, Start string
	Expert       int             // its seat; among equals all are experts
	Rivals       evaluation.Kind // of the other seats
	Turns        []turn
}

func (g *game) isExpert(seat int) bool { return seat == g.Expert || g.Rivals == evaluation.Equal }

type turn struct {
	Step split.Step
	// Prospect is what an expert mover expected from its best step.
	Prospect float32
	// Explored says that it played another one.
	Explored bool
}

// seat is a player that is quick to make and keeps no time.
type seat interface {
	choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn
}

// trainee is the evaluation that plays the experts.
type trainee struct {
	weights  eval.Weights
	networks *evaluation.Networks
	earlier  []*evaluation.Networks // the latest few, which play the skilled rivals
	nodes    int64
	// exploration is the chance that an expert plays a random step.
	exploration float64
}

// quickOdds is how many quick games between equals there are to each other game. They cost little,
// and teach the value network the tactics of every shape of field.
const quickOdds = 2

func (t *trainee) play(ctx context.Context, rng *rand.Rand) (game, error) {
	rules, rivals := randomContest(rng)
	if rng.IntN(quickOdds+1) == 0 || rules.Tiles < 6 { // on a small field, quick play is too weak to learn from
		return t.playContest(ctx, rules, rivals, rng)
	}
	quick := *t
	quick.nodes, quick.exploration = t.nodes/8, 3*t.exploration
	if rules.Players > 2 && rng.IntN(2) == 0 {
		rules.Players = 2
	}
	return quick.playContest(ctx, rules, evaluation.Equal, rng)
}

func (t *trainee) playContest(ctx context.Context, rules split.Rules, rivals evaluation.Kind, rng *rand.Rand) (game, error) {
	g := game{Rules: rules.String(), Expert: rng.IntN(rules.Players), Rivals: rivals}
	p, err := split.Start(rules)
	if err == nil {
		p, err = t.layField(&p, &g, rng)
	}
	if err != nil {
		return game{}, err
	}
	g.Start = p.String()

	table := search.NewTransTable(1 << 16)
	seats := make([]seat, rules.Players)
	for i := range seats {
		switch {
		case rivals == evaluation.Equal:
			seats[i] = explorer{t.soundSeat(table), t.exploration}
		case i == g.Expert:
			seats[i] = explorer{t.trapper(evaluation.PointBelief(rivals), table), t.exploration}
		default:
			seats[i] = t.rival(rivals, table, rng)
		}
	}
	for !p.Over() {
		next := seats[p.Turn()].choose(&p, budget.New(ctx, 0, t.nodesFor(&p, g.isExpert(p.Turn()))), rng)
		g.Turns = append(g.Turns, next)
		p.Advance(next.Step)
	}
	return g, ctx.Err()
}

// nodesFor spends little on the last moves, which seldom change the result.
func (t *trainee) nodesFor(p *split.Position, expert bool) int64 {
	const crucial = 20 // moves from the end
	left := int64(min(crucial, search.MovesLeft(p)))
	if expert {
		return max(min(t.nodes, 100), t.nodes*left*left/(crucial*crucial))
	}
	return 1 + 2*t.nodes*left/crucial
}

// pick returns one of the choices, each as likely as the others.
func pick[Choice any](rng *rand.Rand, choices ...Choice) Choice {
	return choices[rng.IntN(len(choices))]
}

// randomContest favours the rules that people play, and visits the others. Equals meet mostly on
// small fields, since on large ones they only draw.
func randomContest(rng *rand.Rand) (split.Rules, evaluation.Kind) {
	r, rivals := split.Standard(), evaluation.Equal
	switch lot := rng.IntN(100); {
	case lot < 8:
		r.Tiles = pick(rng, 4, 4, 4, 4, 4, 4, 4, 4, 4, 6, 8, 8)
		r.Players = pick(rng, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3)
	case lot < 15:
		r.Players, r.Tiles = 3, pick(rng, 8, 8, 8, 8, 8, 8, 8, 6)
		rivals = pick(rng, evaluation.Greedy, evaluation.Greedy, evaluation.Shallow, evaluation.Shallow, randomKind(rng))
	default:
		rivals = randomKind(rng)
		if rng.IntN(20) == 0 {
			r.Tiles = 4 + rng.IntN(4)
		}
	}
	if r.Tiles == 4 && rng.IntN(4) == 0 {
		r.Tiebreak = split.TiebreakHerd
	}
	switch rng.IntN(90) {
	case 0:
		r.Slide = split.SlideAny
	case 1:
		r.Stack, r.Tiles = 6+rng.IntN(19), 2+rng.IntN(7)
	case 2:
		r.Players = 4
	}
	return r, rivals
}

// randomKind favours the kinds that are hardest to beat.
func randomKind(rng *rand.Rand) evaluation.Kind {
	shares := [evaluation.Kinds]int{
		evaluation.Greedy: 3, evaluation.Shallow: 12, evaluation.AlphaBeta: 22, evaluation.MonteCarlo: 11,
		evaluation.Skilled: 6, evaluation.Defensive: 22, evaluation.Spreading: 20, evaluation.RuleBased: 4,
	}
	kind := evaluation.Equal
	for lot := rng.IntN(100); lot >= 0; lot -= shares[kind] {
		kind++
	}
	return kind
}
