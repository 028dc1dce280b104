package labscreen

import (
	"maps"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/shell"
	"colony/app/internal/ui/uitest"
	"colony/core/life"
)

// user is a window with the laboratory in it.
type user struct {
	*uitest.Window
	t *testing.T
	s *screen
}

func enter(t *testing.T, w *uitest.Window, world func(*shell.Shell) shell.Screen) user {
	t.Helper()
	s := world(w.Shell).(*screen)
	w.Push(s)
	u := user{w, t, s}
	u.wait()
	return u
}

func onPhone(t *testing.T) user {
	t.Helper()
	return enter(t, uitest.New(t, uitest.Phone), Squares)
}

// wait lets the screen catch up with all that has been asked of the editor, and returns its cells.
func (u user) wait() map[life.Point]uint8 {
	u.t.Helper()
	var cells map[life.Point]uint8
	for range 3 { // the snapshot follows a job, and may resize the field
		done := make(chan struct{})
		u.s.lab.Do(func(e *lab.Editor) {
			scene := e.Snapshot().Scene
			cells = map[life.Point]uint8{}
			for i, state := range scene.Cells {
				if state != 0 {
					cells[scene.CellOf(i)] = state
				}
			}
			close(done)
		})
		<-done
		u.Settle()
	}
	return cells
}

// tap taps buttons in turn.
func (u user) tap(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.Until("there is a button "+name, func() bool { return u.Button(name) != nil && !u.Button(name).Disabled() })
		u.Tap(name)
		u.wait()
	}
}

func (u user) sees(text string) {
	u.t.Helper()
	u.Until("it says "+text, func() bool { return u.Says(text) })
}

func (u user) reaches(generation, population int64) {
	u.t.Helper()
	u.Until("the generation and population are right", func() bool {
		now := u.s.now
		return !now.Moving && now.Age == generation && now.Population.Int64() == population
	})
}

func (u user) open(name, text string) {
	u.t.Helper()
	u.Deliver(shell.File{Name: name, Data: []byte(text)})
	u.Until(name+" is open", func() bool { return u.s.Title() == name })
	u.wait()
}

func (u user) field() *field { return uitest.All[*field](u.Window)[0] }

func (u user) place(x, y int64) fyne.Position {
	at := u.s.now.Scene.Camera.Place(life.Point{X: x, Y: y})
	return fyne.NewPos(float32(at.X), float32(at.Y))
}

func (u user) tapCell(x, y int64) {
	u.t.Helper()
	test.TapAt(u.field(), u.place(x, y))
	u.wait()
}

func (u user) drag(from, to fyne.Position) {
	u.t.Helper()
	u.field().Dragged(&fyne.DragEvent{
		PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y),
	})
	u.field().DragEnd()
	u.wait()
}

func (u user) write(text string) { uitest.All[*shell.TextField](u.Window)[0].SetText(text) }

// expect checks that just the given cells are in view, all in one state.
func (u user) expect(state uint8, cells ...life.Point) {
	u.t.Helper()
	want := map[life.Point]uint8{}
	for _, cell := range cells {
		want[cell] = state
	}
	if got := u.wait(); !maps.Equal(got, want) {
		u.t.Fatalf("the field shows %v, want %v", got, want)
	}
}
