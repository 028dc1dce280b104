package ltl

import (
	"colony/core/life/internal/grid"
	"colony/core/life/internal/tiles"
)

// worker is the space in which one goroutine computes patches.
type worker struct {
	*layout
	width    int      // the words in a row of alive
	alive    []uint64 // the cells in state 1, in the patch and around it
	occupied []int    // for each row of alive, how many rows before it have any
	prefix   []uint64
	tables   []uint64
	counts   []uint64
	favoured []uint64 // the cells of the patch that are born or survive, row by row

	places []grid.Point // the blocks made so far
	blocks []grid.Block
}

func newWorker(l *layout) *worker {
	width := l.side/grid.BlockSide + 2*l.margin + 1
	return &worker{
		layout: l, width: width, alive: make([]uint64, l.rows()*width), occupied: make([]int, l.rows()+1),
		prefix: make([]uint64, l.stride), tables: make([]uint64, len(l.slopes)*l.tableWords()),
		counts: make([]uint64, l.strip), favoured: make([]uint64, l.side*l.side/64),
	}
}

// step computes the patch whose top left block is at corner.
func (w *worker) step(cells *tiles.Plane, corner grid.Point) {
	w.gather(cells, corner)
	for y := range w.rows() {
		w.sumRow(y)
	}
	clear(w.favoured)
	for y := range w.side {
		if w.occupied[y+2*w.Range+1] > w.occupied[y] {
			w.countRow(y)
			w.judgeRow(y)
		}
	}
	blocks := w.side / grid.BlockSide
	for y := range blocks {
		for x := range blocks {
			place := grid.Point{X: corner.X + int64(x), Y: corner.Y + int64(y)}
			w.age(place, cells.Tile(place), w.favoured[y*grid.BlockSide*blocks+x:], blocks)
		}
	}
}

func (w *worker) gather(cells *tiles.Plane, corner grid.Point) {
	for row := -w.margin; row < w.side/grid.BlockSide+w.margin; row++ {
		top := row*grid.BlockSide + w.Range
		first, end := max(0, -top), min(grid.BlockSide, w.rows()-top)
		for column := range w.width - 1 {
			tile := cells.Tile(grid.Point{X: corner.X + int64(column-w.margin), Y: corner.Y + int64(row)})
			for y := first; y < end; y++ {
				w.alive[(top+y)*w.width+column] = *tile[0].Row(y) &^ tile[1:].Occupied(y)
			}
		}
	}
}

// cellsAt returns 64 cells of a row from any column on.
func cellsAt(row []uint64, x int) uint64 { return row[x>>6]>>(x&63) | row[x>>6+1]<<1<<(^x&63) }

// lanesAt returns a lane's worth of cells from every strip, those of the first from column x on.
func (w *worker) lanesAt(row []uint64, x int) (word uint64) {
	if w.strip == w.laneBits {
		return cellsAt(row, x)
	}
	for shift := 0; shift < 64; shift, x = shift+w.laneBits, x+w.strip {
		word |= cellsAt(row, x) & (1<<w.laneBits - 1) << shift
	}
	return word
}

// sumRow adds the prefix sums of a row to each table.
func (w *worker) sumRow(y int) {
	row, first := w.alive[y*w.width:][:w.width], w.margin*grid.BlockSide-w.Range
	var sum uint64
	for x, sums := first, w.prefix[2:w.stride-1]; len(sums) > 0; x += w.laneBits {
		n := min(w.laneBits, len(sums))
		sum, sums = prefixSums(sums[:n], sum, w.lanesAt(row, x), w.lowBits), sums[n:]
	}
	if w.occupied[y+1] = w.occupied[y]; sum != 0 {
		w.occupied[y+1]++
	}
	prefix := w.prefix[1 : w.stride-1]
	for i, slope := range w.slopes {
		above := w.tables[i*w.tableWords()+y*w.stride+1-slope:]
		add(above[w.stride+slope:], above, prefix)
	}
}

func prefixSums(sums []uint64, sum, cells, lowBits uint64) uint64 {
	for i := range sums {
		sum, cells = sum+cells&lowBits, cells>>1
		sums[i] = sum
	}
	return sum
}

func add(sums, a, b []uint64) {
	sums, a = sums[:len(b)], a[:len(b)]
	for i := range b {
		sums[i] = a[i] + b[i]
	}
}

func (w *worker) countRow(y int) {
	counts, tables, keep := w.counts, w.tables[y*w.stride:], uint64(0)
	for _, t := range w.terms {
		a, b := tables[t.plus[0]:][:len(counts)], tables[t.plus[1]:][:len(counts)]
		c, d := tables[t.minus[0]:][:len(counts)], tables[t.minus[1]:][:len(counts)]
		for x := range counts {
			counts[x] = counts[x]&keep + a[x] + b[x] - c[x] - d[x]
		}
		keep = ^uint64(0)
	}
}

// judgeRow marks the cells whose counts favour them.
func (w *worker) judgeRow(y int) {
	row, favoured := w.alive[(y+w.Range)*w.width:][:w.width], w.favoured[y*w.side/64:]
	for x := 0; x < w.strip; x += w.laneBits {
		counts, alive := w.counts[x:][:w.laneBits], w.lanesAt(row, w.margin*grid.BlockSide+x)
		word := w.within(counts, w.birth)&^alive | w.within(counts, w.survival)&alive
		if w.strip == w.laneBits {
			favoured[0] = word
			return
		}
		for at := x; word != 0; at, word = at+w.strip, word>>w.laneBits {
			favoured[at>>6] |= word & (1<<w.laneBits - 1) << (at & 63)
		}
	}
}

// within returns a bit for each count, in its own lane: whether it lies in one of the intervals.
func (w *worker) within(counts []uint64, intervals []bounds) (all uint64) {
	topBits := w.lowBits << ((w.laneBits - 1) & 63)
	for _, b := range intervals {
		var word uint64
		for _, count := range counts {
			word = word>>1 | (count+b.reached)&^(count+b.passed)&topBits
		}
		all |= word
	}
	return all
}

// age makes the next generation of a block, and keeps it unless it is empty.
func (w *worker) age(place grid.Point, old grid.Planes, favoured []uint64, stride int) {
	w.blocks = append(w.blocks, old...)
	next := grid.Planes(w.blocks[len(w.blocks)-len(old):])
	for y := range grid.BlockSide {
		if w.States == 2 {
			*next[0].Row(y) = favoured[y*stride]
			continue
		}
		// Add one to the state of each cell that is born or ages. The oldest state becomes 0.
		lives, occupied, oldest := favoured[y*stride], old.Occupied(y), old.InState(y, uint8(w.States-1))
		carry := lives&^occupied | occupied&^(lives&old.InState(y, 1))
		for plane := range next {
			word := next[plane].Row(y)
			*word, carry = (*word^carry)&^oldest, *word&carry
		}
	}
	if next.Empty() {
		w.blocks = w.blocks[:len(w.blocks)-len(old)]
	} else {
		w.places = append(w.places, place)
	}
}
