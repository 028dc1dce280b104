// Package typed reads the files that people type or that their own programs print: lists of cells, and grids.
//
// A file is split into records, and is a list or a grid according to which explains more of them. That
// choice cannot lose a cell, because of two rules:
//
//   - Each record must be cells, a comment, text without cells in it, or numbers that agree with the cells.
//     Anything else is an [*Error].
//   - Where a record has two meanings that give different patterns, the result is a [*Question].
package typed

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"colony/core/pattern/internal/lex"
)

// Options are the answers that the user has given.
type Options struct {
	Alive      string // the symbol of the living cells of a grid
	Width      int    // of the rows of a grid, wherever its lines end
	Skip, Keep []int  // lines that are no part of the pattern, and lines that are

	// Notes are text about the cells that stands elsewhere, as in the JSON object round them.
	Notes []Note
}

// Shape is how a file gives its cells.
type Shape int

// The shapes.
const (
	Grid Shape = iota
	Pairs
	Cubes
)

// Reading is the one meaning of a file.
type Reading struct {
	Shape Shape
	Alive string // in a grid
	Notes []Note // all that is not cells
	Cells iter.Seq[Cell]
}

// Cell is a cell with Y downward. For [Cubes], X and Y are the first two coordinates.
type Cell struct {
	X, Y  int64
	Line  int32
	State uint8
}

// Note is a comment, or a line of text above or below the cells.
type Note struct {
	Line int
	Text []byte
}

// Error is a fault at one line.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }

// Question means that the user must choose how a line is read.
type Question struct {
	Line    int
	Doubt   string
	Answers []Answer
}

func (q *Question) Error() string { return q.Doubt }

// Answer names a field of [Options], in lower case, and the value that it should have.
type Answer struct{ Option, Value string }

// ask returns a question about a line that may be cells or not, unless the user has answered it.
func (o Options) ask(r record, meanings string) error {
	if slices.Contains(o.Keep, r.line) || slices.Contains(o.Skip, r.line) {
		return nil
	}
	line := strconv.Itoa(r.line)
	return &Question{r.line, r.excerpt() + " may be " + meanings, []Answer{{"skip", line}, {"keep", line}}}
}

const (
	// headRecords is how much of a file decides between a list and a grid.
	headRecords = 1000
	// maxGridLines and maxListedCells bound what is held in memory.
	maxGridLines   = 200_000
	maxListedCells = 20_000_000
)

// Read reads a list or a grid.
func Read(text []byte, options Options) (*Reading, error) {
	all := records(text, options.Skip)
	head, complete := first(all, headRecords)
	l, g := findList(head), findGrid(head)
	switch {
	case l != nil && (g == nil || g.isChance() || !g.outweighs(l, options)):
		return l.read(text, options)
	case l == nil && isEmptyList(head):
		return (&list{columns: pairColumns}).read(text, options)
	case g != nil && !complete:
		if head, complete = first(all, maxGridLines); !complete {
			return nil, fmt.Errorf("the file is too large: a grid other than plaintext can have %d lines", maxGridLines)
		}
		g = findGrid(head)
	}
	if g == nil || g.isChance() {
		return nil, unknownFormat(head)
	}
	return g.read(options)
}

func first(all iter.Seq[record], most int) (head []record, complete bool) {
	for r := range all {
		if len(head) == most {
			return head, false
		}
		head = append(head, r)
	}
	return head, true
}

var emptyList = lex.Regexp(`^([^\d{\[]*[=:])?\s*[{\[][\s{}\[\]]*[}\]][.;]?$`)

// isEmptyList recognises "{ }", with at most a name before it.
func isEmptyList(head []record) bool {
	var text []byte
	for _, r := range head {
		if !r.isComment() {
			text = append(text, lex.Trim(r.text)...)
		}
	}
	return emptyList().Match(text)
}

func unknownFormat(head []record) error {
	for _, r := range head {
		switch text := lex.Trim(r.text); {
		case len(text) == 0 || r.isComment():
		default:
			if _, err := lex.Pair(text); err != nil && isDamagedCell(text) {
				return r.fault(err)
			}
			return fmt.Errorf("cannot tell the format of a file that begins %s: expected RLE, plaintext, "+
				"Life 1.05 or 1.06, macrocell, an apgcode, a grid of two symbols, coordinates or walks",
				lex.Excerpt(text))
		}
	}
	return errors.New("the file has comments but no pattern")
}
