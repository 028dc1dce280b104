package pattern

import (
	"fmt"

	"colony/core/life"
)

// Cube names a hex by three coordinates that add up to 0. The steps are e (1,−1,0), se (0,−1,1),
// sw (−1,0,1), w (−1,1,0), nw (0,1,−1) and ne (1,0,−1).
type Cube [3]int64

// CubeOf returns the cube coordinates of a hex.
func CubeOf(cell life.Point) Cube { return Cube{cell.X - cell.Y, -cell.X, cell.Y} }

// Point returns the hex as a universe stores it. It fails unless the coordinates add up to 0.
func (c Cube) Point() (life.Point, error) {
	if c[0]+c[1]+c[2] != 0 {
		return life.Point{}, fmt.Errorf("the cube coordinates of a hex add up to 0, and (%d,%d,%d) do not", c[0], c[1], c[2])
	}
	return life.Point{X: -c[1], Y: c[2]}, nil
}
