package study

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/game/play"
	"colony/core/hex"
	"colony/core/split"
)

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
	kept := game.Text()
	e.Show(e.Entries()[5])
	if e.Delete(); strings.Contains(game.Text(), "variation") {
		t.Errorf("after deleting, the game is\n%s", game.Text())
	}
	if e.Restore(); game.Text() != kept {
		t.Errorf("after restoring, the game is\n%s", game.Text())
	}
}

func TestEntriesNestTheVariations(t *testing.T) {
	e := NewExplorer(onTwoTiles(t, "stack=4", "@1,0", "@3,1", "1,0>3,0:1"))
	for _, line := range [][]string{
		{"@2,1", "@0,0"}, {"@2,1", "@0,1"}, {"@0,0"}, {"@1,0", "@3,1", "1,0>3,0:1", "3,1>0,1:1"},
	} {
		e.Go(0)
		e.Go(2)
		for _, move := range line {
			check(t, e.Try(moveOf(t, move)))
		}
	}
	e.Go(2)
	check(t, e.Preview(moveOf(t, "@0,0"), moveOf(t, "@3,0")))
	var list []string
	for _, entry := range e.Entries()[2:] {
		list = append(list, fmt.Sprint(strings.Repeat(">", entry.Depth), entry.Number(), ".", entry.Move()))
		e.Show(entry)
		if shown := slices.DeleteFunc(e.Entries(), func(other Entry) bool { return !e.Shows(other) }); len(shown) != 1 {
			t.Errorf("after a tap on %v, %d moves are marked", entry.Move(), len(shown))
		}
	}
	const want = "3.@1,0 >3.@2,1 >4.@0,0 >>4.@0,1 >3.@0,0 >4.@3,0 4.@3,1 5.1,0>3,0:1 >6.3,1>0,1:1"
	if got := strings.Join(list, " "); got != want {
		t.Errorf("the list is %s", got)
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
		"2,2+3,2+2,3+3,3":     "It fills a gap, and keeps the field round. Its player places first.",
	} {
		after, err := game.Position().Play(moveOf(t, tile))
		if check(t, err); tileReason(game.Position(), &after, moveOf(t, tile)) != want {
			t.Errorf("%s: %s", tile, tileReason(game.Position(), &after, moveOf(t, tile)))
		}
	}
	tiles := []split.Move{moveOf(t, "4,-2+5,-2+4,-1+5,-1"), moveOf(t, "2,2+3,2+2,3+3,3")}
	got := Captions(game.Position(), tiles)
	if !slices.Equal(got, []string{"top right: pocket of 4", "bottom right: fills a gap"}) {
		t.Error(got)
	}
	ring, err := play.ReadPosition(split.Standard(), `"players 2 turn 1 left 0 cells 1,0 0,1 -1,1 -1,0 0,-1 1,-1 stacks"`)
	if check(t, err); holes(ring.Field()) != 1 || holes(game.Position().Field()) != 0 {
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
