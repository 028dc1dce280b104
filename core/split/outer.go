package split

import (
	"slices"

	"colony/core/hex"
)

// outerCells floods the plane from outside and returns the cells that the fill touches.
func outerCells(hexes []hex.Hex) Set {
	columns, width := compress(hexes, func(h hex.Hex) int { return h.Q })
	rows, height := compress(hexes, func(h hex.Hex) int { return h.R })

	const open, filled = 0, -1 // any other square holds its cell plus one
	grid := make([]int16, width*height)
	for i := range hexes {
		grid[rows[i]*width+columns[i]] = int16(i + 1)
	}

	// A step off one side comes in at the other, where the margin is outside too.
	var outer Set
	steps := [...]int{1, width, width - 1, -1, -width, 1 - width}
	for todo := append(make([]int, 0, len(grid)), 0); len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, step := range steps {
			switch next := at + step; {
			case next < 0 || next >= len(grid) || grid[next] == filled:
			case grid[next] == open:
				grid[next] = filled
				todo = append(todo, next)
			default:
				outer = outer.Or(Only(Cell(grid[next] - 1)))
			}
		}
	}
	return outer
}

// compress renumbers one coordinate so that every gap is one wide, with a margin of one on both
// sides. That changes no hole, and keeps the grid small however far apart the hexes lie.
func compress(hexes []hex.Hex, coordinate func(hex.Hex) int) (compressed []int, size int) {
	used := make([]int, len(hexes))
	for i, h := range hexes {
		used[i] = coordinate(h)
	}
	slices.Sort(used)
	used = slices.Compact(used)

	places := make([]int, len(used))
	for i := range used {
		if size++; i > 0 && used[i]-used[i-1] > 1 {
			size++
		}
		places[i] = size
	}
	compressed = make([]int, len(hexes))
	for i, h := range hexes {
		rank, _ := slices.BinarySearch(used, coordinate(h))
		compressed[i] = places[rank]
	}
	return compressed, size + 2
}
