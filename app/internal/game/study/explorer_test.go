package study

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTriedMovesAreKeptOnceAndPreviewsAreNot(t *testing.T) {
	game := onTwoTiles(t, "stack=4", "@1,0", "@0,0", "1,0>3,0:1")
	e := NewExplorer(game)
	for range 2 {
		e.Go(3)
		check(t, e.Try(moveOf(t, "@0,0")))
		check(t, e.Try(moveOf(t, "1,0>0,1:1")))
		check(t, e.Try(moveOf(t, "1,0>3,0:1")))
		e.Return()
		if e.Line != game || e.Shown != 4 {
			t.Fatalf("it returned to position %d", e.Shown)
		}
	}
	check(t, e.Preview(moveOf(t, "1,0>1,1:2")))
	if !strings.HasSuffix(game.Text(), "1,0>3,0:1\nvariation 4\n1,0>0,1:1\n1,0>3,0:1\nend\n") || e.InGame() {
		t.Fatalf("the game is\n%s", game.Text())
	}
	kept := game.Text()
	e.Show(e.Entries()[5])
	e.Delete()
	if strings.Contains(game.Text(), "variation") {
		t.Errorf("after deleting, the game is\n%s", game.Text())
	}
	e.Restore()
	if game.Text() != kept {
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
