package gauntlet

import (
	"math/rand/v2"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/layout"
	"colony/ai/internal/solve"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

// BenchmarkCorridors asks the solver which way of laying keeps a win possible against a rival who lays corridors. The
// fields are small, with the standard's two hexes a piece, and we start. Run it with -benchtime 1x.
func BenchmarkCorridors(b *testing.B) {
	const fields = 30
	answers := map[string]layout.Habit{
		"round": layout.Round(), "widen": {layout.Contact: 3, layout.Follow: -2},
		"lengthen": {layout.Contact: -3, layout.Reach: 3}, "branch": {layout.Contact: -3, layout.Reach: -2},
	}
	for name, habit := range answers {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var won, losing float64
				rng := rand.New(rand.NewPCG(1, 1))
				for range fields {
					share := mostLosingPlacements(b, layAgainstCorridors(b, habit, rng))
					losing += share
					if share == 1 {
						won++
					}
				}
				b.ReportMetric(100*won/fields, "%won")
				b.ReportMetric(100*losing/fields, "%losing-placements")
			}
		})
	}
}

func layAgainstCorridors(b *testing.B, habit layout.Habit, rng *rand.Rand) split.Position {
	b.Helper()
	r := rival{style: tunneller, rng: rng}
	p, err := split.Start(testgames.Rules(b, "tiles=3 stack=6"))
	for err == nil && p.Phase() == split.Building {
		if p.Turn() == 0 {
			p, err = p.Play(layout.ByHabit(&p, p.Moves(), habit, nil, rng))
		} else {
			p, err = p.Play(r.choose(&p))
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	return p
}

// mostLosingPlacements returns the share of the rival's placements that lose by force, after our best one.
func mostLosingPlacements(b *testing.B, p split.Position) (most float64) {
	b.Helper()
	solver := solve.New(1 << 20)
	for _, ours := range p.AppendSteps(nil) {
		after, losing := p, 0.0
		after.Advance(ours)
		replies := after.AppendSteps(nil)
		for _, reply := range replies {
			if v, _ := solver.Result(&after, reply, budget.New(b.Context(), 0, 0)); v.Result < 0 {
				losing++
			}
		}
		most = max(most, losing/float64(len(replies)))
	}
	return most
}
