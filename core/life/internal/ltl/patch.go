package ltl

import (
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/tiles"
)

// worker is the space in which one goroutine computes patches.
type worker struct {
	*layout
	width      int      // the words in a row of alive
	alive      []uint64 // the cells in state 1, in the patch and around it
	first, end int      // the rows of alive that are in use
	before     []int    // for each row of alive, how many cells the rows before it have
	tables     []uint64
	counts     []uint64
	favoured   []uint64 // the cells of the patch that are born or survive, row by row

	places []grid.Point // the blocks made so far
	blocks []grid.Block
}

func newWorker(l *layout) *worker {
	width := l.side/grid.BlockSide + 2*l.margin + 1
	return &worker{
		layout: l, width: width, alive: make([]uint64, l.rows()*width), before: make([]int, l.rows()+1),
		tables: make([]uint64, len(l.slopes)*l.tableWords),
		counts: make([]uint64, l.strip), favoured: make([]uint64, l.side*l.side/64),
	}
}

// step computes a patch.
func (w *worker) step(cells *tiles.Plane, p patch) {
	w.first, w.end = p.top, p.bottom+2*w.Range
	w.gather(cells, p.corner)
	w.tally()
	clear(w.favoured)
	for i, slope := range w.slopes {
		if w.before[w.end] >= w.least {
			w.sumRows(w.tables[i*w.tableWords:], slope)
		}
	}
	for y := p.top; y < p.bottom; y++ {
		if w.before[y+2*w.Range+1]-w.before[y] >= w.least {
			w.countRow(y)
			w.applyRule(y)
		}
	}
	blocks := w.side / grid.BlockSide
	for y := range blocks {
		for x := range blocks {
			place := grid.Point{X: p.corner.X + int64(x), Y: p.corner.Y + int64(y)}
			w.keep(place, cells.Tile(place), w.favoured[y*grid.BlockSide*blocks+x:], blocks)
		}
	}
}

func (w *worker) gather(cells *tiles.Plane, corner grid.Point) {
	for row := -w.margin; row < w.side/grid.BlockSide+w.margin; row++ {
		top := row*grid.BlockSide + w.Range
		first, end := max(0, w.first-top), min(grid.BlockSide, w.end-top)
		for column := 0; column < w.width-1 && first < end; column++ {
			tile := cells.Tile(grid.Point{X: corner.X + int64(column-w.margin), Y: corner.Y + int64(row)})
			alive, width, inRange := w.alive[(top+first)*w.width+column:], w.width, w.inRange(column)
			for y, at := first, 0; y < end; y, at = y+1, at+width {
				alive[at] = *tile[0].Row(y) & inRange
			}
			for plane := 1; plane < len(tile); plane++ {
				for y, at := first, 0; y < end; y, at = y+1, at+width {
					alive[at] &^= *tile[plane].Row(y)
				}
			}
		}
	}
}

func (w *worker) tally() {
	total, alive := 0, w.alive[w.first*w.width:]
	w.before[w.first] = 0
	for y := w.first; y < w.end; y++ {
		for _, word := range alive[:w.width-1] {
			total += bits.OnesCount64(word)
		}
		w.before[y+1], alive = total, alive[w.width:]
	}
}

// inRange returns the cells of a word of alive that are within range of the patch.
func (w *worker) inRange(column int) uint64 {
	switch hidden := w.margin*grid.BlockSide - w.Range; column {
	case 0:
		return ^uint64(0) << hidden
	case w.width - 2:
		return ^uint64(0) >> hidden
	}
	return ^uint64(0)
}

// cellsAt returns 64 cells of a row from any column on.
func cellsAt(row []uint64, x int) uint64 { return row[x>>6]>>(x&63) | row[x>>6+1]<<1<<(^x&63) }

// lanesAt returns a lane's worth of cells from every strip, those of the first from column x on.
func (w *worker) lanesAt(row []uint64, x int) uint64 {
	if w.strip == w.laneBits {
		return cellsAt(row, x)
	}
	return w.lanesOfStrips(row, x)
}

func (w *worker) lanesOfStrips(row []uint64, x int) (word uint64) {
	for shift := 0; shift < 64; shift, x = shift+w.laneBits, x+w.strip {
		word |= cellsAt(row, x) & (1<<w.laneBits - 1) << shift
	}
	return word
}

// sumRows fills one table, whose sums run along a slope. Only their differences are used, so
// it does not matter what they begin with.
func (w *worker) sumRows(table []uint64, slope int) {
	stride, first := w.stride, w.margin*grid.BlockSide-w.Range
	for y := w.first; y < w.end; y++ {
		above, sums := table[y*stride+1-slope:][:stride-2], table[(y+1)*stride+1:][:stride-2]
		if w.before[y+1] == w.before[y] {
			copy(sums, above)
			continue
		}
		sums[0] = above[0]
		row, sum := w.alive[y*w.width:], uint64(0)
		if w.strip == w.laneBits {
			slidePrefixSums(sums[1:], above[1:], cellsAt(row, first), cellsAt(row, first+64), w.lowBits)
			continue
		}
		for at := 1; at < len(sums); at += w.laneBits {
			sum = addPrefixSums(sums[at:min(at+w.laneBits, len(sums))], above[at:], sum,
				w.lanesOfStrips(row, first+at-1), w.lowBits)
		}
	}
}

// slidePrefixSums is for a patch of one block, whose strips lie in a word just as its lanes do. So the
// word need only slide along the row, with more cells coming in at the top.
//
//go:noinline
func slidePrefixSums(sums, above []uint64, cells, more, lowBits uint64) {
	above = above[:len(sums)]
	var sum uint64
	for i := 0; i < len(sums)-1; i += 2 {
		first := sum + cells&lowBits
		sum, cells, more = first+cells>>1&lowBits, cells>>2|more<<62, more>>2
		sums[i], sums[i+1] = above[i]+first, above[i+1]+sum
	}
}

// addPrefixSums goes on from a sum, two cells at a time, and returns the last.
//
//go:noinline
func addPrefixSums(sums, above []uint64, sum, cells, lowBits uint64) uint64 {
	above = above[:len(sums)]
	for i := 0; i < len(sums)-1; i += 2 {
		first := sum + cells&lowBits
		sum, cells = first+cells>>1&lowBits, cells>>2
		sums[i], sums[i+1] = above[i]+first, above[i+1]+sum
	}
	return sum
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

// applyRule marks the cells of a row whose counts mean birth or survival.
func (w *worker) applyRule(y int) {
	row, favoured := w.alive[(y+w.Range)*w.width:][:w.width], w.favoured[y*w.side/64:]
	for x := 0; x < w.strip; x += w.laneBits {
		counts, alive := w.counts[x:][:w.laneBits], w.lanesAt(row, w.margin*grid.BlockSide+x)
		word := w.within(counts, w.birth) &^ alive
		if alive != 0 {
			word |= w.within(counts, w.survival) & alive
		}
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
		test := func(count uint64) uint64 { return (count + b.reached) &^ (count + b.passed) & topBits }
		for rest := counts; len(rest) >= 4; rest = rest[4:] {
			word = word>>4 | test(rest[0])>>3 | test(rest[1])>>2 | test(rest[2])>>1 | test(rest[3])
		}
		all |= word
	}
	return all
}

// keep adds the next generation of a block to those made, unless it is empty.
func (w *worker) keep(place grid.Point, old grid.Planes, favoured []uint64, stride int) {
	var lives grid.Block
	for y := range grid.BlockSide {
		*lives.Row(y) = favoured[y*stride]
	}
	if w.States == 2 {
		w.blocks = append(w.blocks, lives)
	} else {
		w.blocks = append(w.blocks, old...)
		age(w.blocks[len(w.blocks)-len(old):], &lives, w.States)
	}
	if first := len(w.blocks) - len(old); grid.Planes(w.blocks[first:]).Empty() {
		w.blocks = w.blocks[:first]
	} else {
		w.places = append(w.places, place)
	}
}

// age adds one to the state of each cell that is born or ages. The oldest state becomes 0.
func age(cells grid.Planes, favoured *grid.Block, states int) {
	var carry, younger grid.Block // than the oldest
	for plane := range cells {
		oldest, dying := -uint64((states-1)>>plane&1), -uint64(min(plane, 1))
		for i, word := range &cells[plane] {
			younger[i] |= word ^ oldest
			carry[i] |= word & dying
		}
	}
	for i, word := range &cells[0] {
		carry[i] |= word ^ favoured[i]
	}
	for plane := range cells {
		block := &cells[plane]
		for i, word := range block {
			block[i], carry[i] = (word^carry[i])&younger[i], word&carry[i]
		}
	}
}
