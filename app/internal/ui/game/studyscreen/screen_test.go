package studyscreen

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/game/play"
	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/core/hex"
	"colony/core/split"
)

func awaitAnalysis(w *uitest.Window, a *Screen) {
	w.Until("the analysis is done", func() bool { return a.live.finding != nil && a.finding().Final })
}

func shownScene(w *uitest.Window) board.Scene { return uitest.All[*board.Board](w)[0].Scene() }

func splitByTaps(w *uitest.Window, from, to hex.Hex) {
	tapHex(w, from)
	tapHex(w, to)
	w.Tap("Go")
}

func TestAPuzzleRefusesAWrongMoveAndAcceptsTheWin(t *testing.T) {
	w := uitest.New(t, uitest.Phone)
	game, err := play.Parse("g",
		[]byte("colony game 2\nstart players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 3,1 2,1 stacks 0,0:2:9 3,0:1:3\n"+
			"moves\n3,0>3,1:1\nend"))
	if err != nil {
		t.Fatal(err)
	}
	a := analyse(w, game)
	w.Until("the review is done", a.review.Done)
	w.Tap("Learn from your mistakes")
	w.Until("the puzzle is checked", func() bool { return a.puzzle.open() })
	expect(t, w, "Find the move that wins")
	if len(shownScene(w).Candidates) > 0 {
		t.Error("the arrows give the answer away")
	}
	splitByTaps(w, hex.Hex{Q: 3}, hex.Hex{Q: 2, R: 1})
	w.Until("it is played out", func() bool { return a.playback != nil && a.Shown == a.playback.end() })
	expect(t, w, "Why not A4–B1 ×1?")
	if a.Shown < 2 || w.Says("A4–A2") {
		t.Errorf("after %d moves the window says %q", a.Shown, w.Texts())
	}
	w.Tap("Try again")
	expect(t, w, "Try another move")
	splitByTaps(w, hex.Hex{Q: 3}, hex.Hex{Q: 1})
	w.Until("it is accepted", func() bool { return w.Says("Right!") })
	if len(a.Game.Variations) > 0 {
		t.Error("the attempts were kept")
	}
}

const wonPosition = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 0,1 1,1 2,1 3,1 4,1 stacks 0,0:2:4 2,0:1:6"

func TestShowHowWinsAgainstAnyReply(t *testing.T) {
	for choice := range 4 {
		w := uitest.New(t, uitest.Phone)
		game, err := play.ParseStudy("g", []byte(wonPosition))
		if err != nil {
			t.Fatal(err)
		}
		a := analyse(w, game)
		awaitAnalysis(w, a)
		w.Tap("Show how")
		for replies := 0; ; replies++ {
			w.Until("a reply is due", func() bool { return a.Draft != nil || a.Position().Over() })
			if a.Position().Over() {
				if replies == 0 || a.Position().Standing(0).Result != 1 || len(shownScene(w).ShutIn) == 0 {
					t.Fatalf("after %d replies it ended in %v, marking %v", replies, a.Position(), shownScene(w).ShutIn)
				}
				break
			}
			moves := a.Position().Moves()
			a.Draft.Take(moves[choice%len(moves)])
			w.Press("Return")
		}
		w.Tap("Previous")
		if a.strategy == nil || a.Position().Turn() != 1 {
			t.Error("going back has given the user the winner's move")
		}
		w.Tap("Return")
		if a.Shown != 0 || a.strategy != nil {
			t.Errorf("it returned to position %d", a.Shown)
		}
	}
}

// cornered is a game whose first move leaves the person's stack one exit, which the computer then takes.
const cornered = `colony game 2
start players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 0,1 1,1 2,1 3,1 stacks 0,0:1:4 3,0:2:4
moves
0,0>0,1:1
3,0>1,0:1
end`

func reviewing(t *testing.T, size fyne.Size, text string) (*uitest.Window, *Screen) {
	t.Helper()
	game, err := play.Parse("g", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	w := uitest.New(t, size)
	a := analyse(w, game)
	w.Until("the review is done", a.review.Done)
	return w, a
}

func TestAMistakeIsPlayedOutAndItsCostTold(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
		w, a := reviewing(t, size, cornered)
		w.Press("M")
		const cost = "your stack of 3 on A1 has no exit; 2 pieces end up shut in."
		expect(t, w, cost)
		w.CheckFit()
		w.Tap("Show why")
		w.Until("it is played out", func() bool { return len(shownScene(w).ShutIn) > 0 })
		expect(t, w, cost)
		if a.Shown != 2 || shownScene(w).ShutIn[0] != (split.Stack{Pieces: 3}) {
			t.Errorf("after %d moves it marks %v", a.Shown, shownScene(w).ShutIn)
		}
		w.Tap("Previous")
		if a.Shown != 1 || a.playback == nil {
			t.Errorf("a step back led to position %d", a.Shown)
		}
		w.Back()
		expect(t, w, "Better was")
		if a.Shown != 0 || len(a.Game.Variations) > 0 {
			t.Errorf("it came back to position %d of\n%s", a.Shown, a.Game.Text())
		}
	}
}

func TestOnlyThePersonsStacksAreYours(t *testing.T) {
	w, a := reviewing(t, uitest.Phone, strings.Replace(cornered, "moves", "seats computer person\nmoves", 1))
	a.showMove(0)
	awaitAnalysis(w, a)
	expect(t, w, "the stack of 3 on A1 has no exit")
	if w.Says("your stack") {
		t.Errorf("the window says %q", w.Texts())
	}
}

func TestAWithdrawnVerdictSaysSoAndKeepsItsRow(t *testing.T) {
	w, a := reviewing(t, uitest.Phone, cornered)
	w.Press("P")
	w.Press("M")
	deeper := *a.finding()
	deeper.Effort, deeper.Played = 2*deeper.Effort, new(deeper.Best[0])
	deeper.Played.Move = a.Game.Move(0)
	a.found(deeper)
	expect(t, w, "its verdict is withdrawn")
	if row := w.Button("1. You: A1–B1 ×1"); row == nil || row.Detail != "Withdrawn" || w.Says("Better was") {
		t.Errorf("the window says %q", w.Texts())
	}
}

func TestTheListOfMovesLeadsToAVerdictAndAVariation(t *testing.T) {
	w, a := reviewing(t, uitest.Desktop, cornered)
	w.Tap("1. A1–B1 ×1")
	expect(t, w, "Better was")
	splitByTaps(w, hex.Hex{}, hex.Hex{Q: 2})
	w.Tap("2. A4–A2 ×1")
	w.Tap("1. A1–A3 ×2")
	if a.InGame() || a.Shown != 1 || !w.Button("1. A1–A3 ×2").Selected {
		t.Errorf("it shows %v", a.Position())
	}
	w.Press("Delete")
	w.Tap("Delete")
	w.Tap("Undo the deletion")
	if w.Button("1. A1–A3 ×2") == nil {
		t.Errorf("the window says %q", w.Texts())
	}
}

func tapHex(w *uitest.Window, h hex.Hex) {
	b := uitest.All[*board.Board](w)[0]
	test.TapAt(b, b.Centre(h))
}

func expect(t *testing.T, w *uitest.Window, text string) {
	t.Helper()
	if !w.Says(text) {
		t.Fatalf("the window says %q, want %q", w.Texts(), text)
	}
}

// alone is the host of a board that is never left.
type alone struct{ Host }

func (alone) FileCommands(*play.Game) []shell.Command { return nil }

func analyse(w *uitest.Window, game *play.Game) *Screen {
	a := New(w.Shell, play.Store(w.Shelf, game), alone{})
	w.Push(a)
	return a
}

func TestTheAnalysisStopsOutOfSight(t *testing.T) {
	w, under := reviewing(t, uitest.Phone, cornered)
	a := analyse(w, under.Game)
	running := func() bool { return a.live.task.Running() || a.reviewing.Running() }
	if !running() {
		t.Error("it does not run")
	}
	w.SetPaused(true)
	if running() {
		t.Error("it runs in the background")
	}
	w.SetPaused(false)
	w.Until("it goes on", func() bool { return a.live.finding != nil })
	w.Back()
	if running() || w.Top() != under {
		t.Error("it runs after the screen has closed")
	}
}
