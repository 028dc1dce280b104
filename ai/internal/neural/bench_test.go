package neural

import (
	"math/rand/v2"
	"testing"
)

// The input is about the mean of a game for two: two stacks a side of 17 rows each, and 13 rows for the whole.
func BenchmarkEvaluate(b *testing.B) {
	const tableRows = 50
	rng := rand.New(rand.NewPCG(1, 1))
	n := Random(tableRows, rng)
	var in Input
	for _, item := range []struct{ pool, rows int }{{0, 17}, {0, 17}, {1, 17}, {1, 17}, {Whole, 13}} {
		in = append(in, Header(item.pool, item.rows))
		for range item.rows {
			in = append(in, uint16(rng.IntN(tableRows)))
		}
	}
	for b.Loop() {
		n.EvaluateOne(in, 0)
	}
}
