package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

const (
	// headRecords is how much of a typed file decides between a list and a grid.
	headRecords = 1000
	// maxGridLines bounds a grid other than plaintext, all of whose lines are held at once.
	maxGridLines = 200_000
)

var errUnknownFormat = errors.New("cannot tell the format")

// readTyped reads a file that is in no program's format: a list of cells, or a grid.
func (p *parser) readTyped() error {
	head, complete := p.firstRecords(headRecords)
	l, g := findList(head, complete), findGrid(head)
	switch {
	case l != nil && !p.prefersGrid(l, g):
		return p.readList(l, head)
	case l == nil && p.isEmptyList():
		return p.readList(&list{columns: pairColumns, start: len(p.text)}, head)
	case g != nil && !complete:
		if head, complete = p.firstRecords(maxGridLines); !complete {
			p.at = -1
			return fmt.Errorf("the file is too large: a grid can have %d lines, unless it is plaintext", maxGridLines)
		}
		g = findGrid(head)
	}
	if g == nil || !g.outweighsText() {
		return p.unknownFormat(head)
	}
	p.Format = Grid
	return p.readGrid(g)
}

func (p *parser) firstRecords(most int) (head []record, complete bool) {
	for r := range records(p.text, p.next) {
		if len(head) == most {
			return head, false
		}
		head = append(head, r)
	}
	return head, true
}

// prefersGrid chooses between two readings of the same lines. Rows of two numbers are pairs, unless they
// are 0 and 1 alone and repeat, as no list of cells would.
func (p *parser) prefersGrid(l *list, g *grid) bool {
	if g == nil || l.named || slices.Contains(l.columns, zColumn) && p.options.Alive == "" {
		return false
	}
	pairs, repeats := map[string]bool{}, false
	rows, foreign, first := 0, len(l.places), len(p.text) // what only the grid accounts for, and only the list
	for _, line := range g.lines {
		if !line.within(g.alphabet) || line.divider && len(g.alphabet) == 1 && emptiness(g.alphabet[0]) == 2 {
			continue
		}
		if _, listed := slices.BinarySearch(l.places, line.at); listed {
			foreign--
		}
		if fields := tokens(nil, line.text); len(fields) != 2 || leadingNumbers(fields) != 2 {
			rows, first = rows+1, min(first, line.at)
		} else {
			pair := string(bytes.Join(fields, []byte(" ")))
			repeats, pairs[pair] = repeats || pairs[pair] && line.bracket != '(' && line.width == 2, true
		}
	}
	if rows == 0 {
		binary := !slices.ContainsFunc(g.alphabet, func(symbol string) bool { return symbol != "0" && symbol != "1" })
		return len(pairs) > 0 && (p.options.Alive != "" || binary && repeats && foreign <= 1)
	}
	// The size of a grid stands above it, and dividers stand round a list.
	living := slices.ContainsFunc(g.alphabet, func(symbol string) bool { return emptiness(symbol) < 2 })
	return living && rows >= len(pairs) && (rows > foreign || rows == foreign && l.places[len(l.places)-1] < first)
}

// outweighsText tells a grid from prose that happens to hold a divider or a short word.
func (g *grid) outweighsText() bool {
	text, living := 0, slices.ContainsFunc(g.alphabet, func(symbol string) bool { return emptiness(symbol) < 2 })
	for _, line := range g.lines {
		if !line.within(g.alphabet) && !line.blank() && !isComment(trim(line.text)) {
			text++
		}
	}
	if !slices.ContainsFunc(g.lines, func(l gridLine) bool { return l.within(g.alphabet) && l.width > 1 }) && isDigit(g.alphabet[0][0]) {
		return text == 0 // a column of numbers is more likely half of a list
	}
	if g.rows >= 3 {
		return text <= 4*g.rows
	}
	if _, known := livingOf(g.alphabet[0], g.alphabet[len(g.alphabet)-1]); len(g.alphabet) == 2 && !known {
		return g.rows == 2 && text <= 1
	}
	return text == 0 || living && text <= 3
}

// isEmptyList recognises "{ }", with at most a name before it.
func (p *parser) isEmptyList() bool {
	text := trim(p.text[p.next:])
	_, cells := contentLines(text[:min(len(text), detectBytes)])
	return len(text) <= detectBytes && emptyList().Match(bytes.Join(cells, nil))
}

var emptyList = lazyRegexp(`^([^\d{\[]*[=:])?\s*[{\[][\s{}\[\]]*[}\]][.;]?$`)

func (p *parser) unknownFormat(head []record) error {
	p.at = -1
	for _, r := range head {
		if text := trim(r.text); len(text) > 0 && !isComment(text) {
			if isDamagedCell(text) || isDigit(text[0]) && bytes.ContainsRune(text, '(') {
				p.at = r.at
				if _, err := parsePair(text); err != nil {
					return err
				}
			}
			return fmt.Errorf("%w of a file that begins %s: expected RLE, plaintext, Life 1.05 or 1.06, macrocell, an apgcode, "+
				"a grid of two symbols, coordinates or walks", errUnknownFormat, excerpt(text))
		}
	}
	return errors.New("the file has comments but no pattern")
}
