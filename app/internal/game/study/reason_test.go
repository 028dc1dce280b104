package study

import (
	"testing"

	"colony/ai/player"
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
