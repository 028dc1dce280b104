package player

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// forecast is an unproven estimate in a game, and how the game ended for the mover: 0 won, 1 drawn, 2 lost.
type forecast struct {
	prospect, left float64
	outcome        int
}

// BenchmarkCalibration plays the analysis against itself, and prints how often its chances came true and
// the models that fit best. Run it once, with -benchtime 1x.
func BenchmarkCalibration(b *testing.B) {
	for seed := uint64(5000); b.Loop(); {
		var all [gameClasses][]forecast
		for _, set := range []struct {
			rules string
			games int
		}{{"tiles=8", 200}, {"tiles=4", 550}, {"players=3 tiles=5", 110}} {
			for range set.games {
				seed++
				class, forecasts := selfPlay(b, set.rules, seed)
				all[class] = append(all[class], forecasts...)
			}
		}
		printCalibration(all)
		for class, name := range []string{"roomyGame", "crampedGame", "crowdedGame"} {
			m := fit(wdlModels[class], all[class])
			fmt.Printf("%s: {%.2f, [2]float64{%.2f, %.2f}, [2]float64{%.2f, %.2f}},\n", name, m.bias, m.margin[0], m.margin[1], m.scale[0], m.scale[1])
		}
	}
}

// selfPlay begins with up to ten random moves, so that not every game is level.
func selfPlay(b *testing.B, settings string, seed uint64) (class int, forecasts []forecast) {
	b.Helper()
	const nodes = 3000
	rng := rand.New(rand.NewPCG(seed, 13))
	p, pl := dealtPosition(b, settings, seed, rng.IntN(11)), analyst(b)
	var movers []int
	for !p.Over() {
		reports, err := pl.Analyse(b.Context(), p, Limits{Nodes: nodes}, 1)
		if err != nil {
			b.Fatal(err)
		}
		if !reports[0].Proven {
			forecasts, movers = append(forecasts, forecast{prospect: reports[0].Prospect, left: shareLeft(&p)}), append(movers, p.Turn())
		}
		p.Advance(p.StepOf(reports[0].Move))
	}
	for i, seat := range movers {
		forecasts[i].outcome = 1 - p.Standing(seat).Result
	}
	return classOf(&p), forecasts
}

func printCalibration(all [gameClasses][]forecast) {
	var tenths [10][3]struct{ count, stated, happened float64 }
	for class, forecasts := range all {
		for _, f := range forecasts {
			for outcome, chance := range wdlModels[class].predict(f.prospect, f.left) {
				t := &tenths[int(10*chance)][outcome]
				if t.count, t.stated = t.count+1, t.stated+chance; outcome == f.outcome {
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
func fit(m wdlModel, forecasts []forecast) wdlModel {
	likelihood := func() (sum float64) {
		if slices.Min(slices.Concat(m.margin[:], m.scale[:])) < 0.02 {
			return math.Inf(-1)
		}
		for _, f := range forecasts {
			sum += math.Log(m.predict(f.prospect, f.left)[f.outcome])
		}
		return sum
	}
	for best, step := likelihood(), 0.16; step >= 0.01; {
		before := best
		for _, value := range []*float64{&m.bias, &m.margin[0], &m.margin[1], &m.scale[0], &m.scale[1]} {
			for _, change := range []float64{step, -step} {
				*value += change
				if tried := likelihood(); tried > best {
					best = tried
				} else {
					*value -= change
				}
			}
		}
		if best == before {
			step /= 2
		}
	}
	return m
}
