package analysis

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/wdl"
	"colony/ai/player"
)

// forecast is an unproven estimate in a game, and how the game ended for the mover: 0 won, 1 drawn, 2 lost.
type forecast struct {
	prospect, left float64
	outcome        int
}

var update = flag.Bool("update", false, "make BenchmarkCalibration write wdl.json")

// BenchmarkCalibration plays the analysis against itself. It fits the models to half of the games, and prints
// how often their chances came true in the others. Run it once, with -benchtime 1x.
func BenchmarkCalibration(b *testing.B) {
	rules := slices.Concat(
		slices.Repeat([]string{"tiles=8"}, 400), slices.Repeat([]string{"tiles=4"},
			800), slices.Repeat([]string{"players=3 tiles=5"}, 160))
	for b.Loop() {
		classes, games := make([]int, len(rules)), make([][]forecast, len(rules))
		budget.Share(runtime.GOMAXPROCS(0), len(rules), func(_, i int) {
			classes[i], games[i] = selfPlay(b, rules[i], uint64(i))
		})
		var halves [2][wdl.Classes][]forecast
		for i, class := range classes {
			halves[i%2][class] = append(halves[i%2][class], games[i]...)
		}
		var models [wdl.Classes]wdl.Model
		for class := range models {
			models[class] = fit(halves[0][class])
		}
		printCalibration(models, halves[1])
		data, err := json.MarshalIndent(models, "", "\t")
		if err == nil && *update {
			err = os.WriteFile("../internal/wdl/wdl.json", append(data, '\n'), 0o644)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

// selfPlay begins with up to ten random moves, so that not every game is level.
func selfPlay(b *testing.B, settings string, seed uint64) (class int, forecasts []forecast) {
	b.Helper()
	const nodes = 2000
	rng := rand.New(rand.NewPCG(seed, 13))
	p, pl := dealtPosition(b, settings, seed, rng.IntN(11)), analyst(b)
	var movers []int
	for !p.Over() {
		reports, err := Best(b.Context(), pl, p, player.Limits{Nodes: nodes}, 1)
		if err != nil {
			b.Error(err)
			return 0, nil
		}
		if !reports[0].Proven {
			forecasts, movers = append(forecasts,
				forecast{prospect: reports[0].Prospect, left: wdl.ShareLeft(&p)}), append(movers, p.Turn())
		}
		p.Advance(p.StepOf(reports[0].Move))
	}
	for i, seat := range movers {
		forecasts[i].outcome = 1 - p.Standing(seat).Result
	}
	return wdl.ClassOf(&p), forecasts
}

func printCalibration(models [wdl.Classes]wdl.Model, all [wdl.Classes][]forecast) {
	var tenths [10][3]struct{ count, stated, happened float64 }
	for class, forecasts := range all {
		for _, f := range forecasts {
			for outcome, chance := range models[class].Predict(f.prospect, f.left) {
				t := &tenths[int(10*chance)][outcome]
				t.count, t.stated = t.count+1, t.stated+chance
				if outcome == f.outcome {
					t.happened++
				}
			}
		}
	}
	fmt.Println("\n| Tenth | Win: stated, happened (positions) | Draw | Loss |")
	for i, tenth := range tenths {
		fmt.Printf("| %d–%d%% |", 10*i, 10*i+10)
		for _, t := range tenth {
			fmt.Printf(" %.0f, %.0f (%.0f) |", 100*t.stated/t.count, 100*t.happened/t.count, t.count)
		}
		fmt.Println()
	}
}

// fit maximises the likelihood by coordinate descent.
func fit(forecasts []forecast) wdl.Model {
	m := wdl.Model{Margin: [2]float64{0.5, 0.5}, Scale: [2]float64{0.2, 0.2}}
	likelihood := func() (sum float64) {
		if slices.Min(slices.Concat(m.Margin[:], m.Scale[:])) < 0.02 {
			return math.Inf(-1)
		}
		for _, f := range forecasts {
			sum += math.Log(m.Predict(f.prospect, f.left)[f.outcome])
		}
		return sum
	}
	for best, step := likelihood(), 0.16; step >= 0.01; {
		before := best
		for _, value := range []*float64{&m.Bias, &m.Margin[0], &m.Margin[1], &m.Scale[0], &m.Scale[1]} {
			for _, change := range []float64{step, -step} {
				old := *value
				*value = math.Round(100*(old+change)) / 100
				if tried := likelihood(); tried > best {
					best = tried
				} else {
					*value = old
				}
			}
		}
		if best == before {
			step /= 2
		}
	}
	return m
}
