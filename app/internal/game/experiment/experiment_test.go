package experiment

import (
	"math"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"colony/ai/match"
	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/core/lua"
	"colony/core/split"
)

func load(t *testing.T, text string) *Subject {
	t.Helper()
	cfg, _ := config.Load(config.Sources{})
	s, err := Load(cfg, lua.Source{Name: "test.lua", Text: text}, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// opening returns the first positions of a dealt game, from the first placement on.
func opening(t *testing.T) (game []split.Position) {
	t.Helper()
	p, err := player.Deal(split.Standard(), 1)
	for i := 0; i < 6 && err == nil; i++ {
		game = append(game, p)
		moves := p.Moves()
		p, err = p.Play(moves[len(moves)/3])
	}
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestTheTermsExplainTheScore(t *testing.T) {
	s := load(t, "weights.mobility = 3 function bonus() return 5 end")
	c, err := s.Explain(t.Context(), opening(t)[2], player.Limits{Depth: 1}, 3)
	if err != nil || len(c.Terms) != 3 {
		t.Fatal(c, err)
	}
	for i, terms := range c.Terms {
		byName := map[string]Term{}
		for _, term := range terms {
			byName[term.Name] = term
		}
		if math.Abs(byName[ScriptTerm].Hexes()-5) > 1e-9 || byName["mobility"].Weight != 3 ||
			math.Abs(c.Candidates[i].Score) < 20 && math.Abs(byName[SearchTerm].Hexes()) > 0.02 {
			t.Errorf("%+v has the terms %v", c.Candidates[i], terms)
		}
	}
}

func TestTheTermsComeFromTheNetworksThatPlay(t *testing.T) {
	// It has the value network's inputs.
	other, err := os.ReadFile("../../../../ai/internal/evaluation/trained/reranker.bin")
	if err != nil {
		t.Fatal(err)
	}
	s := load(t, "weights.mobility = 0")
	if s.Scripted.Networks, err = player.LoadNetworks(fstest.MapFS{"intuition.bin": {Data: other}}); err != nil {
		t.Fatal(err)
	}
	c, err := s.Explain(t.Context(), opening(t)[2], player.Limits{Depth: 1}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if rest := c.Terms[0][len(c.Terms[0])-1]; rest.Name != SearchTerm || math.Abs(rest.Hexes()) > 0.02 {
		t.Errorf("the terms leave %+v unexplained", rest)
	}
}

func TestOnlyAScriptThatMattersDiffers(t *testing.T) {
	for text, differs := range map[string]bool{
		"weights.hexes = weights.hexes": false, "function seat_bonus() return 5 end": false,
		"function seat_bonus(p, seat) return 9 * p:contacts(seat, 'edge', 9) end": true,
	} {
		if at, err := load(t, text).FindDifference(t.Context(), opening(t), player.Limits{Depth: 2}, 3); err != nil ||
			at >= 0 != differs {
			t.Errorf("%s: %d, %v", text, at, err)
		}
	}
}

func TestTuningLeavesABadValueWithAnyNumberOfJobs(t *testing.T) {
	// Below zero the script wants its stacks shut in.
	s := load(t, "weights.intuition = 0 weights.spare = param('spare', -0.2, -2, 2)")
	trial := NewTrial(1, 1)
	trial.Games, trial.Nodes = 64, 100
	one, err := trial.Tune(t.Context(), s, nil)
	trial.Jobs = 3
	three, _ := trial.Tune(t.Context(), s, nil)
	if err != nil || one[0] < 0 || !slices.Equal(one, three) {
		t.Errorf("one job finds %v and three %v: %v", one, three, err)
	}
}

func TestATrialTellsAWeakScript(t *testing.T) {
	trial := NewTrial(1, 1)
	trial.Games, trial.Nodes = 20, 100
	r, err := trial.Play(t.Context(), load(t, "function choose(_, moves) return moves[1] end"), nil)
	if err != nil || trial.Summarise(r).Verdict() != -1 || r.Dealt || len(r.Games) != 20 {
		t.Fatalf("%v, %v", r.Tally, err)
	}
	if game, err := Replay(r.Rules, r.Dealt, r.Games[1]); err != nil ||
		game.Position().Standing(1) != r.Games[1].Standing {
		t.Errorf("the second game does not replay: %v", err)
	}
}

func TestTheVerdictClaimsNoMoreThanIsKnown(t *testing.T) {
	for want, tally := range map[int]match.Tally{
		1: {Wins: 70, Losses: 30}, -1: {Wins: 30, Losses: 70}, 0: {Wins: 7, Losses: 3},
	} {
		r := Result{Tally: tally, Rules: split.Standard()}
		for n := range tally.Games() { // both games of a round end alike, as far as they can
			r.Games = append(r.Games, match.Game{Number: n, Standing: split.Standing{Result: -1}})
			if n < tally.Wins {
				r.Games[n].Standing.Result = 1
			}
		}
		if got := NewTrial(1, 1).Summarise(r).Verdict(); got != want {
			t.Errorf("%v has the verdict %d", tally, got)
		}
	}
}

func TestAFieldThatFavoursASeatAddsNoDoubt(t *testing.T) {
	r := Result{Tally: match.Tally{Wins: 50, Losses: 50}, Rules: split.Standard()}
	for n := range 100 {
		r.Games = append(r.Games, match.Game{Number: n, Standing: split.Standing{Result: 1 - n%2*2}})
	}
	if s := NewTrial(1, 1).Summarise(r); s.Low < 0.47 || s.High > 0.53 || s.Low >= 0.5 {
		t.Errorf("the interval is %v to %v", s.Low, s.High)
	}
}
