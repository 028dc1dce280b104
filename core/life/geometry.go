package life

import (
	"cmp"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// Reach bounds the cells that can be named by a [Point]: each coordinate is from −Reach to
// Reach−1. HashLife may carry cells further, and they are still counted and saved exactly.
const Reach = grid.Reach

// Point is the position of a cell.
type Point struct{ X, Y int64 }

// Add returns p moved by offset.
func (p Point) Add(offset Point) Point { return Point{p.X + offset.X, p.Y + offset.Y} }

// Compare orders points by X, then by Y.
func (p Point) Compare(q Point) int { return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y)) }

// Rect holds the cells from Min up to but not including Max.
type Rect struct{ Min, Max Point }

// Everywhere returns the rectangle of all the cells within [Reach].
func Everywhere() Rect { return Rect{Point{-Reach, -Reach}, Point{Reach, Reach}} }

// Width returns the number of columns.
func (r Rect) Width() int64 { return r.Max.X - r.Min.X }

// Height returns the number of rows.
func (r Rect) Height() int64 { return r.Max.Y - r.Min.Y }

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.internal().Empty() }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Union returns the smallest rectangle that holds both r and s.
func (r Rect) Union(s Rect) Rect {
	both := r.internal().Union(s.internal())
	return Rect{Point(both.Min), Point(both.Max)}
}

func (r Rect) moved(by Point) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

func (r Rect) grown(by int64) Rect { return Rect{r.Min.Add(Point{-by, -by}), r.Max.Add(Point{by, by})} }

func (r Rect) intersect(s Rect) Rect {
	both := r.internal().Intersect(s.internal())
	return Rect{Point(both.Min), Point(both.Max)}
}

func (r Rect) internal() grid.Rect { return grid.Rect{Min: grid.Point(r.Min), Max: grid.Point(r.Max)} }

// Neighbourhood says which cells touch.
type Neighbourhood int

// The neighbourhoods.
const (
	Moore      Neighbourhood = iota // squares with eight neighbours
	Hexagonal                       // hexes with six
	VonNeumann                      // squares with four
)

// Offsets returns the steps to the neighbours, clockwise: from north on squares, and from east on
// hexes (e, se, sw, w, nw, ne).
func (n Neighbourhood) Offsets() []Point {
	switch n {
	case Hexagonal:
		return []Point{{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}
	case VonNeumann:
		return []Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	}
	return []Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
}

// mask returns the neighbours' places in a 3×3 square.
func (n Neighbourhood) mask() int {
	return [...]int{kernel.Moore, kernel.Hexagonal, kernel.VonNeumann}[n]
}

// suffix returns the letter that ends a rule.
func (n Neighbourhood) suffix() string { return [...]string{"", "H", "V"}[n] }

// placeOf returns the bit that stands for a neighbour in a 3×3 square.
func placeOf(offset Point) int { return int(3*(offset.Y+1) + offset.X + 1) }
