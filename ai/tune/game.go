// Package tune fits the evaluation to games that the computer plays against itself.
//
// Some games are between equals. In the others one expert sets traps for a league of made-up
// rivals, each of one kind and with random blind spots. That teaches the networks what such rivals play, and where they go
// wrong. Every search is limited by nodes and every series of games has its own seed, so a run can be repeated
// on any number of threads.
package tune

import (
	"context"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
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
	// Siblings are some steps that it searched and did not play.
	Siblings []expectimax.Valued
}

// trainee is the evaluation that plays the experts.
type trainee struct {
	weights  eval.Weights
	networks *evaluation.Networks
	earlier  []*evaluation.Networks // the latest few, which play the skilled rivals
	nodes    int64
}

// seriesLength is the games that one member of the league plays in a row.
const seriesLength = 4

// playSeries fills games with a series against one rival.
func (t *trainee) playSeries(ctx context.Context, games []game, rng *rand.Rand) error {
	rules, kind := randomContest(rng)
	rival := randomMember(kind, rng)
	for i := range games {
		g, result, err := t.play(ctx, rules, rival, rng)
		if err != nil {
			return err
		}
		if games[i] = g; result > 0 {
			rival.learnFromLoss(rng)
		}
	}
	return nil
}

// play returns a game, and its result for the expert.
func (t *trainee) play(ctx context.Context, rules split.Rules, rival member, rng *rand.Rand) (game, int, error) {
	g := game{Rules: rules.String(), Expert: rng.IntN(rules.Players), Rivals: rival.kind}
	p, err := split.Start(rules)
	if err == nil {
		p, err = t.layField(&p, g.Expert, rival, rng)
	}
	if err != nil {
		return game{}, 0, err
	}
	g.Start = p.String()

	seats := t.seats(&p, &g, rival)
	for !p.Over() && ctx.Err() == nil {
		next := seats[p.Turn()].choose(&p, budget.New(ctx, 0, 0), rng)
		if !g.isExpert(p.Turn()) {
			next = turn{Step: next.Step}
		}
		g.Turns = append(g.Turns, next)
		p.Advance(next.Step)
	}
	return g, p.Standing(g.Expert).Result, ctx.Err()
}

func (t *trainee) seats(p *split.Position, g *game, rival member) []seat {
	const exploration = 0.02
	table, seats := search.NewTransTable(1<<16), make([]seat, p.Players())
	for i := range seats {
		switch {
		case g.Rivals == evaluation.Equal && evaluation.Cramped(p):
			seats[i] = &explorer{limitedSeat: limitedSeat{t.soundSeat(table), t.nodes * 3 / 2}, share: exploration}
		case g.Rivals == evaluation.Equal: // with room and care they would only draw, and teach nothing
			seats[i] = &explorer{limitedSeat: limitedSeat{t.soundSeat(table), 1 + t.nodes/5}, share: 3 * exploration}
		case i == g.Expert:
			seats[i] = &explorer{limitedSeat: limitedSeat{t.trapper(evaluation.PointBelief(g.Rivals), table), t.nodes}, share: exploration}
		default:
			seats[i] = t.rival(rival, (i-g.Expert+len(seats))%len(seats), table)
		}
	}
	return seats
}

// pick returns one of the choices, each as likely as the others.
func pick[Choice any](rng *rand.Rand, choices ...Choice) Choice {
	return choices[rng.IntN(len(choices))]
}

// randomContest favours the rules that people play, and visits the others.
func randomContest(rng *rand.Rand) (split.Rules, evaluation.Kind) {
	r, rivals := split.Standard(), evaluation.Equal
	switch lot := rng.IntN(100); {
	case lot < 20:
		r.Tiles = pick(rng, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5)
		r.Players += rng.IntN(16) / 15
	case lot < 33:
		r.Tiles = pick(rng, 8, 8, 8, 8, 8, 8, 8, 7, 6)
		r.Players += rng.IntN(10) / 9
	case lot < 39:
		r.Players, r.Tiles = 3, pick(rng, 8, 8, 8, 8, 8, 8, 8, 6)
		rivals = pick(rng, evaluation.Greedy, evaluation.Greedy, evaluation.Shallow, evaluation.Shallow, evaluation.Shallow, randomKind(rng))
	default:
		rivals = randomKind(rng)
		if rng.IntN(30) == 0 {
			r.Tiles = 4 + rng.IntN(4)
		}
	}
	if r.Tiles == 4 && rng.IntN(4) == 0 {
		r.Tiebreak = split.TiebreakHerd
	}
	switch rng.IntN(200) {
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
		evaluation.Greedy: 2, evaluation.Shallow: 10, evaluation.AlphaBeta: 23, evaluation.MonteCarlo: 9,
		evaluation.Skilled: 6, evaluation.Defensive: 21, evaluation.Spreading: 13, evaluation.RuleBased: 5,
		evaluation.Tactical: 11,
	}
	kind := evaluation.Equal
	for lot := rng.IntN(100); lot >= 0; lot -= shares[kind] {
		kind++
	}
	return kind
}
