package train

import (
	"context"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/league"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// game is a finished game from the first placement on.
type game struct {
	Rules, Start string
	Expert       int             // its seat; among equals all are experts
	Rivals       evaluation.Kind // of the other seats
	Rematch      bool            // the rival is that of the game before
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

// trainee is all that plays the games of a round.
type trainee struct {
	weights  eval.Weights
	networks *evaluation.Networks
	league   league.League
	nodes    int64
}

// seriesLength is the games that one member of the league plays in a row.
const seriesLength = 4

// series is the games against one member of the league.
type series struct {
	games []game
	// last is the member as it ended, which has lost so many of the games that it has played in that form.
	last           league.Member
	losses, played int
}

// playSeries plays so many games against one rival. With an error, the series holds those that were finished.
func (t *trainee) playSeries(ctx context.Context, count int, rng *rand.Rand) (series, error) {
	rules, kind := randomContest(rng)
	s, tree := series{last: t.league.Member(kind, rng)}, t.newTree()
	for len(s.games) < count {
		g, result, err := t.play(ctx, rules, s.last, tree, rng)
		if err != nil {
			return s, err
		}
		g.Rematch = len(s.games) > 0
		s.games = append(s.games, g)
		if rules == split.Standard() {
			s.played++
		}
		if result <= 0 {
			continue
		}
		s.losses++
		if next := t.league.AfterLoss(s.last, rng); next != s.last {
			s.last, s.losses, s.played = next, 0, 0
		}
	}
	return s, nil
}

// play returns a game, and its result for the expert.
func (t *trainee) play(
	ctx context.Context, rules split.Rules, member league.Member, tree *expectimax.Tree, rng *rand.Rand,
) (game, int, error) {
	g := game{Rules: rules.String(), Expert: rng.IntN(rules.Players), Rivals: member.Kind}
	p, err := split.Start(rules)
	if err == nil {
		p, err = t.layField(&p, g.Expert, member, rng)
	}
	if err != nil {
		return game{}, 0, err
	}
	g.Start = p.String()

	e, rivals := t.expertFor(&p, g.Rivals, tree, rng), make([]league.Rival, p.Players())
	for seat := range rivals {
		if !g.isExpert(seat) {
			rivals[seat] = t.league.Seat(member, (seat-g.Expert+len(rivals))%len(rivals), t.networks)
		}
	}
	for !p.Over() && ctx.Err() == nil {
		var next turn
		if g.isExpert(p.Turn()) {
			next = e.choose(ctx, &p, rng)
		} else {
			next.Step = rivals[p.Turn()].Choose(&p, rng)
		}
		g.Turns = append(g.Turns, next)
		p.Advance(next.Step)
	}
	return g, p.Standing(g.Expert).Result, ctx.Err()
}

func (t *trainee) expertFor(p *split.Position, rivals evaluation.Kind, tree *expectimax.Tree, rng *rand.Rand) *expert {
	e := &expert{tree: tree, evaluator: evaluation.Evaluator{Networks: t.networks}, nodes: t.nodes, exploration: 0.015}
	predictions := opponent.Everyone(evaluation.PointBelief(rivals))
	e.game = expectimax.Game{Players: p.Players(), Rivals: predictions, Salt: rng.Uint64()}
	// With room and care they would only draw, and teach nothing.
	if rivals == evaluation.Equal && !evaluation.Cramped(p) {
		e.nodes, e.exploration = 1+t.nodes/4, 0.05
	}
	return e
}

// randomContest favours the rules that people play, and visits the others.
func randomContest(rng *rand.Rand) (split.Rules, evaluation.Kind) {
	r, rivals := split.Standard(), evaluation.Equal
	switch lot := rng.IntN(100); {
	case lot < 18:
		r.Tiles = league.Pick(rng, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5)
		r.Players += rng.IntN(16) / 15
	case lot < 27:
		r.Tiles = league.Pick(rng, 8, 8, 8, 8, 8, 8, 8, 7, 6)
		r.Players += rng.IntN(10) / 9
	case lot < 34:
		r.Players, r.Tiles = 3, league.Pick(rng, 8, 8, 8, 8, 8, 8, 8, 6)
		rivals = league.Pick(rng, evaluation.Greedy, evaluation.Shallow, evaluation.Shallow, evaluation.Defensive)
		if rng.IntN(8) == 0 {
			rivals = league.RandomKind(rng)
		}
	default:
		rivals = league.RandomKind(rng)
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
