package workshop

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"colony/ai/eval"
	"colony/app/internal/game/play"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/store"
	"colony/core/lua"
)

const withEdge = "-- param('edge', 9, 0, 1)\nweights.tempo = param('edge', 0.25, 0, 1) -- why\n"

func (b bench) checked() {
	b.t.Helper()
	b.Until("the text is checked", func() bool { return b.checker.verdict.source == b.draft.source() })
}

func (b bench) menu(names ...string) {
	b.t.Helper()
	b.Press("F10")
	for _, name := range names {
		b.Tap(name)
	}
}

func TestAParameterHasASliderWithUndoAndReset(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", withEdge)
	b.checked()
	b.view.sliders.params[0].slider.SetValue(0.5)
	b.view.sliders.features[eval.Hexes].slider.SetValue(2)
	moved := strings.Replace(withEdge, "0.25", "0.5", 1)
	for _, step := range [][2]string{
		{"", moved + "weights.hexes = 2\n"}, {"Ctrl+Z", moved}, {"Ctrl+Z", withEdge}, {"Ctrl+Y", moved},
		{"Ctrl+Y", moved + "weights.hexes = 2\n"},
	} {
		b.Press(step[0])
		if b.stored("mine") != step[1] || b.view.editor.Text() != step[1] {
			t.Fatalf("after %q the file is %q", step[0], b.stored("mine"))
		}
	}
	b.checked()
	b.Tap("Reset the sliders")
	b.checked()
	if s := b.checker.verdict.subject; s.Params[0].Value != 0.25 ||
		s.Scripted.Weights[eval.Hexes] != s.BuiltIn.Weights[eval.Hexes] {
		t.Errorf("after a reset the file is %q", b.stored("mine"))
	}
}

func TestAVerticalDragScrollsAndChangesNothing(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.Tap("Weights")
	drag := func(by fyne.Delta) {
		touch := uitest.All[*sliderTouch](b.Window)[1]
		for range 10 {
			touch.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(20, 10)}, Dragged: by})
		}
		touch.DragEnd()
	}
	drag(fyne.NewDelta(1, -4))
	if !b.draft.builtIn || b.view.sliders.scroll.Offset.Y == 0 {
		t.Errorf("a drag upwards scrolls by %v and leaves %q", b.view.sliders.scroll.Offset, b.draft.text)
	}
	drag(fyne.NewDelta(-4, 1))
	if b.draft.builtIn {
		t.Error("a drag sideways changes nothing")
	}
}

func TestGamesFollowTheCopyOfABuiltInScript(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.show(openDraft(b.library, "hunter"))
	b.menu("Use in my games")
	b.checked()
	b.view.sliders.params[0].slider.SetValue(0.2)
	if got := b.Config.Settings().Play.Script; got != "my-hunter" ||
		!strings.HasPrefix(b.stored(got), "-- My version of hunter.\n") {
		t.Errorf("games use %q, which is %q", got, b.stored(got))
	}
	b.edited(b.draft.text + "oops()")
	b.untilSaid("Your games use this script! Line")
	b.menu("Delete")
	if !b.Says("New ones will do without it") {
		t.Errorf("the window says %q", b.Texts())
	}
}

func TestABrokenScriptIsNotPutInUse(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.drop("mine.lua", "oops()")
	b.menu("Use in my games")
	b.untilSaid("Mend the script first")
	if got := b.Config.Settings().Play.Script; got != "" {
		t.Errorf("games use %q", got)
	}
}

func TestANewScriptOfEachKindWorks(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	for kind, name := range kindNames {
		b.menu("New script", name)
		b.checked()
		if b.checker.verdict.err != nil || b.draft.source().Kind() != lua.Kind(kind) || b.stored(b.draft.name) == "" {
			t.Errorf("%s: %v", name, b.checker.verdict.err)
		}
	}
	b.drop("maze.lua", b.draft.text+"\n")
	if b.draft.name != "maze-2" {
		t.Errorf("a rule is named %q", b.draft.name)
	}
}

func TestTuningWritesTheValuesAndPlaysAMatch(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.Tap("Tune")
	b.untilSaid("There is nothing to tune yet")
	b.Shell.Back()
	b.drop("mine.lua", "weights.intuition = param('trust', -1, -1, 2)\nprint('loaded')")
	b.untilSaid("loaded")
	b.tuningGames = 24
	b.Tap("Tune")
	b.untilSaid("Tuned: trust=")
	b.untilSaid("Random fields of")
	b.Tap("Stop")
	b.checked()
	if b.checker.verdict.subject.Params[0].Value <= -1 || b.Says("has changed since") {
		t.Errorf("the script is %q", b.stored("mine"))
	}
	b.Tap("Games")
	rows := uitest.All[*kit.Button](b.Window)
	b.Tap(rows[slices.IndexFunc(rows, func(row *kit.Button) bool {
		return strings.HasPrefix(row.Detail, "moved")
	})].Name)
	if _, listed := b.Top().(*gameList); listed || b.Top() == b.screen {
		t.Errorf("no game opens: %q", b.Texts())
	}
}

func TestTheMovesOfAScriptAreExplained(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
		b := openBench(t, size, store.FolderAt(""))
		b.drop("mine.lua", "function seat_bonus(p, seat) print('judging') return 3 * p:herd(seat) end")
		b.showTab(matchTab)
		b.Tap("Its moves")
		b.untilSaid("weight × amount")
		b.Tap("Find a difference")
		b.untilSaid("The built-in player would play")
		if e := b.Top().(*explanation); e.view.board.Scene().Advice == nil || !b.Says("your script") ||
			!b.Says("judging") {
			t.Errorf("the window says %q", b.Texts())
		}
		b.CheckFit()
		e := b.Top().(*explanation)
		b.Tap("Show the position after them")
		before, line := e.game[e.at], e.comparison.Candidates[0].Line
		if after := e.view.board.Scene().Position; before.Free().Len()-after.Free().Len() != len(line) ||
			!b.Says("Expected moves: "+play.Describe(line[0], before.Field().Names())) {
			t.Errorf("after %v the board shows %v, and the window says %q", line, after.String(), b.Texts())
		}
		fyne.CurrentApp().Clipboard().SetContent("players 2 turn 1 left 0 cells 0,0 1,0 stacks 0,0:1:1 1,0:2:1")
		b.Press("Ctrl+V")
		b.untilSaid("The game is over.")
	}
}
