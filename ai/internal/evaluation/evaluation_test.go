package evaluation

import (
	"maps"
	"math"
	"os"
	"slices"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/neural"
	"colony/ai/internal/testgames"
	"colony/core/hex"
	"colony/core/split"
)

// A row: player 1 has a pocket of two hexes behind its stack, and shares three with player 2.
//
//	. . 1:8 . . . 2:3
const row = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 6,0 stacks 2,0:1:8 6,0:2:3"

func TestFeaturesOfARow(t *testing.T) {
	p := testgames.Parse(t, row)
	want := eval.Features{
		eval.Spare: 5 - 2, eval.Territory: 3 - 1, eval.Crowded: 2 - 1, eval.Exposed: 3 - 2, eval.TwoExits: 5,
		eval.Threatened: -2, eval.Mobility: 2 - 1, eval.Height: (25 - 4) / 16.0, eval.Tempo: 1,
	}
	if got := new(Evaluator).Visible(&p, 0); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := FeatureMap(&p, 1, eval.Threatened), (map[hex.Hex]float64{{Q: 6}: 2}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestStacksInOnePocketShareItsRoom(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 9,9 stacks 0,0:1:3 3,0:1:3 9,9:2:5")
	if got := new(Evaluator).Visible(&p, 0); got[eval.Spare] != 2 || got[eval.Sealed] != 2 {
		t.Errorf("got %v", got)
	}
}

func TestVisibleFeaturesIgnoreHowTheBoardIsTurned(t *testing.T) {
	var e Evaluator
	for _, p := range testgames.Positions(t, "tiles=5", 4) {
		hexes, stacks := p.Field().Hexes(), p.Stacks()
		for i := range hexes {
			hexes[i] = hexes[i].Turned()
		}
		for i := range stacks {
			stacks[i].At = stacks[i].At.Turned()
		}
		turned, err := split.Arrange(p.Rules(), p.Turn(), 0, hexes, stacks)
		if err != nil {
			t.Fatal(err)
		}
		got, want := e.Visible(&turned, 0), e.Visible(&p, 1)
		for _, f := range []eval.Feature{
			eval.Hexes, eval.Spare, eval.Territory, eval.Crowded, eval.Sealed, eval.Mobility,
		} {
			if got[f] != -want[f] {
				t.Fatalf("%v is %v and %v in %v", f, got[f], -want[f], p)
			}
		}
	}
}

func TestTheNetworksAreAskedOnlyAboutRowsThatTheyHave(t *testing.T) {
	var e Evaluator
	for _, settings := range []string{
		"players=4 stack=32 slide=any", "players=3 tiles=1 stack=2", "tiles=4 tiebreak=herd",
	} {
		for _, p := range testgames.Positions(t, settings, 3) {
			if got := e.Features(&p, p.Turn())[eval.Intuition]; math.IsNaN(got) {
				t.Fatalf("NaN in %v", p)
			}
			checkRows(t, e.Input(p.Turn()), Rows)
			checkRows(t, e.MoveInput(&p, p.AppendSteps(nil)), moveRows)
		}
	}
}

func checkRows(t *testing.T, in neural.Input, rows uint16) {
	t.Helper()
	for len(in) > 0 {
		var item neural.Input
		item, in = in.Cut()
		if item[0]>>8 != neural.Dense && slices.Max(item[1:]) >= rows {
			t.Fatalf("the item %v has a row past %d", item, rows)
		}
	}
}

func TestASlideIsMeasuredAsThePositionAfterItIs(t *testing.T) {
	var before, after Evaluator
	for _, p := range testgames.Positions(t, "tiles=6", 3) {
		for _, step := range p.AppendSteps(nil) {
			if step.Pieces == 1 || int(step.Pieces) == p.Pieces(step.From)-1 {
				continue // a single piece has no land
			}
			next := p
			next.Advance(step)
			after.Visible(&next, 0)
			before.MoveInput(&p, []split.Step{step})
			m, own := &before.policy.encoder, &after.geometry.sides[p.Turn()]
			if got := m.threatsAfter(step.To); got != own.threats || m.slide.ownLand != own.territory.Len() {
				t.Fatalf("after %v in %v: threats %v and a land of %d, want %v and %d",
					p.MoveOf(step), p, got, m.slide.ownLand, own.threats, own.territory.Len())
			}
		}
	}
}

func TestCandidatesStandForEveryStepOnce(t *testing.T) {
	var e Evaluator
	for _, p := range testgames.Positions(t, "", 2) {
		groups, total := map[split.Step]bool{}, float32(0)
		for _, step := range p.AppendSteps(nil) {
			groups[SizeGroup(&p, step)] = true
		}
		for _, c := range e.Candidates(&p, new(Belief)) {
			total += c.Chance
			if !groups[SizeGroup(&p, c.Step)] {
				t.Fatalf("%v is illegal or has a twin in %v", p.MoveOf(c.Step), p)
			}
			delete(groups, SizeGroup(&p, c.Step))
		}
		if len(groups) > 0 || math.Abs(float64(total)-1) > 1e-4 {
			t.Fatalf("%d groups are left out and the chances add up to %v in %v", len(groups), total, p)
		}
	}
}

func TestAMixtureOfKindsAveragesTheirProbabilities(t *testing.T) {
	var e Evaluator
	p := testgames.Positions(t, "", 1)[6]
	chancesOf := func(b Belief) []float32 {
		_, chances := e.Chances(&p, &b)
		return slices.Clone(chances)
	}
	greedy, spreading := chancesOf(PointBelief(Greedy)), chancesOf(PointBelief(Spreading))
	for i, got := range chancesOf(Belief{Greedy: 0.25, Spreading: 0.75}) {
		if want := 0.25*greedy[i] + 0.75*spreading[i]; math.Abs(float64(got-want)) > 1e-6 {
			t.Errorf("step %d: got %v, want %v", i, got, want)
		}
	}
}

func TestANetworkOfVersion3GivesTheNewKindsSimilarOutputs(t *testing.T) {
	old, replaced, err := Load(os.DirFS("testdata/version1"), BuiltIn())
	if want := []string{ValueFile, CrampedFile, PolicyFile, RerankerFile, FittedFile}; err != nil ||
		!slices.Equal(replaced, want) {
		t.Fatalf("it replaced %v: %v", replaced, err)
	}
	p := testgames.Positions(t, "", 1)[0]
	value := func(kind Kind) float64 {
		return (&Evaluator{Networks: old, Rivals: PointBelief(kind)}).FieldValue(&p, 0)
	}
	const released = 0.42405 // what the release that wrote the file computed
	if math.Abs(value(Defensive)-released) > 1e-4 || value(Fencing) != value(Defensive) ||
		value(Reading) != value(AlphaBeta) {
		t.Errorf("got %v and %v, %v and %v", value(Defensive), value(Fencing), value(AlphaBeta), value(Reading))
	}
}

func TestBlindSpotsHideRowsButKeepEveryStack(t *testing.T) {
	var e Evaluator
	p := testgames.Positions(t, "", 1)[8]
	e.Visible(&p, 0)
	in := e.Input(0)
	items := func(in neural.Input) (count int) {
		for ; len(in) > 0; count++ {
			_, in = in.Cut()
		}
		return count
	}
	for spot := BlindToTerritory; spot < BlindToAll; spot <<= 1 {
		if seen := spot.AppendSeen(nil, in); len(seen) >= len(in)-1-2*len(amounts{}) || items(seen) != items(in)-1 {
			t.Errorf("blind spot %b leaves %v of %v", spot, seen, in)
		}
	}
}
