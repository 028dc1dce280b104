package experiment

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"colony/ai/match"
)

// TuningGames is the default length of a tuning.
const TuningGames = 1200

// The constants of SPSA. Distances are shares of a parameter's range.
const (
	// roundsPerStep is fixed, so that the result does not depend on the number of jobs.
	roundsPerStep = 4
	firstProbe    = 0.2
	firstGain     = 0.03
	// Spall's exponents, by which the two shrink.
	probeDecay = 0.101
	gainDecay  = 0.602
)

// Tune searches for the best values of a script's parameters, by simultaneous perturbation
// stochastic approximation. Each step moves every parameter up or down at random, plays that script
// against its mirror image, and goes towards the winner. Progress, if not nil, is told the games
// played and the values so far. If the context ends, Tune returns those values with its error.
func (t Trial) Tune(ctx context.Context, s *Subject, progress func(games int, values []float64)) ([]float64, error) {
	if len(s.Params) == 0 {
		return nil, fmt.Errorf(
			`%s has no parameter to tune: declare one, such as local edge = param("edge", 0.3, 0, 1)`,
			s.program.Source().Name)
	}
	at, rng := make([]float64, len(s.Params)), rand.New(rand.NewPCG(t.Seed, 0))
	for i, p := range s.Params {
		at[i] = (p.Value - p.Least) / (p.Most - p.Least)
	}
	step := t
	step.Games = roundsPerStep * t.Rules.Players
	steps := max(1, t.Games/step.Games)
	for k := range steps {
		probe := firstProbe / math.Pow(float64(k+1), probeDecay)
		gain := firstGain / math.Pow(1+float64(k)/(1+float64(steps)/10), gainDecay)
		signs := make([]float64, len(at))
		for i := range signs {
			signs[i] = float64(2*rng.IntN(2) - 1)
		}
		step.Seed = uint64(rng.Uint32())
		lead, err := step.compare(ctx, s, moved(at, signs, probe), moved(at, signs, -probe))
		if err != nil {
			return s.valuesAt(at), err
		}
		at = moved(at, signs, gain*lead/probe)
		if progress != nil {
			progress((k+1)*step.Games, s.valuesAt(at))
		}
	}
	return s.valuesAt(at), nil
}

// compare returns how far the score of the first values is above an even one.
func (t Trial) compare(ctx context.Context, s *Subject, first, second []float64) (float64, error) {
	us, ourErr := s.With(s.valuesAt(first))
	them, theirErr := s.With(s.valuesAt(second))
	if err := cmp.Or(ourErr, theirErr); err != nil {
		return 0, err
	}
	tally, err := match.Run(ctx, t.match(us.Scripted, them.Scripted, s.Dealt()), nil)
	return tally.Score() - 1/float64(t.Rules.Players), err
}

func moved(at, signs []float64, distance float64) []float64 {
	to := make([]float64, len(at))
	for i := range at {
		to[i] = max(0, min(at[i]+distance*signs[i], 1))
	}
	return to
}

// valuesAt turns shares of the ranges into values.
func (s *Subject) valuesAt(shares []float64) []float64 {
	values := make([]float64, len(shares))
	for i, p := range s.Params {
		values[i] = Round(p.Least+shares[i]*(p.Most-p.Least), p.Least, p.Most)
	}
	return values
}

// Round returns a value of a range with no more digits than tell a few hundred places in it apart.
func Round(value, least, most float64) float64 {
	decimals := max(0, 2-int(math.Floor(math.Log10((most-least)/1.01))))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64) // it was a number
	return max(least, min(rounded, most)) + 0                                           // the 0 turns -0 into 0
}
