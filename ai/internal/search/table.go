package search

import (
	"math/bits"
	"sync/atomic"

	"colony/core/split"
)

// Table remembers searched positions, for all threads. An entry is a single word, so it needs no
// lock and is never seen half written.
type Table struct{ words []atomic.Uint64 }

type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exactly = atLeast | atMost
)

type entry struct {
	score Score
	step  split.Step
	depth int
	bound bound // 0 in an empty entry
}

// The layout of a word, from the lowest bit: key 20, from 7, to 7, pieces 6, depth 6, bound 2, score 16.
const keyMask = 1<<20 - 1

// NewTable returns an empty table of so many bytes.
func NewTable(bytes int) *Table { return &Table{words: make([]atomic.Uint64, max(bytes/8, 1))} }

func (t *Table) word(key uint64) *atomic.Uint64 {
	index, _ := bits.Mul64(key, uint64(len(t.words)))
	return &t.words[index]
}

func (t *Table) load(key uint64) entry {
	w := t.word(key).Load()
	if (w^key)&keyMask != 0 {
		return entry{}
	}
	return entry{
		step:  split.Step{From: split.Cell(w >> 20 & 127), To: split.Cell(w >> 27 & 127), Pieces: uint8(w >> 34 & 63)},
		depth: int(w >> 40 & 63),
		bound: bound(w >> 46 & 3),
		score: Score(int16(w >> 48)),
	}
}

func (t *Table) store(key uint64, e entry) {
	t.word(key).Store(key&keyMask | uint64(e.step.From)<<20 | uint64(e.step.To)<<27 | uint64(e.step.Pieces)<<34 |
		uint64(e.depth)<<40 | uint64(e.bound)<<46 | uint64(uint16(e.score))<<48)
}

// settles reports whether the entry answers a search of that depth and window.
func (e entry) settles(depth int, alpha, beta Score) bool {
	return e.depth >= depth &&
		(e.bound == exactly || e.bound == atLeast && e.score >= beta || e.bound == atMost && e.score <= alpha)
}

// judgements remembers one thread's evaluations, which each deeper round asks for again.
type judgements [1 << 15]uint64

func (j *judgements) load(key uint64) (Score, bool) {
	w := j[key%uint64(len(j))]
	return Score(int16(w)), w>>16 == key>>16
}

func (j *judgements) store(key uint64, s Score) {
	j[key%uint64(len(j))] = key&^0xffff | uint64(uint16(s))
}
