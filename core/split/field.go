package split

import (
	"slices"

	"colony/core/hex"
)

// Field is the laid hexes, with the tables that make moves on them fast. It never changes.
//
// A field may have any shape, so a cell's index says nothing of its neighbours and a bitboard
// cannot be shifted. But in reading order every straight line is in order too, so the first
// obstacle on a line is the lowest or the highest bit of a mask.
type Field struct {
	laid       []hex.Hex // in the order of laying
	hexes      []hex.Hex // by cell
	all, outer Set
	hash       uint64
	neighbours [MaxCells]Set
	lines      [][hex.Directions]Set // from a cell to the edge of the field
	small      *smallTable
	large      *largeTable
}

func newField(laid []hex.Hex) *Field {
	f := &Field{laid: laid, hexes: slices.Clone(laid), lines: make([][hex.Directions]Set, len(laid))}
	slices.SortFunc(f.hexes, hex.Compare)
	for i, h := range f.hexes {
		f.all = f.all.Or(Only(Cell(i)))
		f.hash = mix(f.hash ^ uint64(uint32(h.Q))<<32 ^ uint64(uint32(h.R)))
	}
	f.traceLines()
	f.outer = outerCells(f.hexes)
	f.tabulateNeighbours()
	return f
}

func (f *Field) traceLines() {
	// The first three directions lead to later cells. Neighbours in one direction come in the order of their cells, so
	// one pass finds them all. A line continues the line of the next cell, so that cell is visited first.
	var from, to [MaxCells]Cell
	for d := range hex.West {
		pairs, next := 0, 0
		for c, h := range f.hexes {
			wanted := h.Neighbour(d)
			for next < len(f.hexes) && hex.Compare(f.hexes[next], wanted) < 0 {
				next++
			}
			if next < len(f.hexes) && f.hexes[next] == wanted {
				from[pairs], to[pairs], pairs = Cell(c), Cell(next), pairs+1
			}
		}
		for i := range pairs {
			f.extendLine(from[pairs-1-i], to[pairs-1-i], d)
			f.extendLine(to[i], from[i], d.Opposite())
		}
	}
}

func (f *Field) extendLine(c, next Cell, d hex.Direction) {
	f.neighbours[c] = f.neighbours[c].Or(Only(next))
	f.lines[c][d] = f.lines[next][d].Or(Only(next))
}

// Len returns the number of hexes.
func (f *Field) Len() int { return len(f.hexes) }

// Hexes returns the hexes in the order of laying, so each run of four is a tile.
func (f *Field) Hexes() []hex.Hex { return slices.Clone(f.laid) }

// Hex returns where a cell lies.
func (f *Field) Hex(c Cell) hex.Hex { return f.hexes[c] }

// Cell returns the cell at h, if h is part of the field.
func (f *Field) Cell(h hex.Hex) (Cell, bool) {
	i, ok := slices.BinarySearchFunc(f.hexes, h, hex.Compare)
	return Cell(i), ok
}

// Has reports whether h is part of the field.
func (f *Field) Has(h hex.Hex) bool {
	_, ok := f.Cell(h)
	return ok
}

// Hash returns a fingerprint of the hexes, whatever the order of laying.
func (f *Field) Hash() uint64 { return f.hash }

// All returns every cell.
func (f *Field) All() Set { return f.all }

// Outer returns the cells that border the open plane.
func (f *Field) Outer() Set { return f.outer }

// Neighbours returns the cells next to c.
func (f *Field) Neighbours(c Cell) Set { return f.neighbours[c%MaxCells] }

// Line returns the cells from c in direction d, up to the edge of the field or a hole.
func (f *Field) Line(c Cell, d hex.Direction) Set { return f.lines[c][d] }
