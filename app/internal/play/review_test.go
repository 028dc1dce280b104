package play

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestAReviewFindsTheMoveThatLostHexes(t *testing.T) {
	// A piece on 0,1 would have shut the computer in.
	game := onTwoTiles(t, "stack=4", "@1,0", "@0,0", "1,0>3,0:1")
	playAtRandom(t, game, rand.New(rand.NewPCG(1, 1)), 10)
	var remarks []Remark
	reviewer := Reviewer{Engine: realEngine(t, nil), Game: game, PerMove: 10 * time.Second} // each is solved at once
	check(t, reviewer.Run(t.Context(), nil, func(r Remark) { remarks = append(remarks, r) }))

	if last := remarks[len(remarks)-1]; len(remarks) != game.Len()-1 || int(last.Lead) != game.Position().Standing(0).Lead {
		t.Fatalf("%d moves gave the remarks %+v", game.Len(), remarks)
	}
	if slip := remarks[2]; slip.Index != 4 || slip.Grade() == Sound || slip.Better.To.String() != "0,1" {
		t.Errorf("of the losing move it says %+v", slip)
	}

	resumed := slices.Clone(remarks[:2])
	check(t, reviewer.Run(t.Context(), resumed, func(r Remark) { resumed = append(resumed, r) }))
	if len(resumed) != len(remarks) || resumed[2].Index != 4 {
		t.Errorf("resumed, it gave %+v", resumed)
	}
}
