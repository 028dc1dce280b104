package split_test

import (
	"strings"
	"testing"

	"colony/core/split"
)

func TestMovesAreReadByNameOrByCoordinates(t *testing.T) {
	p, err := split.ParsePosition(split.Standard(), "players 2 turn 1 left 0 cells -1,0 0,0 1,0 0,1 stacks")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"A1-A3 x5": "-1,0>1,0:5", "a1 – a3 ×5": "-1,0>1,0:5", "-1,0>1,0:5": "-1,0>1,0:5", "b1": "@0,1",
		"Start B1": "@0,1",
		"A1-A4 x5": "no hex is named A4", "A1-A3": "how many pieces",
	} {
		move, err := p.Field().ParseMove(text)
		if err == nil && move.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q is read as %v, %v; want %q", text, move, err, want)
		}
	}
}
