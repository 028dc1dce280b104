package train

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/opponent"
	"colony/ai/player"
	"colony/core/split"
)

func TestTheSeedDecidesTheResultOnAnyNumberOfThreads(t *testing.T) {
	train := func(seed uint64, threads int) []byte {
		s := NewSession(player.DefaultSettings().Weights, 100, seed)
		games, err := s.Play(t.Context(), 12, threads)
		if err != nil {
			t.Fatal(err)
		}
		trained, err := s.FitNetworks(t.Context(), 2500, threads)
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Append(games, trained.Files)
	}
	if first := train(1, 1); !bytes.Equal(first, train(1, 3)) || bytes.Equal(first, train(2, 3)) {
		t.Error("one seed must repeat its result, and another must not")
	}
}

func TestUntrainedNetworksLearnWhatHoldsInOtherGames(t *testing.T) {
	s := NewSession(player.DefaultSettings().Weights, 100, 1)
	s.Forget()
	for range 300 { // against the kind that is quickest to play and to predict
		g, _, err := s.play(t.Context(), split.Standard(), s.league.Member(evaluation.RuleBased, s.rng), s.newTree(),
			s.rng)
		if err := cmp.Or(err, s.learn(&g)); err != nil {
			t.Fatal(err)
		}
	}
	predict := func(e *example, answer float32) float64 { return eval.Prospect(e.score(&s.weights) + float64(answer)) }
	before := Training{
		Miss: typicalMiss(s.networks.Value, s.roomy.played.heldOut, predict),
		Hit:  typicalHit(s.networks, s.rivalMoves.heldOut),
		FieldMiss: typicalMiss(s.networks.Field, s.fields.heldOut, func(_ *example, answer float32) float64 {
			return float64(answer)
		}),
	}
	after, err := s.FitNetworks(t.Context(), 300_000, 2)
	if err != nil || after.Miss > 0.9*before.Miss || after.FieldMiss > 0.9*before.FieldMiss ||
		after.Hit < 1.2*before.Hit {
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
	if len(d.heldOut) == 0 || slices.ContainsFunc(d.heldOut,
		func(field uint64) bool { return slices.Contains(d.training, field) }) {
		t.Errorf("held out: %v", d.heldOut)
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
	if err := reader.Read(strings.NewReader(saved)); err != nil || size(reader) != size(writer) ||
		size(reader)[1] == 0 {
		t.Errorf("%v examples and siblings of %v, %v", size(reader), size(writer), err)
	}
	for damaged, want := range map[string]string{
		string(games) + "{]": "line 3",
		strings.Replace(string(games), `"version":2`, `"version":3`,
			1): "line 1: the game has version 3",
		strings.Replace(string(games), `"steps":[`, `"steps":[[9,9,0],`,
			1): "line 1: a game has an illegal move",
		strings.Replace(string(games), `"siblings":[`, `"siblings":[[9,9,0,0,0],`,
			1): "line 1: a game has an illegal move",
		strings.Replace(string(games), `"siblings":[`, `"siblings":[[9,9,0,0,99],`,
			1): "line 1: a game has an illegal move",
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

func TestAnArchiveOfEveryVersionTrains(t *testing.T) {
	for _, name := range []string{"version1.jsonl", "version2.jsonl"} {
		archive, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		s := NewSession(player.DefaultSettings().Weights, 1, 1)
		if err = s.Read(bytes.NewReader(archive)); err != nil || s.games != 8 {
			t.Errorf("%s: %d games, %v", name, s.games, err)
		}
		trained, err := s.FitNetworks(t.Context(), 2000, 1)
		if err != nil || bytes.Equal(evaluation.BuiltIn().Files()[evaluation.PolicyFile],
			trained.Files[evaluation.PolicyFile]) {
			t.Errorf("%s taught the policy nothing: %v", name, err)
		}
	}
}

func TestTheGamesOfAStoppedRoundAreReturned(t *testing.T) {
	ctx := &endsAfter{Context: t.Context(), asks: 200}
	s := NewSession(player.DefaultSettings().Weights, 30, 1)
	games, err := s.Play(ctx, 100, 1)
	if lines := bytes.Count(games, []byte("\n")); !errors.Is(err, context.Canceled) || lines == 0 ||
		lines != s.Games() {
		t.Errorf("%d lines for %d games, %v", lines, s.Games(), err)
	}
}

// endsAfter is a context that is cancelled once it has been asked so often.
type endsAfter struct {
	context.Context
	asks int
}

func (c *endsAfter) Err() error {
	c.asks--
	if c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestADefenderLearnsToDenyWins(t *testing.T) {
	s := NewSession(player.DefaultSettings().Weights, 60, 1)
	wins := func(kind evaluation.Kind, games int) (points int) {
		for seed := range uint64(games) {
			rng := rand.New(rand.NewPCG(seed, uint64(kind)))
			g, result, err := s.play(t.Context(), split.Standard(), s.league.Member(kind, rng), s.newTree(), rng)
			if err := cmp.Or(err, s.learn(&g)); err != nil {
				t.Fatal(err)
			}
			points += max(0, result)
		}
		return points
	}
	s.league.Defenders = []*neural.Network{neural.Random(evaluation.Rows, s.rng)}
	wins(evaluation.Defensive, 400)
	before := wins(evaluation.Skilled, 100)
	s.league.Defenders[0] = s.fitDefender(t.Context(), 1e6, s.rng)
	if after := wins(evaluation.Skilled, 100); after > before-10 {
		t.Errorf("the expert won %d games of 100 against an untrained defender, and %d against a trained one", before,
			after)
	}
}

func TestFittingFindsHowRationalARivalIs(t *testing.T) {
	const want = 3
	g, rng := observedGame{kind: evaluation.Reading}, rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		choice, chances := make(opponent.Choice, 4), make([]float32, 4)
		for i := range choice {
			choice[i].Value = rng.Float32()
			chances[i] = -want * choice[i].Value
		}
		neural.Softmax(chances)
		played := opponent.Draw(chances, rng)
		choice[0], choice[played] = choice[played], choice[0]
		g.steps = append(g.steps, choice)
	}
	if got := fitRationality(0, g.kind, [][]observedGame{{g}}); math.Abs(float64(got-want)) > 0.3 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFittingRaisesTheRateOfSwitchingForRivalsWhoSwitch(t *testing.T) {
	fitted := func(kinds ...evaluation.Kind) float64 {
		var games []observedGame
		for _, kind := range kinds {
			choice := make(opponent.Choice, 4)
			choice[0].Logits[kind] = 3
			games = append(games, observedGame{kind: kind, steps: slices.Repeat([]opponent.Choice{choice}, 8)})
		}
		f := evaluation.Untrained(rand.New(rand.NewPCG(1, 1))).Fitted
		for range 4 {
			fitRates(&f, [][]observedGame{games})
		}
		return f.Steps.Switch
	}
	if steady, changing := fitted(1, 1, 1, 1), fitted(1, 2, 3, 4); changing < 2*steady {
		t.Errorf("the rates are %v for a steady rival and %v for one who changes", steady, changing)
	}
}
