package tune

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/core/split"
)

// styleSpread is how much each weight of a habit varies in the family of styles. The family holds
// round fields, arms, combs, zigzags, rings and chains of pockets.
var styleSpread = layout.Habit{
	layout.Contact: 2, layout.Neck: 3, layout.Reach: 3, layout.Jump: 1.5, layout.Crowding: 1, layout.Holes: 4, layout.Line: 1.2,
}

// mutate returns a style near the given one. At a distance of 1 it may be any of the family.
func mutate(s layout.Style, distance float64, rng *rand.Rand) layout.Style {
	for f, spread := range styleSpread {
		both, trend := distance*spread*rng.NormFloat64(), distance*spread*rng.NormFloat64()/2
		s.First[f], s.Last[f] = s.First[f]+both-trend, s.Last[f]+both+trend
	}
	return s
}

// layField returns a field for a training game. The expert explores the family of styles, or lays
// much as the planner would: in a fitted style, and better than that by the field network.
func (t *trainee) layField(start *split.Position, expert int, rival member, rng *rand.Rand) (best split.Position, err error) {
	styles := layout.Styles{rival.style, rival.style, rival.style, rival.style}
	tries, fitted := pick(rng, 1, 1, 4, 12), &t.networks.Styles
	switch lot := rng.IntN(20); {
	case rival.kind == evaluation.Equal && evaluation.Cramped(start):
		styles[expert], tries = pick(rng, rivalStyle(rival.kind, rng), layout.Always(layout.Round()), mutate(fitted[rival.kind], 0.25, rng)), 1
	case lot < 3:
		styles[expert] = randomStyle(rng)
	case lot < 5 || start.Players() > 2 && lot < 14:
		styles[expert] = mutate(layout.Always(layout.Round()), 0.1, rng)
	case lot < 8 || rival.kind == evaluation.Equal:
		styles[expert] = mutate(pick(rng, fitted[:]...), 0.2, rng)
	default:
		styles[expert] = mutate(fitted[rival.kind], 0.15, rng)
	}
	if rival.kind == evaluation.Equal {
		tries = 1
	}
	roller, bestValue := layout.NewRoller(start), math.Inf(-1)
	e := evaluation.Evaluator{Networks: t.networks, Rivals: evaluation.PointBelief(rival.kind)}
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

func randomStyle(rng *rand.Rand) layout.Style {
	return mutate(layout.Always(layout.Habit{layout.Reach: 2, layout.Holes: -2}), 1, rng)
}

// fitStyle improves a kind's style by one generation of an evolution strategy. The style, its mutants and
// some quite different ones are rated by the field network, by sequential halving. Against equals the field
// is a small one.
func fitStyle(ctx context.Context, n *evaluation.Networks, kind evaluation.Kind, rollouts int, rng *rand.Rand) layout.Style {
	const contenders = 16
	type contender struct {
		layout.Style
		value float64
	}
	all := []contender{{Style: n.Styles[kind]}, {Style: pick(rng, n.Styles[:]...)}, {Style: layout.Always(layout.Round())}, {Style: randomStyle(rng)}}
	for len(all) < contenders {
		all = append(all, contender{Style: bounded(mutate(n.Styles[kind], pick(rng, 0.2, 0.4), rng))})
	}

	rules := split.Standard()
	if kind == evaluation.Equal {
		rules.Tiles = split.Classic().Tiles
	}
	start, _ := split.Start(rules) // they are valid
	roller, e := layout.NewRoller(&start), evaluation.Evaluator{Networks: n, Rivals: evaluation.PointBelief(kind)}
	for stages := bits.Len(contenders) - 1; len(all) > 1 && ctx.Err() == nil; all = all[:len(all)/2] {
		for i := range 1 + rollouts/stages/len(all) {
			seed, seat, rival := rng.Uint64(), i%2, rivalStyle(kind, rng)
			for j := range all {
				styles := layout.Styles{rival, rival}
				styles[seat] = all[j].Style
				if field, err := roller.Finish(&styles, rand.New(rand.NewPCG(seed, 0))); err == nil {
					all[j].value += e.FieldValue(&field, seat)
				}
			}
		}
		slices.SortStableFunc(all, func(a, b contender) int { return cmp.Compare(b.value, a.value) })
	}
	return bounded(all[0].Style)
}

// bounded rounds a style's weights and limits them. Only the ratios of large ones matter, and mutations
// must stay able to change those.
func bounded(s layout.Style) layout.Style {
	const largest = 3
	for f, spread := range styleSpread {
		for _, w := range []*float64{&s.First[f], &s.Last[f]} {
			*w = hundredths(max(-largest*spread, min(largest*spread, *w)))
		}
	}
	return s
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
