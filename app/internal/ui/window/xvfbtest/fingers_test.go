package xvfbtest

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"colony/app/internal/life/lab"
	"colony/app/internal/user/shelf"
	"colony/app/internal/user/store"
)

func (d *desktop) touch(action string, finger, x, y int) {
	d.t.Helper()
	_, err := fmt.Fprintln(d.input, action, finger, x, y)
	d.check(err)
}

// stroke draws 400 pixels to the right, and lifts the finger fast enough for a fling.
func (d *desktop) stroke(y int) {
	d.t.Helper()
	d.touch("down", 0, 150, y)
	for x := 170; x <= 550; x += 20 {
		d.touch("move", 0, x, y)
	}
	d.touch("up", 0, 550, y)
}

// population returns that of the stored drawing, or 0.
func (d *desktop) population() int64 {
	d.t.Helper()
	item := shelf.Open(store.FolderAt(d.home), nil).Latest(shelf.Drawings)
	if item == nil {
		return 0
	}
	record, err := item.Load()
	if errors.Is(err, shelf.ErrGone) {
		return d.population()
	}
	d.check(err)
	drawing, err := lab.ReadRecord(record)
	d.check(err)
	return drawing.Universe.Population().Int64()
}

// growth waits for cells to be added and stored, and returns how many.
func (d *desktop) growth(before int64) int64 {
	d.t.Helper()
	d.until("cells are drawn", func() bool { return d.population() > before })
	for last := before; ; time.Sleep(time.Second) {
		now := d.population()
		if now == last {
			return now - before
		}
		last = now
	}
}

func testFingers(t *testing.T, d *desktop) {
	t.Helper()
	d.t = t
	file := filepath.Join(t.TempDir(), "dot.rle")
	d.check(os.WriteFile(file, []byte("x = 1, y = 1\no!\n"), 0o644))
	defer d.open(file)()

	d.until("a long press has drawn a cell", func() bool {
		d.touch("down", 0, 100, 400)
		time.Sleep(500 * time.Millisecond)
		d.touch("up", 0, 100, 400)
		time.Sleep(time.Second)
		return d.population() > 0
	})
	start := d.growth(0)
	d.stroke(500)
	far := d.growth(start)

	// The second finger spreads, lifts, lands again and spreads on: together they double the zoom.
	d.touch("down", 0, 200, 900)
	for _, reach := range [][2]int{{400, 500}, {440, 520}} {
		d.touch("down", 1, reach[0], 900)
		for x := reach[0] + 10; x <= reach[1]; x += 10 {
			d.touch("move", 1, x, 900)
			d.touch("move", 0, 200, 900) // Android reports every finger when any moves
		}
		d.touch("up", 1, reach[1], 900)
	}
	d.touch("up", 0, 200, 900)
	d.stroke(1000)
	if near := d.growth(start + far); far < 7 || near < far/2 || near > far/2+2 {
		t.Errorf("a stroke drew %d cells; a pinch to twice the size and the same stroke drew %d", far, near)
	}
}
