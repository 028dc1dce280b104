package play

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/lua"
	"colony/core/split"
)

func TestEveryMoveIsSavedAtOnce(t *testing.T) {
	for players := split.MinPlayers; players <= split.MaxPlayers; players++ {
		b := newBench(t, newGame(t, fmt.Sprintf("players=%d tiles=2 stack=5", players)), realEngine(t, nil))
		for !b.Game.Position().Over() {
			if b.Waiting() {
				b.playFirst()
			} else {
				b.next()()
			}
			saved, err := Latest(b.shelf)
			check(t, err)
			if saved.Position().String() != b.Game.Position().String() {
				t.Fatalf("saved %s, but the game is at %s", saved.Position(), b.Game.Position())
			}
		}
	}
}

func TestAMoveFoundBeforeAnUndoOrAPauseNeverLands(t *testing.T) {
	for name, c := range map[string]struct {
		interrupt func(*bench)
		moves     int
	}{
		"undo":                 {func(b *bench) { b.Undo() }, 0},
		"undo and another try": {func(b *bench) { b.Undo(); b.playFirst() }, 1},
		"undo and redo":        {func(b *bench) { b.Undo(); b.Redo() }, 1},
		"pause":                {func(b *bench) { b.SetPaused(true) }, 1},
	} {
		b := newBench(t, newGame(t, ""), firstMover{})
		b.playFirst()
		stale := b.next() // found and posted, but not yet run
		c.interrupt(b)
		stale()
		if b.Game.Len() != c.moves || b.Failure != nil {
			t.Errorf("%s: %d moves stand, want %d; failure %v", name, b.Game.Len(), c.moves, b.Failure)
		}
		b.SetPaused(false)
		b.wait()
		if b.Game.Len() != 2*c.moves {
			t.Errorf("%s: the game went on to %d moves, want %d", name, b.Game.Len(), 2*c.moves)
		}
	}
}

func TestTheGameGoesOnWhenAPlayerMustPass(t *testing.T) {
	// The person's stack in the corner has two neighbours, and the computer takes both.
	game := onTwoTiles(t, "stack=6", "@0,0", "@1,0", "0,0>0,1:1", "1,0>1,1:1")
	if why := game.WhySkipped(game.Len()); why != "You are skipped: every stack is shut in." {
		t.Errorf("the person is told %q", why)
	}
	b := newBench(t, game, firstMover{})
	b.wait()
	if !game.Position().Over() || !strings.HasPrefix(game.Result(), "Computer wins") {
		t.Fatalf("the game stopped at %s", game.Position())
	}
	end := game.Len()
	b.Undo()
	if game.Len() != 4 || !b.Waiting() || !game.Helped {
		t.Errorf("undo went to move %d; helped is %v", game.Len(), game.Helped)
	}
	b.Redo()
	if game.Len() != end {
		t.Errorf("redo went to move %d, want %d", game.Len(), end)
	}
}

func TestABadMoveChangesNothing(t *testing.T) {
	b := newBench(t, onTwoTiles(t, "", "@0,0", "@3,1"), firstMover{})
	before := b.Game.Text()
	move, _ := split.ParseMove("0,0>2,0:3")
	if err := b.Play(move); !errors.Is(err, split.ErrPath) || b.Game.Text() != before {
		t.Errorf("got %v and\n%s", err, b.Game.Text())
	}
}

func TestAFailedScriptStopsTheGameUntilTheUserDecides(t *testing.T) {
	folder := store.FolderAt("")
	check(t, folder.Write("scripts/mine.lua",
		[]byte("-- Fails.\nfunction choose(position, moves)\n  error('no idea')\nend\n")))
	game := newGame(t, "")
	game.Opponent.Script = "mine"
	b := newBench(t, game, realEngine(t, folder))
	b.playFirst()
	for range 2 {
		b.wait()
		if failure, ok := errors.AsType[*lua.Error](b.Failure); !ok || failure.Line != 3 || game.Len() != 1 ||
			game.Opponent.Script != "mine" {
			t.Fatalf("after %d moves the failure is %v", game.Len(), b.Failure)
		}
		b.Retry()
	}
	b.UseBuiltIn()
	b.wait()
	if b.Failure != nil || game.Len() != 2 {
		t.Errorf("after %d moves the failure is %v", game.Len(), b.Failure)
	}
}

func TestAFailedVariantKeepsTheGame(t *testing.T) {
	for script, movesKept := range map[string]int{
		"function allow_split(position, move)\n  error('always')\nend":                         3,
		"function allow_split(position, move)\n  return move.pieces < 9 or error('late')\nend": 4,
		"function score(position, seat)\n  error('at once')\nend":                              0,
	} {
		failVariant(t, script, movesKept)
	}
}

func failVariant(t *testing.T, script string, movesKept int) {
	t.Helper()
	program, err := lua.Compile(lua.Source{Name: "odd.lua", Text: script})
	check(t, err)
	variant, err := program.Variant()
	check(t, err)
	setup := newGame(t, "tiles=1").Setup
	setup.Rules.Variant = variant
	game, err := NewGame(setup)
	check(t, err)
	b := newBench(t, game, firstMover{})
	for b.Waiting() {
		_ = b.Play(game.Position().Moves()[0]) // a failure shows in b.Failure
		b.wait()
	}
	if b.Failure == nil || !strings.Contains(b.Failure.Error(), "odd.lua:2") || game.Len() != movesKept {
		t.Fatalf("after %d moves the failure is %v", game.Len(), b.Failure)
	}
	b.UseBuiltIn()
	b.wait()
	if !b.Waiting() || game.Len() < movesKept || game.Rules.Variant != nil {
		t.Errorf("after %d moves the failure is %v", game.Len(), b.Failure)
	}
	if items := b.shelf.List(shelf.Games); movesKept > 0 {
		if old, err := items[len(items)-1].Load(); err != nil || !strings.Contains(string(old.Data), "odd.lua") {
			t.Errorf("the game under the variant is gone: %q, %v", old.Data, err)
		}
	}
}

func TestTilesAreLaidForThePersonAndNoMore(t *testing.T) {
	b := newBench(t, newGame(t, ""), firstMover{})
	b.LayTiles()
	b.wait()
	if b.Game.Position().Phase() != split.Placing || !b.Waiting() || b.Game.Helped {
		t.Errorf("it stopped at %s; helped is %v", b.Game.Position(), b.Game.Helped)
	}
}

func TestADealtFieldCannotBeUndone(t *testing.T) {
	setup := newGame(t, "").Setup
	setup.Dealt = true
	game, err := NewGame(setup)
	check(t, err)
	if game.Position().Field().Len() != 64 || game.CanUndo() {
		t.Errorf("dealt %s; undo is %v", game.Position(), game.CanUndo())
	}
}

func TestAHintGivesItsReasonAndAProvenGameCanBeFinished(t *testing.T) {
	b := newBench(t, onTwoTiles(t, "stack=4", "@3,1", "@0,0", "3,1>3,0:1", "0,0>2,0:1"), realEngine(t, nil))
	b.Hint()
	b.wait()
	if b.Advice == nil || b.Game.Position().Check(b.Advice.Move) != nil || b.Advice.Reason == "" || !b.Game.Helped ||
		b.Settled == nil {
		t.Fatalf("advice %+v, settled %+v, helped %v", b.Advice, b.Settled, b.Game.Helped)
	}
	promised := int(b.Settled.Prospect)
	b.Finish()
	b.wait()
	if !b.Game.Position().Over() || b.Game.Position().Standing(0).Result != promised {
		t.Errorf("promised %d, and ended at %s", promised, b.Game.Position())
	}
}
