package pattern

import (
	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// Cube names a hex by three coordinates that add up to 0. The steps are e (1,−1,0), se (0,−1,1),
// sw (−1,0,1), w (−1,1,0), nw (0,1,−1) and ne (1,0,−1).
type Cube [3]int64

// CubeOf returns the cube coordinates of a hex.
func CubeOf(cell life.Point) Cube { return Cube{cell.X - cell.Y, -cell.X, cell.Y} }

// Point returns the hex as a universe stores it. It fails unless the coordinates add up to 0.
func (c Cube) Point() (life.Point, error) {
	return life.Point{X: -c[1], Y: c[2]}, lex.CheckCube(c[0], c[1], c[2])
}
