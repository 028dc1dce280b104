package evaluation

import (
	"fmt"
	"testing"

	"colony/ai/internal/testgames"
)

func BenchmarkFeatures(b *testing.B) {
	for players := 2; players <= 3; players++ {
		positions := testgames.Positions(b, fmt.Sprint("players=", players), 60)
		var e Evaluator
		b.Run(fmt.Sprint(players, " seats, visible"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				e.Visible(&positions[i/4%len(positions)], 0)
			}
		})
		b.Run(fmt.Sprint(players, " seats, with intuition"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				e.Features(&positions[i/4%len(positions)], 0)
			}
		})
	}
}
