package lab

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// connected reports whether every cell can be reached from one of them through neighbours.
func connected(u *life.Universe, from life.Point) bool {
	left := cellsOf(u)
	for queue := []life.Point{from}; len(queue) > 0; queue = queue[1:] {
		if left[queue[0]] != 0 {
			delete(left, queue[0])
			queue = append(queue, u.Rule().Neighbours(queue[0])...)
		}
	}
	return len(left) == 0
}

func TestAFastDragLeavesNoGapsAndErasesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	somewhere := func() life.Point { return life.Point{X: random.Int64N(81) - 40, Y: random.Int64N(81) - 40} }
	for i := range 100 {
		e := newEditor(t, []string{glider, hexComma}[i%2])
		e.Clear()
		e.View.Zoom(-random.IntN(8))
		path := []life.Point{somewhere(), somewhere(), somewhere()}
		drag(e, path[0], path[1:]...)
		if !connected(e.field.universe, path[0]) ||
			slices.ContainsFunc(path, func(p life.Point) bool { return e.field.universe.Get(p) == 0 }) {
			t.Fatalf("the line through %v in %v has gaps", path, e.field.universe.Rule())
		}
		drawn := cellsOf(e.field.universe)
		drag(e, path[0], path[0], path[1], path[1], path[2])
		expect(t, e, "drawn over", drawn)
		e.Tools.Pick(Erase)
		drag(e, path[0], path[1:]...)
		expect(t, e, "erased", cells{})
	}
}

func TestTheFieldHoldsStillUnderThePen(t *testing.T) {
	e := newEditor(t, glider)
	e.Clock.Run()
	e.Tools.Press(view.Pixel{})
	if _, busy := e.Clock.nextWork(); busy {
		t.Error("it runs on during a stroke")
	}
	e.Tools.Release()
	if _, busy := e.Clock.nextWork(); !busy {
		t.Error("it does not run on after the stroke")
	}
}

func TestRandomFillHasNoStripes(t *testing.T) {
	const side = 256
	for _, text := range []string{glider, hexComma} {
		e := newEditor(t, text)
		e.Selection.region = new(view.Between(e.View.camera.Hex, life.Point{X: -side, Y: -side},
			life.Point{X: 2 * side, Y: side}))
		e.Selection.Fill()
		// Rows, columns and diagonals must all be about as full, and no cell may echo one nearby.
		lines, echoes := map[[2]int64]float64{}, map[life.Point]float64{}
		for cell := range e.field.universe.Cells(life.Rect{Max: life.Point{X: side, Y: side}}) {
			for way, line := range []int64{cell.X, cell.Y, (cell.X + cell.Y) % side, (cell.X - cell.Y + side) % side} {
				lines[[2]int64{int64(way), line}]++
			}
			for _, lag := range []life.Point{{X: 1}, {Y: -1}, {X: 2}, {X: 1, Y: -1}, {X: 32}, {X: 64}, {Y: -64}} {
				echoes[lag] += float64(e.field.universe.Get(cell.Add(lag)))
			}
		}
		for line, count := range lines {
			if math.Abs(count/side-fillDensity) > 0.14 || len(lines) != 4*side {
				t.Fatalf("line %v of %d has %v cells", line, len(lines), count)
			}
		}
		for lag, count := range echoes {
			if share := count / (side * side * fillDensity); math.Abs(share-fillDensity) > 0.02 {
				t.Errorf("%.2f of the cells have another at %v", share, lag)
			}
		}
	}
}

// drawn returns where the cells are in the picture, about their centre, after a map of the picture.
func drawn(e *Editor, move func(x, y float64) (float64, float64)) map[[2]int]bool {
	var centre view.Pixel
	all := slices.Collect(maps.Keys(cellsOf(e.field.universe)))
	for _, cell := range all {
		at := e.View.camera.Place(cell)
		centre = view.Pixel{X: centre.X + at.X/float64(len(all)), Y: centre.Y + at.Y/float64(len(all))}
	}
	places := map[[2]int]bool{}
	for _, cell := range all {
		x, y := move(e.View.camera.Place(cell).X-centre.X, e.View.camera.Place(cell).Y-centre.Y)
		places[[2]int{int(math.Round(x)), int(math.Round(y))}] = true
	}
	return places
}

func TestTurnsAndFlipsLookLikeTheirNames(t *testing.T) {
	for text, angle := range map[string]float64{rPentomino: math.Pi / 2, hexComma: math.Pi / 3} {
		sin, cos := math.Sincos(angle)
		for name, c := range map[string]struct {
			do   func(*Editor)
			move func(x, y float64) (float64, float64)
		}{
			"turn": {func(e *Editor) {
				e.Selection.Turn()
			}, func(x, y float64) (float64, float64) { return x*cos - y*sin, x*sin + y*cos }},
			"across": {func(e *Editor) {
				e.Selection.FlipAcross()
			}, func(x, y float64) (float64, float64) { return -x, y }},
			"over": {func(e *Editor) {
				e.Selection.FlipOver()
			}, func(x, y float64) (float64, float64) { return x, -y }},
		} {
			e := newEditor(t, text)
			want := drawn(e, c.move)
			e.Selection.SelectAll()
			c.do(e)
			e.Selection.Place()
			if got := drawn(e, func(x, y float64) (float64, float64) { return x, y }); !maps.Equal(got, want) {
				t.Errorf("%s in %v gives %v, want %v", name, e.field.universe.Rule(), got, want)
			}
		}
	}
}

func TestCutAndPaste(t *testing.T) {
	e := newEditor(t, "bo5b2o$2bo4b2o$3o!")
	e.Tools.Pick(Select)
	drag(e, life.Point{X: 3, Y: 3}, life.Point{X: -1, Y: -1})
	text := e.Selection.Cut()
	block := cellsOf(parse(t, "7b2o$7b2o!").Universe)
	expect(t, e, "cut", block)
	if got := parse(t, text).Universe.Population().Int64(); got != 5 {
		t.Fatalf("the clipboard has %d cells: %q", got, text)
	}

	e.Paste(parse(t, text))
	e.Selection.CancelFloating()
	expect(t, e, "pasted and cancelled", block)
	e.Paste(parse(t, text))
	tap(e, 1, 11)
	drag(e, life.Point{}, life.Point{Y: -7})
	e.Selection.Place()
	expect(t, e, "pasted", cellsOf(parse(t, "7b2o$7b2o2$bo$2bo$3o!").Universe))

	drag(e, life.Point{X: 1, Y: 4}, life.Point{X: 2, Y: 4})
	e.Clock.Step() // places the floating cells
	expect(t, e, "moved", cellsOf(parse(t, "7b2o$7b2o2$2bo$3bo$b3o!").Universe))
}

func TestPastedTextKeepsTheRuleUnlessItNamesOne(t *testing.T) {
	for text, want := range map[string]string{
		"3o!": "B2/S12H", "\ufeff.O\r\nOO\r\n": "B2/S12H", "x=3,y=1,rule=B36/S23\n3o!": "B36/S23",
		"x=2,y=1,rule=WireWorld\nAC!": "wireworld",
	} {
		e := newEditor(t, hexComma)
		e.Clear()
		d, err := ReadPasted(newSettings(t), text, e.field.universe.Rule(), DesktopLimits())
		if err != nil {
			t.Fatal(err)
		}
		e.Paste(d)
		e.Selection.Place()
		if s := e.Snapshot(); !strings.EqualFold(s.Rule.String(), want) || s.Population.Sign() == 0 {
			t.Errorf("%q gives %v cells in %v, want %s", text, s.Population, s.Rule, want)
		}
	}
}

func TestARefusedEditChangesNothing(t *testing.T) {
	e := newEditor(t, "40o!")
	e.options.Limits.Cells = 30
	torus, _ := life.ParseRule("B3/S23:T10")
	before := cellsOf(e.field.universe)
	for name, job := range map[string]func(){
		"cut": func() {
			e.Selection.Cut()
		}, "delete": e.Selection.Delete, "fill": e.Selection.Fill, "turn": e.Selection.Turn,
		"paste": func() { e.Paste(parse(t, "40o!")) }, "rule": func() { e.SetRule(torus) },
	} {
		e.Selection.SelectAll()
		if err := refusal(e, job); err == nil || errors.Is(err, ErrTooMany) == (name == "rule") {
			t.Errorf("%s gives %v", name, err)
		}
		expect(t, e, name, before)
		if e.Snapshot().CanUndo {
			t.Errorf("%s left something to undo", name)
		}
	}
}

func TestEditsStopAtTheEdgeOfABoundedGrid(t *testing.T) {
	e := newEditor(t, "x=0,y=0,rule=B3/S23:P4,4\n!")
	drag(e, life.Point{X: -9}, life.Point{X: 9})
	expect(t, e, "a line right across", cells{{X: -2}: 1, {X: -1}: 1, {}: 1, {X: 1}: 1})
	e.Selection.Fill()
	if n := e.field.count().Int64(); n == 0 || n > 16 {
		t.Errorf("a fill gives %d cells", n)
	}
}
