// Package typed reads the files that people type or that their own programs print: lists of cells, and grids.
//
// A file is split into records, and is a list or a grid according to which explains more of them. That
// choice cannot lose a cell, because of two rules:
//
//   - Each record must be cells, a comment, text without cells in it, or numbers that agree with the cells.
//     Anything else is an [*fault.SyntaxError].
//   - Where a record has two meanings that give different patterns, the result is a [*fault.AmbiguousError].
package typed

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"colony/core/pattern/internal/fault"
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

// Reading is the one meaning of a file.
type Reading struct {
	Axes  int    // how many coordinates name a cell: 2, or 3 on hexes, and 0 in a grid
	Alive string // in a grid
	Notes []Note // all that is not cells
	Cells iter.Seq[Cell]
}

// Cell is a cell with Y downward. Of three coordinates, X and Y are the first two.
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

// ask returns a question about a line that may be cells or not, unless the user has answered it.
func (o Options) ask(r record, meanings string) error {
	if slices.Contains(o.Keep, r.line) || slices.Contains(o.Skip, r.line) {
		return nil
	}
	question := fault.Ask(r.line, r.excerpt()+" may be "+meanings, fault.SkipOption, r.line)
	question.Answers = append(question.Answers, fault.Answer{Option: fault.KeepOption, Value: strconv.Itoa(r.line)})
	return question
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
	all, m := records(text, options.Skip), new(margin)
	for _, note := range options.Notes {
		m.add(record{line: note.Line, text: note.Text})
	}
	head, complete := first(all, headRecords)
	l, g := findList(head), findGrid(head)
	switch {
	case l != nil && (g == nil || g.isAccidental() || !g.outweighs(l, options)):
		return l.read(text, m, options)
	case l == nil && isEmptyList(head):
		return (&list{columns: pairColumns}).read(text, m, options)
	case g != nil && !complete:
		head, complete = first(all, maxGridLines)
		if !complete {
			return nil, fmt.Errorf("the file is too large: a grid other than plaintext can have %d lines", maxGridLines)
		}
		g = findGrid(head)
	}
	if g == nil || g.isAccidental() {
		return nil, unknownFormat(head)
	}
	return g.read(m, options)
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
	i := slices.IndexFunc(head, record.isContent)
	if i < 0 {
		return errors.New("the file has comments but no pattern")
	}
	text := lex.Trim(head[i].text)
	if _, err := lex.Pair(text); err != nil && isDamagedCell(text) {
		return head[i].fault(err)
	}
	return fmt.Errorf("cannot tell the format of a file that begins %s: expected RLE, plaintext, "+
		"Life 1.05 or 1.06, macrocell, an apgcode, a grid of two symbols, coordinates or walks", lex.Excerpt(text))
}
