package typed

import (
	"slices"

	"colony/core/life"
)

// checkEnds asks about a first pair that may be a size and a last pair that may mark the end, and then checks the
// numbers round the list. A count that equals the cells settles all of it.
func (r *listReader) checkEnds() error {
	counts := func(n int) bool { return slices.Contains(r.numbers, int64(n)) }
	n := len(r.cells)
	if n > 0 && counts(n) {
		return nil
	}
	if n == 0 || r.uncounted != nil {
		return r.uncounted
	}
	plain := n > 1 && r.header == 0 && r.word == nil && len(r.columns) == 2
	if plain && standsAlone(r.first, r.cells[1]) && mayBeSize(r.cells[0], r.cells[1:]) {
		if counts(n - 1) {
			r.add(r.first)
			r.cells = r.cells[1:]
			return nil
		}
		if err := r.options.ask(r.first, "the size of the field or a cell"); err != nil {
			return err
		}
	}
	if plain && standsAlone(r.last, r.cells[n-2]) && mayBeEnd(r.cells[n-1], r.cells[:n-1]) {
		if err := r.options.ask(r.last, "a mark for the end of the list or a cell"); err != nil {
			return err
		}
	}
	least, most := spread(r.cells)
	if slices.Contains(r.numbers, most.X-least.X+1) && slices.Contains(r.numbers, most.Y-least.Y+1) {
		return nil
	}
	return r.check(max(most.X, -least.X), max(most.Y, -least.Y), len(r.cells))
}

// standsAlone reports whether a record has a line to itself, outside any list in brackets.
func standsAlone(r record, next Cell) bool { return !r.nested && int(next.Line) != r.line }

// spread returns the least and the greatest coordinates of some pairs, as they are written.
func spread(cells []Cell) (least, most life.Point) {
	least = life.Point{X: cells[0].X, Y: -cells[0].Y}
	most = least
	for _, c := range cells {
		least = life.Point{X: min(least.X, c.X), Y: min(least.Y, -c.Y)}
		most = life.Point{X: max(most.X, c.X), Y: max(most.Y, -c.Y)}
	}
	return least, most
}

func isIsolated(cell Cell, others []Cell) bool {
	return !slices.ContainsFunc(others, func(c Cell) bool {
		return max(c.X-cell.X, cell.X-c.X, c.Y-cell.Y, cell.Y-c.Y) <= 1
	})
}

// mayBeSize reports whether a pair lies beyond all the others. If it touches none, it is enough
// that it holds or counts them.
func mayBeSize(first Cell, others []Cell) bool {
	least, most := spread(others)
	size, x, y := []int64{first.X, -first.Y}, max(most.X, -least.X), max(most.Y, -least.Y)
	return min(size[0], size[1]) > 0 && (size[0] > x && size[1] > y && len(others) > 1 ||
		(fits(size, x, y) || slices.Contains(size, int64(len(others)))) && isIsolated(first, others))
}

// mayBeEnd recognises "0 0", "-1 -1" or "999 999" where it lies outside the other pairs, or touches none.
func mayBeEnd(last Cell, others []Cell) bool {
	least, _ := spread(others)
	x, y, lowest := last.X, -last.Y, min(least.X, least.Y)
	if x == y && slices.Contains([]int64{99, 999, 9999, 99999}, x) {
		return isIsolated(last, others)
	}
	return max(x, y) <= 0 && lowest >= 0 && (min(x, y) < lowest || isIsolated(last, others))
}
