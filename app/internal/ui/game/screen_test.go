package game

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
	"colony/core/hex"
	"colony/core/split"
)

// tapMove makes a move of the given kind by taps alone.
func tapMove(t *testing.T, w *uitest.Window, g *screen, move split.Move) {
	t.Helper()
	switch move.Phase {
	case split.Building:
		for range 3 {
			if !g.Draft.Ready() || g.Draft.TileOver(move.Tile[1]) != move {
				w.Tap("Turn")
			}
		}
		tapHex(w, move.Tile[1])
		if g.Draft != nil && g.Draft.Ready() {
			w.Tap("Lay")
		}
	case split.Placing:
		tapHex(w, move.To)
		w.Tap("Start here")
	default:
		tapHex(w, move.From)
		tapHex(w, move.To)
		for g.Draft.Move().Pieces < move.Pieces {
			w.Tap("More pieces")
		}
		for g.Draft.Move().Pieces > move.Pieces {
			w.Tap("Fewer pieces")
		}
		stack, _ := g.position().StackAt(move.From)
		expect(t, w, fmt.Sprintf("Keep %d, send %d", stack.Pieces-move.Pieces, move.Pieces))
		w.CheckFit()
		w.Tap("Go")
		if made := g.game.Move(g.game.Len() - 1); made != move {
			t.Fatalf("the taps for %s made %s", move, made)
		}
	}
}

func TestAWholeGameByTaps(t *testing.T) {
	for i, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
		w, players := uitest.New(t, size), 2+i
		w.ChangeSettings(func(s *config.Settings) { s.Play.Level = 3 })
		w.Push(Chooser(w.Shell))
		w.Tap(fmt.Sprint(players))
		w.Tap("Rules")
		w.Tap("Classic")
		w.CheckFit()
		w.Tap("Done")
		w.CheckFit()
		w.Tap("Start")
		g, random := playing(t, w), rand.New(rand.NewPCG(uint64(i), 0))
		for awaitTurn(w, g); !g.game.Position().Over(); awaitTurn(w, g) {
			legal := g.position().Moves()
			tapMove(t, w, g, legal[random.IntN(len(legal))])
		}
		expect(t, w, g.game.Result())
		if remembered := w.Config.Settings().Play; remembered.Rules != "classic" || len(remembered.Seats) != players ||
			g.position().Field().Len() != 16*players {
			t.Errorf("played %s and remembered %+v", g.position(), remembered)
		}
	}
}

func TestTheLessonByKeysTeachesEachPhase(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	w.Push(Chooser(w.Shell))
	Learn(w.Shell)
	g, step := playing(t, w), 1
	for awaitTurn(w, g); !g.game.Position().Over(); awaitTurn(w, g) {
		if w.Says(fmt.Sprintf("Step %d of 3", step)) {
			step++
		}
		for _, key := range []string{"R", "Space", "BackSpace", "Down", "Up", "Return"} {
			w.Press(key)
		}
	}
	expect(t, w, "That is the whole game!")
	if step < 3 {
		t.Errorf("the lesson stopped at step %d", step)
	}
}

func TestASlipOfTheFingerCostsNothing(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "", "@0,0", "@3,1")
	tapHex(w, hex.Hex{Q: 3, R: 1})
	expect(t, w, "First pick a stack of your own.")
	for _, h := range []hex.Hex{{}, {R: 1}, {Q: 3}, {Q: 2}} {
		tapHex(w, h)
	}
	expect(t, w, "Pieces slide in a straight line")
	if draft := g.board.Scene().Draft; draft == nil || draft.String() != "0,0>3,0:2" {
		t.Errorf("the board shows the draft %v", draft)
	}
	w.Back()
	w.Back()
	expect(t, w, "Pick a stack")
	if g.game.Len() != 4 {
		t.Errorf("%d moves stand", g.game.Len())
	}
}

func TestUndoWhileTheComputerThinks(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "")
	engine := heldEngine{make(chan struct{})}
	g.table.Engine = engine
	tapMove(t, w, g, split.Place(hex.Hex{}))
	expect(t, w, "Computer is thinking")
	w.Tap("Undo")
	engine.release <- struct{}{}
	tapMove(t, w, g, split.Place(hex.Hex{Q: 3}))
	close(engine.release)
	awaitTurn(w, g)
	if g.game.Len() != 4 || g.game.Move(3).String() != "@0,0" || len(g.board.Scene().Trail) != 1 {
		t.Errorf("the game is\n%s", g.game.Text())
	}
}

func TestASkippedPlayerIsToldWhyAndTheGameEnds(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	open(t, w, "", "@0,0", "@1,0", "0,0>0,1:1", "1,0>1,1:1")
	expect(t, w, "You are skipped: every stack is shut in.")
	w.Until("the game ends", func() bool { return w.Says("Computer wins") })
}

func TestNothingThinksInTheBackgroundOrAfterANewGame(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	old := open(t, w, "", "@0,0")
	w.SetPaused(true)
	if old.table.Thinking() {
		t.Error("the computer thinks in the background")
	}
	w.SetPaused(false)
	if !old.table.Thinking() {
		t.Error("the computer did not go on")
	}
	g := open(t, w, "", "@3,0")
	awaitTurn(w, g)
	if saved, err := play.Latest(w.Shelf); err != nil || saved.Text() != g.game.Text() || old.game.Len() != 3 {
		t.Errorf("the old game went on to move %d; saved %v, %v", old.game.Len(), saved, err)
	}
}

func TestBrowsingAndHints(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	g := open(t, w, "", "@1,0", "@0,0")
	w.Press("Left")
	expect(t, w, "Move 3 of 4")
	if len(g.board.Scene().Position.String()) >= len(g.game.Position().String()) {
		t.Errorf("the board shows %s", g.board.Scene().Position)
	}
	w.Tap("4. Start A1")
	w.Tap("Territory")
	w.Tap("Hint")
	w.Until("the hint comes", func() bool { return w.Says("It shuts in 3 pieces of a rival.") })
	if g.board.Scene().Territory[0].Empty() {
		t.Error("no territory is shown")
	}
	w.Back()
	w.Tap("Finish the game")
	expect(t, w, "With best play you win.")
	w.Tap("Finish")
	w.Until("the game ends", func() bool { return w.Says("You win by 3!") })
}

func TestAFailedScriptIsExplainedAndNotReplacedUnasked(t *testing.T) {
	folder := store.FolderAt("")
	if err := folder.Write("scripts/mine.lua", []byte("function choose()\n  return 1 + nil\nend\n")); err != nil {
		t.Fatal(err)
	}
	w := uitest.NewIn(t, uitest.Phone, folder)
	g := open(t, w, "script mine", "@0,0")
	w.Until("the failure is told", func() bool { return w.Says("mine.lua:2") })
	w.CheckFit()
	w.Back()
	w.Tap("What now?")
	if g.game.Len() != 3 || g.game.Opponent.Script != "mine" {
		t.Fatalf("the game is\n%s", g.game.Text())
	}
	w.Tap("Use the built-in player")
	awaitTurn(w, g)
}

func TestAnEditedScriptPlaysTheNextMove(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	edit := func(body string) {
		if err := w.Config.Folder().Write("scripts/mine.lua",
			[]byte("function choose(_, moves) "+body+" end")); err != nil {
			t.Fatal(err)
		}
		w.ReloadSettings()
	}
	edit("return moves[1]")
	g := open(t, w, "script mine", "@1,0")
	awaitTurn(w, g)
	edit("error('the new version')")
	g.table.Undo()
	tapMove(t, w, g, split.Place(hex.Hex{Q: 2}))
	w.Until("the new version runs", func() bool { return w.Says("the new version") })
}

func TestCopyAndPaste(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	g := open(t, w, "", "@1,0", "@0,0")
	fyne.CurrentApp().Clipboard().SetContent("a shopping list")
	w.Press("Ctrl+V")
	expect(t, w, "this is not a saved game")
	w.Tap("OK")
	w.Press("Ctrl+C")
	open(t, w, "")
	w.Press("Ctrl+V")
	if playing(t, w).game.Text() != g.game.Text() {
		t.Errorf("pasted\n%s", playing(t, w).game.Text())
	}
}
