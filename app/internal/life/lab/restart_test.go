package lab

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"

	"colony/app/internal/user/shelf"
	"colony/core/life"
)

// Whatever the user does, and whenever the app is killed, the shelf holds just what the model says.
func TestRandomUseWithRestartsLosesNothing(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				a := newApp(t)
				m, random := &model{t: a.t}, rand.New(rand.NewPCG(seed, 11))
				m.load(-1, a.classic(false).Universe)
				actions := slices.Concat(editActions(a, m, random), openActions(a, m, random))
				for step := range 80 {
					n := random.IntN(len(actions))
					actions[n]()
					a.expectField(fmt.Sprintf("after step %d, action %d", step, n), m.field())
				}
				a.kill(false)
				expectShelf(a, m)
			})
		})
	}
}

func editActions(a *app, m *model, random *rand.Rand) []func() {
	somewhere := func() life.Point { return life.Point{X: random.Int64N(9) - 4, Y: random.Int64N(9) - 4} }
	flip := func() {
		cell, state := somewhere(), uint8(1)
		a.Tools.Pick(Draw)
		tap(a.Editor, cell.X, cell.Y)
		m.place()
		if m.field().Get(cell) == 1 {
			state = 0
		}
		m.set(state, cell)
	}
	seek := func() {
		age := random.Int64N(6)
		visit(a.t, a.Editor, age)
		m.place()
		m.now = generationOf(m.edits[0]) + age
	}
	undo := func() {
		a.History.Undo()
		if !m.cancel() {
			m.swap(&m.undo, &m.redo)
		}
	}
	redo := func() {
		a.History.Redo()
		m.cancel()
		m.swap(&m.redo, &m.undo)
	}
	paste := func() {
		at := somewhere()
		a.paste("3o!")
		tap(a.Editor, at.X, at.Y)
		m.place()
		m.pasted = []life.Point{{X: at.X - 1, Y: at.Y}, at, {X: at.X + 1, Y: at.Y}}
		m.store()
	}
	cut := func() {
		a.Selection.SelectAll()
		a.Selection.Cut()
		m.place()
		if m.field().Population().Sign() > 0 {
			m.set(0, slices.Collect(maps.Keys(cellsOf(m.field())))...)
		}
	}
	setRule := func() {
		a.saveScript([]string{"", "-- changed"}[random.IntN(2)])
		rule := a.rule([]string{
			"B3/S23", "B36/S23:T14,14", "B2/S34H", "embers", "embers:P12,12", "B2/S/C3",
		}[random.IntN(6)])
		a.SetRule(rule)
		m.setRule(rule)
		a.saveScript("end") // a typo
	}
	return []func(){flip, flip, flip, seek, seek, seek, undo, undo, redo, paste, cut, setRule, setRule}
}

func openActions(a *app, m *model, random *rand.Rand) []func() {
	blank := func() {
		a.Clear()
		m.open(life.New(m.field().Rule()), false)
	}
	library := func() {
		hex := random.IntN(2) == 0
		a.Open(a.classic(hex))
		m.open(a.classic(hex).Universe, false)
	}
	pasteWalks := func() {
		a.paste(walks)
		visit(a.t, a.Editor, 0)
		m.open(parse(a.t, walks).Universe, true)
	}
	restart := func() {
		hex := random.IntN(2) == 0
		a.kill(hex)
		m.load(slices.IndexFunc(m.shelf, func(d modelDrawing) bool {
			return IsHex(d.edits[0].Rule()) == hex
		}), a.classic(hex).Universe)
		expectShelf(a, m)
	}
	fromList := func() {
		if len(m.shelf) > 1 {
			index := random.IntN(len(m.shelf))
			if err := a.shelf.List(shelf.Drawings)[index].Delete(); err != nil {
				a.t.Fatal(err)
			}
			m.shelf = slices.Delete(m.shelf, index, index+1)
			index = random.IntN(len(m.shelf))
			a.show(a.stored()[index])
			m.load(index, nil)
		}
	}
	return []func(){blank, library, pasteWalks, restart, restart, fromList}
}

func expectShelf(a *app, m *model) {
	a.t.Helper()
	var got, want string
	for _, d := range a.stored() {
		var floating []life.Point
		if p := d.drawing.pasted; p != nil {
			floating = slices.SortedFunc(maps.Keys(maps.Collect(mapped(p.cells.Cells(life.Everywhere()), p.at.Add))),
				life.Point.Compare)
		}
		got += fmt.Sprintln("a drawing, with floating cells", floating)
		for _, k := range d.drawing.edits {
			got += describe(k.cells)
		}
	}
	for _, d := range m.shelf {
		want += fmt.Sprintln("a drawing, with floating cells", d.pasted)
		for _, u := range d.edits {
			want += describe(u)
		}
	}
	if got != want {
		a.t.Fatalf("the shelf holds\n%s\nwant\n%s", got, want)
	}
}
