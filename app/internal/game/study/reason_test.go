package study

import (
	"math/rand/v2"
	"slices"
	"testing"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/core/split"
)

func TestReasonsStateWhatAMoveDoes(t *testing.T) {
	const field = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 stacks "
	for _, c := range []struct{ stacks, move, want string }{
		{"", "@1,0", "From here the stack can go 4 ways."},
		{"0,0:2:5", "@1,0", "From here the stack can go 3 ways. It takes a way out from a rival's stack."},
		{"0,0:2:5 0,1:1:1 4,0:1:3", "4,0>1,0:1", "It shuts in 4 pieces of a rival."},
		{"0,0:2:5 2,0:1:3", "2,0>2,1:1", "It fences off 4 hexes from all rivals."},
		{"0,0:2:1 2,0:1:3", "2,0>2,1:1", "No rival can get in the way now. This fills the most hexes."},
		{"0,0:1:6 4,1:2:3", "0,0>4,0:4", "It gets 4 pieces out before the way closes."},
	} {
		position, err := split.ParsePosition(split.Standard(), field+c.stacks)
		check(t, err)
		move, err := split.ParseMove(c.move)
		check(t, err)
		if got := Reason(&position, player.Report{Move: move, Exact: true}); got != c.want {
			t.Errorf("%s with %s: %q, want %q", c.move, c.stacks, got, c.want)
		}
	}
}

func TestAHintIsALegalMoveWithItsReason(t *testing.T) {
	p := onTwoTiles(t, "stack=4", "@1,0", "@0,0").Position()
	advice, err := analyser(t, 0).Advise(t.Context(), *p)
	if err != nil || p.Check(advice.Move) != nil || !advice.Proven || advice.Reason != Reason(p, advice.Report) {
		t.Errorf("%+v, %v", advice, err)
	}
}

func TestATilesReasonCanBeCounted(t *testing.T) {
	game := onTwoTiles(t, "tiles=3", "0,2+1,2+0,3+1,3", "-2,0+-1,0+-2,1+-1,1")
	for tile, want := range map[string]string{
		"4,-2+5,-2+4,-1+5,-1": "It makes a pocket of 4 hexes behind a neck. Its player places first.",
		"2,2+3,2+2,3+3,3":     "It fills a gap, and keeps the field round. Its player places first.",
	} {
		after, err := game.Position().Play(moveOf(t, tile))
		check(t, err)
		if tileReason(game.Position(), &after, moveOf(t, tile)) != want {
			t.Errorf("%s: %s", tile, tileReason(game.Position(), &after, moveOf(t, tile)))
		}
	}
	tiles := []split.Move{moveOf(t, "4,-2+5,-2+4,-1+5,-1"), moveOf(t, "2,2+3,2+2,3+3,3")}
	got := Captions(game.Position(), tiles)
	if !slices.Equal(got, []string{"top right: pocket of 4", "bottom right: fills a gap"}) {
		t.Error(got)
	}
	ring, err := play.ReadPosition(split.Standard(),
		`"players 2 turn 1 left 0 cells 1,0 0,1 -1,1 -1,0 0,-1 1,-1 stacks"`)
	check(t, err)
	if holes(ring.Field()) != 1 || holes(game.Position().Field()) != 0 {
		t.Error("the holes are miscounted")
	}
}

func TestCaptionsTellTilesApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for laid := range 15 {
		game := newGame(t, "")
		playAtRandom(t, game, random, laid)
		moves := game.Position().Moves()
		for range 20 {
			first := random.IntN(len(moves) - 2) // neighbours in the list lie close together
			got := Captions(game.Position(), moves[first:first+3])
			if got[0] == got[1] || got[1] == got[2] || got[0] == got[2] {
				t.Errorf("%v are %q", moves[first:first+3], got)
			}
		}
	}
}
