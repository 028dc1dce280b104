package workshop

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"colony/ai/analysis"
	"colony/ai/eval"
	"colony/app/internal/ui/life/labscreen"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/app/internal/user/config"
	"colony/app/internal/user/store"
)

type bench struct {
	*uitest.Window
	*screen
	t *testing.T
}

func openBench(t *testing.T, size fyne.Size, folder *store.Folder) bench {
	t.Helper()
	b := bench{Window: uitest.NewIn(t, size, folder), t: t}
	b.Push(New(b.Shell, labscreen.ScriptRules{Shell: b.Shell}))
	b.screen = b.Top().(*screen)
	b.untilSaid("It works")
	return b
}

func (b bench) untilSaid(text string) {
	b.t.Helper()
	b.Until("it says "+text, func() bool { return b.Says(text) })
}

func (b bench) stored(name string) string {
	data, _ := b.Config.Folder().Read(config.ScriptFile(name))
	return string(data)
}

// typeText types at the cursor of the editor.
func (b bench) typeText(text string) {
	for _, object := range b.Visible() {
		if entry, ok := object.(interface {
			fyne.Focusable
			SelectedText() string
		}); ok {
			test.Type(entry, text)
			return
		}
	}
	b.t.Fatal("there is no editor")
}

func (b bench) drop(name, text string) { b.Deliver(shell.File{Name: name, Data: []byte(text)}) }

func TestEditingABuiltInScriptMakesACopyAndShowsItsError(t *testing.T) {
	folder := store.FolderAt("")
	b := openBench(t, uitest.Desktop, folder)
	b.view.editor.GoTo(3)
	b.typeText("oops()")
	b.untilSaid("Line 3: attempt to call")
	if b.view.editor.Marked() != 3 || !strings.Contains(b.stored("my-starter"), "\noops()\n") ||
		b.stored("starter") != "" {
		t.Errorf("line %d is marked, and the copy is %q", b.view.editor.Marked(), b.stored("my-starter"))
	}

	again := uitest.NewIn(t, uitest.Desktop, folder)
	again.Push(New(again.Shell, labscreen.ScriptRules{Shell: again.Shell}))
	if got := again.Top().Title(); got != "Workshop: my-starter" {
		t.Errorf("the next visit opens %q", got)
	}
}

func TestAScriptIsSavedWhileTheTypingGoesOn(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", "")
	b.Until("the script is saved", func() bool {
		b.edited(b.draft.text + " ")
		return b.stored("mine") != ""
	})
}

func TestSlidersAndTextAgree(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(""))
	b.drop("mine.lua", "weights.mobility = 0.25 -- why\n")
	slider := func(f eval.Feature) *widget.Slider { return uitest.All[*widget.Slider](b.Window)[f] }
	b.Until("the slider follows the text", func() bool { return slider(eval.Mobility).Value == 0.25 })
	slider(eval.Mobility).SetValue(-0.1)
	slider(eval.Tempo).SetValue(0.3)
	const want = "weights.mobility = -0.1 -- why\nweights.tempo = 0.3\n"
	if b.stored("mine") != want || b.view.editor.Text() != want {
		t.Errorf("the file is %q and the editor has %q", b.stored("mine"), b.view.editor.Text())
	}
}

func TestEachFeatureShowsOnTheBoard(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.Tap("Weights")
	b.Until("there is a game", func() bool { return len(b.sample.game) > 0 })
	b.Tap("Later")
	b.Tap("territory")
	scene := b.view.sample.board.Scene()
	if want := analysis.Territory(&scene.Position)[0].Len(); len(scene.Values) != want ||
		!b.Says("territory: free hexes") {
		t.Errorf("%d hexes have a value, want %d", len(scene.Values), want)
	}
	for f := range eval.FeatureCount {
		if featureTexts[f.String()] == "" {
			t.Errorf("%v is not explained", f)
		}
	}
}

func TestTheMatchRunsAndStops(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.Tap("Match")
	b.Tap("Play")
	b.untilSaid("with 95% confidence")
	b.Tap("Stop")
	if b.trials.task.Running() || b.view.trial.progress.Value < 1 || b.Button("Play") == nil {
		t.Errorf("the window says %q", b.Texts())
	}
}

func TestAFailureInTheMatchIsShownAtItsLine(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.drop("late.lua", "local calls = 0\nfunction bonus()\ncalls = calls + 1 assert(calls < 500, 'late') return 0 end")
	b.untilSaid("It works")
	b.Press("F5")
	b.untilSaid("Line 3: late")
}

func TestAScriptReloadsWhenItsFileChanges(t *testing.T) {
	b := openBench(t, uitest.Desktop, store.FolderAt(t.TempDir()))
	b.drop("mine.lua", "weights.tempo = 1")
	if err := b.Config.Folder().Write(config.ScriptFile("mine"), []byte("\nweights.tmpo = 1")); err != nil {
		t.Fatal(err)
	}
	b.ReloadSettings() // as the window's watch does
	b.untilSaid("Line 2: no feature")
}

func TestImportNeverOverwrites(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.drop("../Hunter.lua", "\ufeffweights.tempo = 1\r\n")
	b.drop("other.lua", "weights.tempo = 1\n")
	b.drop("big.lua", strings.Repeat(" ", 1<<20))
	if names := b.Config.Folder().List("scripts", ".lua"); len(names) != 1 ||
		b.stored("Hunter-2") != "weights.tempo = 1\n" || !b.Says("larger than") {
		t.Errorf("the scripts are %q", names)
	}
}

func TestPickCopyUseAndDelete(t *testing.T) {
	b := openBench(t, uitest.Phone, store.FolderAt(""))
	b.Tap("Scripts")
	b.Tap("halves")
	for _, taps := range [][]string{{"Make a copy", "Copy"}, {"Use in my games"}} {
		b.Press("F10")
		for _, name := range taps {
			b.Tap(name)
		}
	}
	b.checked() // only a script that works is put in use
	if got := b.Config.Settings().Play.Variant; got != "my-halves" || !strings.Contains(b.stored(got), "allow_split") {
		t.Fatalf("the variant is %q", got)
	}
	b.Press("F10")
	b.Tap("Delete")
	b.Tap("Delete")
	if b.Config.Settings().Play.Variant != "" || b.stored("my-halves") != "" {
		t.Error("the script is still there")
	}
}

func TestEverythingFits(t *testing.T) {
	for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
		b := openBench(t, size, store.FolderAt(""))
		for part := range tabNames {
			b.showTab(tab(part))
			b.CheckFit()
		}
	}
}
