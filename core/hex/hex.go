// Package hex holds axial coordinates and the six directions of a hexagonal grid.
package hex

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Hex is a cell in axial coordinates: Q grows eastward and R south-eastward.
type Hex struct{ Q, R int }

// Direction is one of the six ways out of a hex, clockwise from east.
type Direction int

// The six directions, and how many there are.
const (
	East Direction = iota
	SouthEast
	SouthWest
	West
	NorthWest
	NorthEast
	Directions
)

var steps = [Directions]Hex{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + Directions/2) % Directions }

// Neighbour returns the next hex in direction d.
func (h Hex) Neighbour(d Direction) Hex { return h.Add(steps[d]) }

// Add returns h moved by offset.
func (h Hex) Add(offset Hex) Hex { return Hex{h.Q + offset.Q, h.R + offset.R} }

// Sub returns the offset that leads from origin to h.
func (h Hex) Sub(origin Hex) Hex { return Hex{h.Q - origin.Q, h.R - origin.R} }

// Turned returns h turned clockwise about 0,0 by a sixth of a circle.
func (h Hex) Turned() Hex { return Hex{-h.R, h.Q + h.R} }

// Distance returns the number of steps between two hexes.
func Distance(a, b Hex) int {
	d := a.Sub(b)
	return max(d.Q, -d.Q, d.R, -d.R, d.Q+d.R, -d.Q-d.R)
}

// Compare orders hexes as a page is read: by row, then from west to east.
func Compare(a, b Hex) int {
	if a.R != b.R {
		return cmp.Compare(a.R, b.R)
	}
	return cmp.Compare(a.Q, b.Q)
}

// String returns the hex as "q,r".
func (h Hex) String() string { return strconv.Itoa(h.Q) + "," + strconv.Itoa(h.R) }

// maxCoordinate leaves room to add and subtract hexes where an int has 32 bits.
const maxCoordinate = 1_000_000_000

// Parse reads a hex written as "q,r".
func Parse(text string) (Hex, error) {
	qText, rText, _ := strings.Cut(text, ",")
	q, qErr := strconv.Atoi(qText)
	r, rErr := strconv.Atoi(rText)
	if qErr != nil || rErr != nil {
		return Hex{}, fmt.Errorf("%q is not a hex: write it as q,r, such as 2,-1", text)
	}
	if min(q, r) < -maxCoordinate || max(q, r) > maxCoordinate {
		return Hex{}, fmt.Errorf("hex %s is too far out: coordinates end at ±%d", text, maxCoordinate)
	}
	return Hex{q, r}, nil
}
