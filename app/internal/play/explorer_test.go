package play

import (
	"os"
	"strings"
	"testing"

	"colony/core/hex"
	"colony/core/split"
)

func moveOf(t *testing.T, text string) split.Move {
	t.Helper()
	move, err := split.ParseMove(text)
	check(t, err)
	return move
}

func TestVersion2KeepsItsStartAndVariations(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.colony")
	check(t, err)
	text := strings.ReplaceAll(string(data), "\r", "")
	game, err := Parse("g", []byte(strings.Replace(text, "1,0>1,1:1", "A2-B2 x1", 1)))
	if check(t, err); game.Text() != text || game.Len() != 1 {
		t.Fatalf("it is read as\n%s", game.Text())
	}
	check(t, game.Play(moveOf(t, "0,0>0,1:1")))
	if want := "variation 1\n0,0>0,1:2\n1,0>1,1:1\nend"; !strings.Contains(game.Text(), want) {
		t.Errorf("playing on has spoilt a variation:\n%s", game.Text())
	}
	for _, c := range [][3]string{
		{"variation 2", "variation 3", "g:16: the number of moves before a variation"},
		{"1,0>0,1:1", "1,0>0,1:9", "g:14: illegal move"},
		{"0,0:2:4", "9,9:2:4", "g:3: position: stack at 9,9"},
		{"start players 2", "start players 3", "the position is for 3 players"},
	} {
		if _, err := Parse("g", []byte(strings.Replace(text, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c[1], err)
		}
	}
}

func TestTriedMovesAreKeptOnceAndPreviewsAreNot(t *testing.T) {
	game := onTwoTiles(t, "stack=4", "@1,0", "@0,0", "1,0>3,0:1")
	e := NewExplorer(game)
	for range 2 {
		e.Go(3)
		check(t, e.Try(moveOf(t, "@0,0")))
		check(t, e.Try(moveOf(t, "1,0>0,1:1")))
		check(t, e.Try(moveOf(t, "1,0>3,0:1")))
		if e.Return(); e.Line != game || e.Shown != 4 {
			t.Fatalf("it returned to position %d", e.Shown)
		}
	}
	check(t, e.Preview(moveOf(t, "1,0>1,1:2")))
	if !strings.HasSuffix(game.Text(), "1,0>3,0:1\nvariation 4\n1,0>0,1:1\n1,0>3,0:1\nend\n") || e.InGame() {
		t.Fatalf("the game is\n%s", game.Text())
	}
	check(t, e.Enter(game.Variations[0]))
	if e.Delete(); !strings.HasPrefix(game.Text(), "colony game 1") {
		t.Errorf("after deleting, the game is\n%s", game.Text())
	}
}

func TestAnImpossiblePositionGetsItsReason(t *testing.T) {
	stack := func(q, seat, pieces int) split.Stack {
		return split.Stack{At: hex.Hex{Q: q}, Seat: seat, Pieces: pieces}
	}
	for want, stacks := range map[string][]split.Stack{
		"too many pieces":     {stack(0, 0, 9), stack(1, 0, 9), stack(3, 1, 2)},
		"player 2 has no":     {stack(0, 0, 2), stack(1, 0, 2)},
		"Player 2 must place": {stack(0, 0, 2)},
		"Nobody can":          {stack(0, 0, 1), stack(3, 1, 1)},
		"1 is to move, but":   {stack(0, 0, 1), stack(3, 1, 2)},
	} {
		a := Arrangement{Rules: split.Standard(), Hexes: []hex.Hex{{}, {Q: 1}, {Q: 2}, {Q: 3}}, Stacks: stacks}
		if _, err := a.Position(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", stacks, err, want)
		}
	}
}

func TestATilesReasonCanBeCounted(t *testing.T) {
	game := onTwoTiles(t, "tiles=3", "0,2+1,2+0,3+1,3", "-2,0+-1,0+-2,1+-1,1")
	for tile, want := range map[string]string{
		"4,-2+5,-2+4,-1+5,-1": "It makes a pocket of 4 hexes behind a neck. Its player places first.",
		"2,2+3,2+2,3+3,3":     "It shares 6 edges with the field, and lies in no pocket. Its player places first.",
	} {
		after, err := game.Position().Play(moveOf(t, tile))
		if check(t, err); tileReason(game.Position(), &after, moveOf(t, tile)) != want {
			t.Errorf("%s: %s", tile, tileReason(game.Position(), &after, moveOf(t, tile)))
		}
	}
	if got := Trait(game.Position(), moveOf(t, "4,-2+5,-2+4,-1+5,-1")); got != "pocket of 4" {
		t.Error(got)
	}
	ring, err := ReadPosition(split.Standard(), `"players 2 turn 1 left 0 cells 1,0 0,1 -1,1 -1,0 0,-1 1,-1 stacks"`)
	if check(t, err); holes(ring.Field()) != 1 || holes(game.Position().Field()) != 0 {
		t.Error("the holes are miscounted")
	}
}
