package tune

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/testgames"
	"colony/ai/player"
)

func TestTheSeedDecidesTheResultOnAnyNumberOfThreads(t *testing.T) {
	train := func(seed uint64, threads int) []byte {
		s := NewSession(player.DefaultSettings().Weights, 100, seed)
		games, err := s.Play(t.Context(), 6, threads)
		if err != nil {
			t.Fatal(err)
		}
		trained, err := s.FitNetworks(t.Context(), 4000, threads)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Concat(games, trained.Intuition, trained.Appeal)
	}
	if first := train(1, 1); !bytes.Equal(first, train(1, 3)) || bytes.Equal(first, train(2, 3)) {
		t.Error("one seed must repeat its result, and another must not")
	}
}

func TestBlankNetworksLearnTheRivalsMovesAndTheResults(t *testing.T) {
	s := NewSession(player.DefaultSettings().Weights, 100, 1)
	s.Forget()
	if _, err := s.Play(t.Context(), 60, 2); err != nil {
		t.Fatal(err)
	}
	s.examples, s.decisions = slices.Repeat(s.examples[:100], 20), slices.Repeat(s.decisions[:30], 20)
	before, _ := s.FitNetworks(t.Context(), 1, 2)
	after, err := s.FitNetworks(t.Context(), 100_000, 2)
	if err != nil || after.Miss > before.Miss/2 || after.Hit < 1.5*before.Hit {
		t.Errorf("the miss went from %v to %v, and the hit from %v to %v: %v", before.Miss, after.Miss, before.Hit, after.Hit, err)
	}
}

func TestTheSamplerFindsTheOnlyWin(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 stacks 1,0:1:2 4,0:2:2")
	step := (&mcts{exploration: 1}).choose(&p, budget.New(t.Context(), 0, 100), rand.New(rand.NewPCG(1, 1))).Step
	if got := p.MoveOf(step).String(); got != "1,0>3,0:1" {
		t.Errorf("got %v", got)
	}
}

func TestFittingFindsTheWeightsThatMadeTheResults(t *testing.T) {
	want := eval.Weights{eval.Hexes: 1, eval.Spare: 0.8, eval.Crowded: -0.3, eval.Tempo: 0.1}
	rng, examples := rand.New(rand.NewPCG(1, 1)), make([]example, 300)
	for i := range examples {
		for f := range examples[i].visible {
			examples[i].visible[f] = float32(rng.IntN(3) - 1)
		}
		examples[i].target = float32(eval.Prospect(examples[i].score(&want)))
	}
	got, _ := fitWeights(eval.Weights{eval.Hexes: 1}, examples)
	for f := range eval.FeatureCount {
		if math.Abs(got[f]-want[f]) > 0.01 {
			t.Errorf("%v: got %v, want %v", f, got[f], want[f])
		}
	}
}

func TestArchivesAreReadBackOrRefusedByLine(t *testing.T) {
	writer, reader := NewSession(player.DefaultSettings().Weights, 100, 1), NewSession(eval.Weights{}, 1, 1)
	games, err := writer.Play(t.Context(), 2, 1)
	if err != nil {
		t.Fatal(err)
	}
	saved := "\ufeff" + strings.ReplaceAll(string(games), "\n", "\r\n\r\n")
	if err := reader.Read(strings.NewReader(saved)); err != nil || len(reader.examples) != len(writer.examples) {
		t.Errorf("%d examples of %d, %v", len(reader.examples), len(writer.examples), err)
	}
	for damaged, want := range map[string]string{
		string(games) + "{": "line 3",
		strings.Replace(string(games), `"version":1`, `"version":2`, 1):     "line 1: the game has version 2",
		strings.Replace(string(games), `"steps":[`, `"steps":[[9,9,0],`, 1): "line 1: a game has an illegal move",
	} {
		if err := reader.Read(strings.NewReader(damaged)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
