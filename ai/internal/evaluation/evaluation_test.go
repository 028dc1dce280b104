package evaluation

import (
	"maps"
	"math"
	"testing"

	"colony/ai/eval"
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
		eval.Spare: 5 - 2, eval.Ground: 3 - 1, eval.Crowded: 2 - 1, eval.Exposed: 3 - 2, eval.TwoExits: 5,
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
		for _, f := range []eval.Feature{eval.Hexes, eval.Spare, eval.Ground, eval.Crowded, eval.Sealed, eval.Mobility} {
			if got[f] != -want[f] {
				t.Fatalf("%v is %v and %v in %v", f, got[f], -want[f], p)
			}
		}
	}
}

func TestTheNetworkIsAskedOnlyAboutRowsThatItHas(t *testing.T) {
	var e Evaluator
	for _, settings := range []string{"players=4 stack=32 slide=any", "players=3 tiles=1 stack=2", "tiles=4 tiebreak=herd"} {
		for _, p := range testgames.Positions(t, settings, 3) {
			if got := e.Features(&p, p.Turn())[eval.Intuition]; math.IsNaN(got) {
				t.Fatalf("NaN in %v", p)
			}
			for in := e.Input(p.Turn()); len(in) > 0; in = in[1+in[0]&0xff:] {
				for _, row := range in[1 : 1+in[0]&0xff] {
					if row >= Rows {
						t.Fatalf("row %d in %v", row, p)
					}
				}
			}
		}
	}
}
