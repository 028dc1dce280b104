package tune

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/testgames"
	"colony/ai/player"
	"colony/core/split"
)

func TestTheSeedDecidesTheResultOnAnyNumberOfThreads(t *testing.T) {
	train := func(seed uint64, threads int) []byte {
		s := NewSession(player.DefaultSettings().Weights, 100, seed)
		games, err := s.Play(t.Context(), 6, threads)
		if err != nil {
			t.Fatal(err)
		}
		trained, err := s.FitNetworks(t.Context(), 2500, threads)
		if err != nil {
			t.Fatal(err)
		}
		return slices.Concat(games, trained.Intuition, trained.Appeal, trained.Files[evaluation.FieldFile], trained.Files[evaluation.FittedFile])
	}
	if first := train(1, 1); !bytes.Equal(first, train(1, 3)) || bytes.Equal(first, train(2, 3)) {
		t.Error("one seed must repeat its result, and another must not")
	}
}

func TestUntrainedNetworksLearnWhatHoldsInOtherGames(t *testing.T) {
	s := NewSession(player.DefaultSettings().Weights, 100, 1)
	s.Forget()
	for range 300 { // against the kind that is quickest to play and to predict
		g, _, err := s.play(t.Context(), split.Standard(), randomMember(evaluation.RuleBased, s.rng), s.rng)
		if err := cmp.Or(err, s.learn(&g)); err != nil {
			t.Fatal(err)
		}
	}
	predict := func(e *example, answer float32) float64 { return eval.Prospect(e.score(&s.weights) + float64(answer)) }
	before := Training{
		Miss: typicalMiss(s.networks.Value, s.roomy.played.heldOut, predict), Hit: typicalHit(s.networks, s.rivalMoves.heldOut),
		FieldMiss: typicalMiss(s.networks.Field, s.fields.heldOut, func(_ *example, answer float32) float64 { return float64(answer) }),
	}
	after, err := s.FitNetworks(t.Context(), 300_000, 2)
	if err != nil || after.Miss > 0.9*before.Miss || after.FieldMiss > 0.9*before.FieldMiss || after.Hit < 1.2*before.Hit {
		t.Errorf("the misses went from %v and %v to %v and %v, and the hit from %v to %v: %v",
			before.Miss, before.FieldMiss, after.Miss, after.FieldMiss, before.Hit, after.Hit, err)
	}
}

func TestAGameThatWasPlayedTwiceIsNeverOnBothSides(t *testing.T) {
	d := dataset[uint64]{most: 1000}
	for range 2 {
		for field := range uint64(100) {
			d.add(field, field)
		}
	}
	if len(d.heldOut) == 0 || slices.ContainsFunc(d.heldOut, func(field uint64) bool { return slices.Contains(d.training, field) }) {
		t.Errorf("held out: %v", d.heldOut)
	}
}

func TestMonteCarloFindsTheOnlyWin(t *testing.T) {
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
	size := func(s *Session) [2]int {
		return [2]int{s.roomy.played.added + s.cramped.played.added, s.roomy.siblings.added + s.cramped.siblings.added}
	}
	if err != nil {
		t.Fatal(err)
	}
	saved := "\ufeff" + strings.ReplaceAll(string(games), "\n", "\r\n\r\n")
	if err := reader.Read(strings.NewReader(saved)); err != nil || size(reader) != size(writer) || size(reader)[1] == 0 {
		t.Errorf("%v examples and siblings of %v, %v", size(reader), size(writer), err)
	}
	for damaged, want := range map[string]string{
		string(games) + "{]": "line 3",
		strings.Replace(string(games), `"version":1`, `"version":2`, 1):                "line 1: the game has version 2",
		strings.Replace(string(games), `"steps":[`, `"steps":[[9,9,0],`, 1):            "line 1: a game has an illegal move",
		strings.Replace(string(games), `"siblings":[`, `"siblings":[[9,9,0,0,0],`, 1):  "line 1: a game has an illegal move",
		strings.Replace(string(games), `"siblings":[`, `"siblings":[[9,9,0,0,99],`, 1): "line 1: a game has an illegal move",
	} {
		if err := reader.Read(strings.NewReader(damaged)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATornLineSpoilsNothing(t *testing.T) {
	games, err := NewSession(player.DefaultSettings().Weights, 100, 1).Play(t.Context(), 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	for cut := 1; cut < len(games)-1; cut += 7 {
		s, torn := NewSession(eval.Weights{}, 1, 1), string(games[:cut])
		err := s.Read(strings.NewReader(string(games) + torn + "\n" + string(games) + torn))
		if read := s.games; err != nil || read != 2 {
			t.Fatalf("cut at %d: %d games, %v", cut, read, err)
		}
	}
}

func TestAnArchiveOfVersion1IsRead(t *testing.T) {
	archive, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	s := NewSession(eval.Weights{}, 1, 1)
	err = s.Read(bytes.NewReader(archive))
	if read := s.games; err != nil || read != 8 {
		t.Errorf("%d games, %v", read, err)
	}
}

func TestARivalThatAdaptsLosesLessAfterItsLosses(t *testing.T) {
	expert := trainee{weights: player.DefaultSettings().Weights, networks: evaluation.BuiltIn(), nodes: 60}
	var wins [2]int
	for losses := range wins {
		for seed := range uint64(60) {
			rng := rand.New(rand.NewPCG(seed, 1))
			rival := member{kind: evaluation.Greedy, seed: seed, care: 1, adapts: true}
			for range 3 * losses {
				rival.learnFromLoss(rng)
			}
			_, result, err := expert.play(t.Context(), split.Standard(), rival, rng)
			if err != nil {
				t.Fatal(err)
			}
			wins[losses] += result
		}
	}
	if wins[1] > wins[0]-10 {
		t.Errorf("the expert scored %d against fresh rivals, and %d against those who had lost three games", wins[0], wins[1])
	}
}
