package search

import (
	"math/bits"
	"sync/atomic"

	"colony/core/split"
)

// TransTable is the transposition table of all threads. An entry is a single word, so it needs no
// lock and is never seen half written.
type TransTable struct{ words []atomic.Uint64 }

type bound uint8

const (
	lowerBound bound = 1 << iota
	upperBound
	exact = lowerBound | upperBound
)

type entry struct {
	score Score
	step  split.Step
	depth int
	bound bound // 0 in an empty entry
}

// The layout of a word, from the lowest bit: key 20, from 7, to 7, pieces 6, depth 6, bound 2, score 16.
const keyMask = 1<<20 - 1

// NewTransTable returns an empty table of so many bytes.
func NewTransTable(bytes int) *TransTable {
	return &TransTable{words: make([]atomic.Uint64, max(bytes/8, 1))}
}

func (t *TransTable) word(key uint64) *atomic.Uint64 {
	index, _ := bits.Mul64(key, uint64(len(t.words)))
	return &t.words[index]
}

func (t *TransTable) load(key uint64) entry {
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

func (t *TransTable) store(key uint64, e entry) {
	t.word(key).Store(key&keyMask | uint64(e.step.From)<<20 | uint64(e.step.To)<<27 | uint64(e.step.Pieces)<<34 |
		uint64(e.depth)<<40 | uint64(e.bound)<<46 | uint64(uint16(e.score))<<48)
}

// cutsOff reports whether the entry answers a search of that depth and window.
func (e entry) cutsOff(depth int, alpha, beta Score) bool {
	return e.depth >= depth &&
		(e.bound == exact || e.bound == lowerBound && e.score >= beta || e.bound == upperBound && e.score <= alpha)
}

// evalCache remembers one thread's evaluations, which each deeper iteration asks for again.
type evalCache [1 << 15]uint64

func (j *evalCache) load(key uint64) (Score, bool) {
	w := j[key%uint64(len(j))]
	return Score(int16(w)), w>>16 == key>>16
}

func (j *evalCache) store(key uint64, s Score) {
	j[key%uint64(len(j))] = key&^0xffff | uint64(uint16(s))
}
