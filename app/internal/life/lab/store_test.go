package lab

import (
	"os"
	"reflect"
	"testing"
	"testing/synctest"

	"colony/app/internal/user/config"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
	"colony/core/life"
)

func TestEveryKindOfChangeSurvivesAKill(t *testing.T) {
	for name, change := range map[string]func(*app){
		"tap":  func(a *app) { tap(a.Editor, 7, 7) },
		"line": func(a *app) { drag(a.Editor, life.Point{X: -5}, life.Point{X: 5}) },
		"line, finger down": func(a *app) {
			a.Tools.Press(a.View.camera.Place(life.Point{X: -5}))
			a.Tools.Drag(a.View.camera.Place(life.Point{X: 5}))
		},
		"press, finger down": func(a *app) { a.Tools.Press(a.View.camera.Place(life.Point{X: -5})) },
		"fill":               func(a *app) { a.Selection.Fill() },
		"delete":             func(a *app) { a.Selection.SelectAll(); a.Selection.Delete() },
		"cut, paste, place":  func(a *app) { a.Selection.SelectAll(); a.paste(a.Selection.Cut()); a.Selection.Place() },
		"turn":               func(a *app) { a.Selection.Turn(); a.Selection.Place() },
		"undo":               func(a *app) { tap(a.Editor, 7, 7); a.History.Undo() },
		"redo":               func(a *app) { tap(a.Editor, 7, 7); a.History.Undo(); a.History.Redo() },
		"rule":               func(a *app) { a.SetRule(a.rule("B36/S23")) },
		"grid":               func(a *app) { a.SetRule(a.rule("B3/S23:K30*,20")) },
		"script": func(a *app) {
			a.SetRule(a.rule("wireworld:T30,30"))
			a.Tools.SetPen(3)
			tap(a.Editor, 7, 7)
		},
		"far in the future": func(a *app) {
			a.Clear()
			tap(a.Editor, 0, 0)
			visit(a.t, a.Editor, 1e17)
			tap(a.Editor, 1, 1)
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				a := newApp(t)
				tap(a.Editor, 9, 9)
				a.kill(false)
				change(a)
				want := a.field.universe.Clone()
				a.kill(false)
				a.expectField("after the kill", want)
			})
		})
	}
}

func TestTheWholeTimelineComesBack(t *testing.T) {
	for _, leftAt := range []int64{0, 5, 8, 30} {
		synctest.Test(t, func(t *testing.T) {
			a := newApp(t)
			tap(a.Editor, 3, 3)
			visit(t, a.Editor, 4)
			a.SetRule(a.rule("B36/S23"))
			visit(t, a.Editor, 8)
			drag(a.Editor, life.Point{X: -9}, life.Point{X: -7})
			counts := a.Snapshot().Counts
			want := map[int64]*life.Universe{}
			for _, age := range []int64{0, 3, 4, 7, 8, 20} {
				visit(t, a.Editor, age)
				want[age] = a.field.universe.Clone()
			}
			visit(t, a.Editor, leftAt)
			a.kill(false)
			a.expectField("on returning", want[8])
			if got := a.Snapshot().Counts; !reflect.DeepEqual(got, counts) {
				t.Errorf("the graph has %v, want %v", got, counts)
			}
			for age, field := range want {
				visit(t, a.Editor, age)
				a.expectField("on the timeline", field)
			}
		})
	}
}

func TestFloatingCellsAreNeverPlacedUnseen(t *testing.T) {
	for name, leave := range map[string]func(*app){
		"kill": func(*app) {}, "new": func(a *app) { a.Clear() }, "library": func(a *app) { a.Open(a.classic(false)) },
		"walks": func(a *app) { a.paste(walks) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				a := newApp(t)
				tap(a.Editor, 9, 9)
				visit(t, a.Editor, 2)
				field := a.field.universe.Clone()
				a.paste("3o!")
				tap(a.Editor, -9, 0)
				a.Selection.Turn()
				leave(a)
				a.kill(false)
				a.expectField("beneath the pasted cells", field)
				a.Selection.Place()
				want := cellsOf(field)
				want[life.Point{X: -9, Y: -1}], want[life.Point{X: -9}], want[life.Point{X: -9, Y: 1}] = 1, 1, 1
				expect(t, a.Editor, "placed on returning", want)
				a.History.Undo()
				a.expectField("undone", field)

				tap(a.Editor, 9, 9)
				field = a.field.universe.Clone()
				a.Selection.Turn()
				leave(a)
				a.kill(false)
				a.expectField("after half a turn", field)
			})
		})
	}
}

func TestStartingSomethingReplacesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		start      func(*app)
		population int64
	}{
		"new":             {func(a *app) { a.Clear(); tap(a.Editor, 0, 0) }, 1},
		"library":         {func(a *app) { a.Open(a.classic(false)); tap(a.Editor, 1, 0) }, 4},
		"file":            {func(a *app) { a.Open(parse(a.t, "9o!")); tap(a.Editor, 0, 0) }, 8},
		"new, walks":      {func(a *app) { a.Clear(); a.paste(walks) }, 3},
		"walks":           {func(a *app) { a.paste(walks) }, 3},
		"a rule of hexes": {func(a *app) { a.SetRule(a.rule("B2/S34H")) }, 6},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				a := newApp(t)
				a.enter(true)
				tap(a.Editor, 9, 9)
				a.enter(false)
				tap(a.Editor, 9, 9)
				before := a.stored()
				c.start(a)
				a.kill(false)
				a.expectPopulations(c.population, 6, 7)
				for i, d := range a.stored()[1:] {
					if describe(d.Universe) != describe(before[i].Universe) {
						t.Errorf("an earlier drawing is now %s", describe(d.Universe))
					}
				}
			})
		})
	}
}

func TestWhatIsOnlyLookedAtIsNotStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		visit(t, a.Editor, 9)
		a.Selection.SelectAll()
		a.Selection.Copy()
		a.SetRule(life.Conway())
		a.Clear()
		a.Open(parse(t, walks))
		a.Open(a.classic(false))
		a.Tools.Pick(Draw)
		a.expectPopulations()
		tap(a.Editor, 9, 9)
		a.expectPopulations(6)
		a.History.Undo()
		a.expectPopulations()
		a.History.Redo()
		a.expectPopulations(6)
		if len(a.shelf.Deleted(shelf.Drawings)) != 0 {
			t.Error("it is among the deleted drawings")
		}
	})
}

func TestADrawingKeepsItsScript(t *testing.T) {
	for name, damage := range map[string]func(*app){
		"typo":    func(a *app) { a.saveScript("end") },
		"changed": func(a *app) { a.saveScript("function next_state() return 0 end") },
		"removed": func(a *app) { _ = a.settings.Folder().Remove(config.ScriptFile("embers")) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				a := newApp(t)
				a.saveScript("")
				a.SetRule(a.rule("embers:T20,20"))
				want := after(t, a.field.universe, 3)
				damage(a)
				a.kill(false)
				visit(t, a.Editor, 3)
				expect(t, a.Editor, "three generations on", want)
				a.Selection.SelectAll()
				a.paste(a.Selection.Cut())
				a.Selection.Place()
				if a.Rule().String() != "embers:T20,20" || len(cellsOf(a.field.universe)) != len(want) {
					t.Errorf("cut and paste leave %s", describe(a.field.universe))
				}
			})
		})
	}
}

func TestTwoCopiesKeepBothOfTheirDrawings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := newApp(t)
		tap(a.Editor, 9, 9)
		a.kill(false)
		other := launch(a.t, a.settings.Folder())
		tap(a.Editor, 9, 9)
		drag(other.Editor, life.Point{X: 10}, life.Point{X: 12})
		a.kill(false)
		a.expectPopulations(9, 5)
	})
}

func TestADrawingThatCannotBeWrittenStaysInMemory(t *testing.T) {
	folder := store.FolderAt(t.TempDir())
	if err := folder.Write("shelf", nil); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	a := launch(t, folder)
	tap(a.Editor, 9, 9)
	if a.shelf.Flush() == nil {
		t.Fatal("the failure is not reported")
	}
	a.enter(false)
	tap(a.Editor, 9, 8)
	if err := os.Remove(folder.Path("shelf")); err != nil {
		t.Fatal(err)
	}
	if err := a.shelf.Flush(); err != nil {
		t.Fatal(err)
	}
	launch(t, folder).expectPopulations(7)
}

// The shelf encodes on its own goroutine what the editor goes on using. The race detector watches this.
func TestSavingBesideARunningEditor(t *testing.T) {
	a := newApp(t)
	a.SetRule(a.rule("B36/S23")) // which hands the cells to HashLife
	l := start(t, a.Editor)
	for age := range int64(20) {
		l.Do(func(e *Editor) {
			visit(t, e, 3*age)
			tap(e, 30, 30)
			visit(t, e, age)
			visit(t, e, 3*age)
		})
		if err := a.shelf.Flush(); err != nil {
			t.Fatal(err)
		}
	}
	l.Close()
	if stored := a.stored(); len(stored) != 1 || describe(stored[0].Universe) != describe(a.field.universe) ||
		len(stored[0].drawing.edits) != 20 {
		t.Errorf("%d drawings are stored, or not with every edit", len(stored))
	}
}

// BenchmarkSave measures the encoding of one edit, which must leave most of a second for the disk.
func BenchmarkSave(b *testing.B) {
	for name, field := range map[string]*life.Universe{
		"glider": parse(b, glider).Universe, "soup-30k": soup(b, life.Conway(), 256),
		"soup-1M": soup(b, life.Conway(), 1448), "soup-4M": soup(b, life.Conway(), 2896),
	} {
		b.Run(name, func(b *testing.B) {
			var content shelf.Content
			for b.Loop() {
				var err error
				if content, err = (&Drawing{identity: &identity{},
					edits: []*keyframe{keyframeOf(0, field, true)}}).content(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(content.Data)+len(content.Picture)), "bytes")
		})
	}
}
