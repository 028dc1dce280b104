package view

import "colony/core/life"

// Mark is what a scene has to say about a cell, besides its state.
type Mark uint8

// The marks.
const (
	Plain    Mark = iota
	Selected      // in the selection
	Floating      // in the floating selection
	Outside       // beyond the edge of a bounded universe
	Areal         // empty, and next to a living cell
	Born          // empty now, and alive in the next generation
	Dying         // alive now, and not in the next generation
	Faded         // the last trace of a cell that has died; the marks from here to Glowing grow brighter
	Glowing  = Faded + 5
	marks    = int(Glowing) + 1
)

// Scene is everything in a picture. Once it has been handed to another goroutine it must not change.
type Scene struct {
	Camera Camera
	Area   life.Rect // in blocks of 2^Shift cells a side
	Shift  int
	Rule   *life.Rule

	// These have an entry for each block of the area, row by row. All but Cells may be nil.
	Cells  []uint8 // its state
	Marks  []Mark
	Counts []int // its living neighbours, to be written on it

	Axes       bool
	YUp        bool         // whether the axes count y upward
	Focus      *life.Point  // a cell to point out
	Neighbours []life.Point // those of Focus; if there are any, the other cells fade
	Path       []life.Point // a walk from cell to cell
	Labels     []Label
}

// NewScene returns what a camera sees of a universe.
func NewScene(c Camera, u *life.Universe) *Scene {
	s := &Scene{Camera: c, Rule: u.Rule()}
	s.Area, s.Shift = c.Window()
	s.Cells = s.Sample(u, life.Point{})
	if grid, bounded := u.Rule().Grid(); bounded {
		s.markOutside(grid)
	}
	return s
}

// Sample returns the states of a universe, moved by an offset, laid out as Cells is.
func (s *Scene) Sample(u *life.Universe, offset life.Point) []uint8 {
	corner := s.Area.Min.Add(life.Point{X: -(offset.X >> s.Shift), Y: -(offset.Y >> s.Shift)})
	return u.Render(life.View{Corner: corner, Width: s.Stride(), Height: int(s.Area.Height()), Shift: s.Shift}, nil)
}

// CellOf returns the block that an index stands for.
func (s *Scene) CellOf(index int) life.Point {
	return s.Area.Min.Add(life.Point{X: int64(index % s.Stride()), Y: int64(index / s.Stride())})
}

func (s *Scene) indexOf(block life.Point) int {
	return int(block.Y-s.Area.Min.Y)*s.Stride() + int(block.X-s.Area.Min.X)
}

// Stride returns how many entries make a row.
func (s *Scene) Stride() int { return int(s.Area.Width()) }

// Mark marks the entry at an index.
func (s *Scene) Mark(index int, mark Mark) {
	if s.Marks == nil {
		s.Marks = make([]Mark, len(s.Cells))
	}
	s.Marks[index] = mark
}

// Select marks a region as selected.
func (s *Scene) Select(r Region) {
	for y := max(r.top>>s.Shift, s.Area.Min.Y); y <= min(r.bottom>>s.Shift, s.Area.Max.Y-1); y++ {
		from, to := r.span(min(max(y<<s.Shift, r.top), r.bottom))
		s.markRow(y, from>>s.Shift, (to-1)>>s.Shift+1, Selected)
	}
}

// markOutside marks everything outside a rectangle of cells.
func (s *Scene) markOutside(r life.Rect) {
	for y := s.Area.Min.Y; y < s.Area.Max.Y; y++ {
		if y < r.Min.Y>>s.Shift || y > (r.Max.Y-1)>>s.Shift {
			s.markRow(y, s.Area.Min.X, s.Area.Max.X, Outside)
		}
		s.markRow(y, s.Area.Min.X, r.Min.X>>s.Shift, Outside)
		s.markRow(y, (r.Max.X-1)>>s.Shift+1, s.Area.Max.X, Outside)
	}
}

func (s *Scene) markRow(y, from, to int64, mark Mark) {
	for x := max(from, s.Area.Min.X); x < min(to, s.Area.Max.X); x++ {
		s.Mark(s.indexOf(life.Point{X: x, Y: y}), mark)
	}
}

// Glow lets the cells that have died since an earlier scene fade away.
func (s *Scene) Glow(before *Scene) {
	if s.Area != before.Area || s.Shift != before.Shift {
		return
	}
	for i, state := range s.Cells {
		switch {
		case state != 0:
		case before.Cells[i] != 0:
			s.Mark(i, Glowing)
		case before.Marks != nil && before.Marks[i] > Faded:
			s.Mark(i, before.Marks[i]-1)
		}
	}
}
