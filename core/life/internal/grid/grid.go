// Package grid holds what the Life engines share: points, rectangles, and blocks of cells stored
// as bits. A cell of several states is spread over planes, one for each bit of its state.
package grid

// Reach bounds the coordinates that are held in an int64, and leaves room to add them.
const Reach = 1 << 60

// Point is a position, with Y downward.
type Point struct{ X, Y int64 }

// Rect holds the points from Min up to but not including Max.
type Rect struct{ Min, Max Point }

// Everywhere holds every point within Reach.
var Everywhere = Rect{Point{-Reach, -Reach}, Point{Reach, Reach}}

// Square returns the square with the given top left corner and side.
func Square(corner Point, side int64) Rect {
	return Rect{corner, Point{corner.X + side, corner.Y + side}}
}

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Intersect returns the part of r that lies in s.
func (r Rect) Intersect(s Rect) Rect {
	return Rect{
		Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}
}

// Union returns the smallest rectangle that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// Moved returns r shifted by a distance.
func (r Rect) Moved(by Point) Rect {
	return Rect{Point{r.Min.X + by.X, r.Min.Y + by.Y}, Point{r.Max.X + by.X, r.Max.Y + by.Y}}
}

// BlockAt returns the cells of the block at a place that is counted in blocks.
func BlockAt(place Point) Rect {
	return Square(Point{place.X << BlockLog, place.Y << BlockLog}, BlockSide)
}
