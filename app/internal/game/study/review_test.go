package study

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
)

func analyser(tb testing.TB, nodes int64) Analyser {
	tb.Helper()
	settings, err := config.Load(config.Sources{})
	if err != nil {
		tb.Fatal(err)
	}
	return Analyser{Settings: settings, Nodes: nodes}
}

func reviewed(t *testing.T, a Analyser, game *play.Game) (remarks []Remark) {
	t.Helper()
	check(t, Reviewer{Analyser: a, Game: game}.Run(t.Context(), 0, func(r Remark) { remarks = append(remarks, r) }))
	return remarks
}

func sameVerdict(a, b Remark) bool {
	a.basis, b.basis = Finding{}, Finding{} // they hold the time taken
	return reflect.DeepEqual(a, b)
}

func TestAPlayerShutInAmongThreeIsBlamedAndGraphedAsLosing(t *testing.T) {
	// The hex 0,0 has two neighbours.
	game := newGame(t, "players=3 tiles=2 stack=6", "0,0+1,0+0,1+1,1", "2,0+3,0+2,1+3,1", "0,2+1,2+0,3+1,3",
		"2,2+3,2+2,3+3,3",
		"4,0+5,0+4,1+5,1", "4,2+5,2+4,3+5,3", "@0,0", "@1,0", "@0,1")
	playAtRandom(t, game, rand.New(rand.NewPCG(1, 1)), 30)
	remarks := reviewed(t, analyser(t, 20_000), game)
	if remarks[6].Grade() < Mistake {
		t.Errorf("of the fatal start it says %+v", remarks[6])
	}
	for _, r := range remarks[9:] {
		if r.Lead > -1 {
			t.Errorf("shut in, the player has %+v", r)
		}
	}
}

func TestAHintIsTheReviewsBestMoveAndNeverOneThatItBlames(t *testing.T) {
	game, a := newGame(t, "tiles=3"), analyser(t, 2000)
	playAtRandom(t, game, rand.New(rand.NewPCG(2, 2)), 14)
	for n, remark := range reviewed(t, a, game)[:game.Len()] {
		hint, err := a.Judge(t.Context(), *game.At(n), nil)
		check(t, err)
		if hint.Best[0].Move != remark.Better || remark.Lost > 0 && remark.Better == game.Move(n) {
			t.Errorf("move %d: the hint is %v, and the review says %+v", n, hint.Best[0].Move, remark)
		}
	}
}

func TestAReviewFindsTheMoveThatLostHexes(t *testing.T) {
	// A piece on 0,1 would have shut the computer in.
	game := onTwoTiles(t, "stack=4", "@1,0", "@0,0", "1,0>3,0:1")
	playAtRandom(t, game, rand.New(rand.NewPCG(1, 1)), 10)
	var remarks []Remark
	reviewer := Reviewer{Analyser: analyser(t, 0), Game: game}
	check(t, reviewer.Run(t.Context(), 0, func(r Remark) { remarks = append(remarks, r) }))

	if last := remarks[len(remarks)-1]; len(remarks) != game.Len()+1 ||
		int(last.Lead) != game.Position().Standing(0).Lead {
		t.Fatalf("%d moves gave the remarks %+v", game.Len(), remarks)
	}
	if slip := remarks[4]; slip.Index != 4 || !slip.Proven || slip.Grade() == Sound ||
		slip.Better.To.String() != "0,1" {
		t.Errorf("of the losing move it says %+v", slip)
	}

	resumed := slices.Clone(remarks[:4])
	check(t, reviewer.Run(t.Context(), 4, func(r Remark) { resumed = append(resumed, r) }))
	if !slices.EqualFunc(resumed, remarks, sameVerdict) {
		t.Errorf("resumed, it gave %+v", resumed)
	}
}
