package train

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/league"
	"colony/core/split"
)

// fittedStyle returns the address of the style against a kind that builds outward, or does not.
func fittedStyle(f *evaluation.Fitted, kind evaluation.Kind, outward bool) *layout.Style {
	if outward {
		return &f.Styles[kind][1]
	}
	return &f.Styles[kind][0]
}

func randomStyle(rng *rand.Rand) layout.Style {
	return layout.Always(layout.Habit{layout.Reach: 1, layout.Contact: 1, layout.Holes: -1}).Mutated(1, rng)
}

func (t *trainee) anyFittedStyle(rng *rand.Rand) layout.Style {
	return *fittedStyle(&t.networks.Fitted, league.RandomKind(rng), rng.IntN(2) == 0)
}

// layField returns a field for a training game. The expert explores the family of styles, or lays
// much as the planner would: in a fitted style, and better than that by the field network.
func (t *trainee) layField(
	start *split.Position, expert int, rival league.Member, rng *rand.Rand,
) (best split.Position, err error) {
	styles := layout.Styles{rival.Style, rival.Style, rival.Style, rival.Style}
	tries, round := league.Pick(rng, 1, 1, 4, 12), layout.Always(layout.Round())
	fitted := *fittedStyle(&t.networks.Fitted, rival.Kind, rival.Outward)
	switch lot := rng.IntN(20); {
	case rival.Kind == evaluation.Equal && evaluation.Cramped(start):
		styles[expert] = league.Pick(rng, t.league.Style(false, rng), round, fitted.Mutated(0.25, rng))
	case lot < 3:
		styles[expert] = randomStyle(rng)
	case lot < 5 || start.Players() > 2 && lot < 14:
		styles[expert] = round.Mutated(0.1, rng)
	case lot < 8 || rival.Kind == evaluation.Equal:
		styles[expert] = t.anyFittedStyle(rng).Mutated(0.2, rng)
	default:
		styles[expert] = fitted.Mutated(0.15, rng)
	}
	if rival.Kind == evaluation.Equal {
		tries = 1
	}
	roller, bestValue := layout.NewRoller(start), math.Inf(-1)
	e := evaluation.Evaluator{Networks: t.networks, Rivals: evaluation.PointBelief(rival.Kind)}
	for range tries {
		field, err := roller.Finish(&styles, rng)
		if err != nil || tries == 1 {
			return field, err
		}
		if value := e.FieldValue(&field, expert); value > bestValue {
			best, bestValue = field, value
		}
	}
	return best, nil
}

// styleContest is the setting in which a style of laying tiles is rated by the field network.
type styleContest struct {
	kind evaluation.Kind
	// other draws the style of the other seat.
	other func(rng *rand.Rand) layout.Style
	// defends says that the style is the rival's, and wants the value low.
	defends bool
}

// evolve improves a style by one generation of an evolution strategy. The style, its mutants and some quite different
// ones are compared by sequential halving. Against equals the field is a small one.
func (t *trainee) evolve(
	ctx context.Context, style layout.Style, c styleContest, rollouts int, rng *rand.Rand,
) layout.Style {
	const contenders = 16
	type contender struct {
		layout.Style
		value float64
	}
	all := []contender{
		{Style: style}, {Style: t.anyFittedStyle(rng)}, {Style: layout.Always(layout.Round())},
		{Style: randomStyle(rng)},
	}
	for len(all) < contenders {
		all = append(all, contender{Style: style.Mutated(league.Pick(rng, 0.2, 0.4), rng)})
	}

	rules := split.Standard()
	if c.kind == evaluation.Equal {
		rules.Tiles = split.Classic().Tiles
	}
	start, _ := split.Start(rules) // they are valid
	roller := layout.NewRoller(&start)
	e := evaluation.Evaluator{Networks: t.networks, Rivals: evaluation.PointBelief(c.kind)}
	for stages := bits.Len(contenders) - 1; len(all) > 1 && ctx.Err() == nil; all = all[:len(all)/2] {
		for i := range 1 + rollouts/stages/len(all) {
			seed, seat, other := rng.Uint64(), i%2, c.other(rng)
			for j := range all {
				styles := layout.Styles{other, other}
				styles[seat] = all[j].Style
				field, _ := roller.Finish(&styles, rand.New(rand.NewPCG(seed, 0))) // only a variant can fail
				if c.defends {
					all[j].value -= e.FieldValue(&field, 1-seat)
				} else {
					all[j].value += e.FieldValue(&field, seat)
				}
			}
		}
		slices.SortStableFunc(all, func(a, b contender) int { return cmp.Compare(b.value, a.value) })
	}
	return all[0].Style
}

// fitStyles improves the player's styles against each kind, and the league's against those.
func (s *Session) fitStyles(ctx context.Context, rollouts, threads int) {
	fitted, safest := s.networks.Fitted, s.league.Safest
	s.inParallel(threads, 2*evaluation.Kinds+1, func(job int, rng *rand.Rand) {
		kind, outward := evaluation.Kind(job/2), job%2 == 1
		if kind == evaluation.Kinds {
			players := func(*rand.Rand) layout.Style {
				return *fittedStyle(&s.networks.Fitted, evaluation.Reading, true)
			}
			safest = s.evolve(ctx, safest, styleContest{evaluation.Reading, players, true}, rollouts, rng)
			return
		}
		rivals := func(rng *rand.Rand) layout.Style { return s.league.Style(outward, rng) }
		style := fittedStyle(&fitted, kind, outward)
		*style = s.evolve(ctx, *style, styleContest{kind: kind, other: rivals}, rollouts, rng)
	})
	s.networks.Styles, s.league.Safest = fitted.Styles, safest
}
