package tune

import (
	"cmp"
	"context"
	"math"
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
func (t *trainee) layField(start *split.Position, g *game, rng *rand.Rand) (best split.Position, err error) {
	var styles layout.Styles
	for seat := range styles {
		styles[seat] = rivalStyle(rng)
	}
	tries := pick(rng, 1, 1, 3, 8)
	switch lot := rng.IntN(20); {
	case lot < 4 || t.networks.Styles[g.Rivals] == layout.Style{}:
		styles[g.Expert] = mutate(layout.Always(layout.Habit{layout.Reach: 2, layout.Holes: -2}), 1, rng)
	case lot < 5:
		styles[g.Expert] = mutate(layout.Always(layout.Round()), 0.2, rng)
	case lot < 9:
		styles[g.Expert] = mutate(pick(rng, t.networks.Styles[:]...), 0.25, rng)
	default:
		styles[g.Expert] = mutate(t.networks.Styles[g.Rivals], 0.25, rng)
	}
	roller, bestValue := layout.NewRoller(start), math.Inf(-1)
	e := evaluation.Evaluator{Networks: t.networks, Rivals: evaluation.PointBelief(g.Rivals)}
	for range tries {
		field, err := roller.Finish(&styles, rng)
		if err != nil {
			return field, err
		}
		if value := e.FieldValue(&field, g.Expert); value > bestValue {
			best, bestValue = field, value
		}
	}
	return best, nil
}

// fitStyle improves a kind's style by an evolution strategy: each generation moves to the mean of
// the mutants whose fields the field network rates highest. Against equals the field is a small one.
func fitStyle(ctx context.Context, n *evaluation.Networks, kind evaluation.Kind, effort float64, rng *rand.Rand) layout.Style {
	const generations, mutants, parents, largest = 8, 32, 6, 3
	rules := split.Standard()
	if kind == evaluation.Equal {
		rules.Tiles = split.Classic().Tiles
	}
	start, _ := split.Start(rules) // they are valid
	roller, e := layout.NewRoller(&start), evaluation.Evaluator{Networks: n, Rivals: evaluation.PointBelief(kind)}
	rate := func(style layout.Style, seed uint64) (total float64) {
		for i := range 1 + int(11*effort) {
			luck := rand.New(rand.NewPCG(seed, uint64(i)))
			styles, seat := layout.Styles{rivalStyle(luck), rivalStyle(luck)}, i%2
			styles[seat] = style
			if field, err := roller.Finish(&styles, luck); err == nil {
				total += e.FieldValue(&field, seat)
			}
		}
		return total
	}

	type mutant struct {
		layout.Style
		value float64
	}
	mean := n.Styles[kind]
	for generation := 0; generation < 1+int((generations-1)*effort) && ctx.Err() == nil; generation++ {
		var all [mutants]mutant
		seed := rng.Uint64()
		for i := range all {
			style := mutate(mean, 1/(1+0.3*float64(generation)), rng)
			all[i] = mutant{style, rate(style, seed)}
		}
		slices.SortStableFunc(all[:], func(a, b mutant) int { return cmp.Compare(b.value, a.value) })
		for f, spread := range styleSpread {
			first, last := 0.0, 0.0
			for _, m := range all[:parents] {
				first, last = first+m.First[f]/parents, last+m.Last[f]/parents
			}
			// Only the ratios of large weights matter, and mutations must stay able to change those.
			bound := func(w float64) float64 { return math.Round(100*max(-largest*spread, min(largest*spread, 0.9*w))) / 100 }
			mean.First[f], mean.Last[f] = bound(first), bound(last)
		}
	}
	return mean
}
