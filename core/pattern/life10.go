package pattern

import (
	"bytes"
	"fmt"
	"strings"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

// readLife105 reads blocks of rows, each placed by a line "#P x y".
func readLife105(p *parser) error {
	var at life.Point
	for line := range p.in.lines {
		var err error
		switch {
		case len(line) == 0:
		case line[0] != '#':
			err = (&pen{universe: p.universe(), maxBytes: p.options.maxBytes()}).drawRow(at, line)
			at.Y++
		case bytes.Equal(line, []byte("#P")):
			at = life.Point{}
		default:
			if letter, rest := tag(line); letter == 'P' {
				at, err = lex.Pair(rest)
			} else {
				err = readLifeRemark(p, line)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readLife106 reads a pair of coordinates from each line.
func readLife106(p *parser) error {
	for line := range p.in.lines {
		var err error
		switch {
		case len(line) == 0:
		case line[0] == '#' && lex.IsComment(line):
			err = readLifeRemark(p, line)
		default:
			var cell life.Point
			if cell, err = lex.Pair(line); err == nil {
				err = p.universe().Set(cell, 1)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readLifeRemark(p *parser, line []byte) error {
	switch letter, rest := tag(line); {
	case letter == 'R' || letter == 'r':
		return p.rule.set(string(rest))
	case letter == 'N' && len(rest) == 0 && p.rule.text == "" && p.Universe == nil: // "normal" rules
		return p.rule.set(life.Conway().String())
	case letter == 'N' && len(rest) == 0:
	case !bytes.HasPrefix(bytes.ToLower(line[:min(len(line), 5)]), []byte("#life")):
		p.notes.tagged(p.in.line(), line)
	}
	return nil
}

// blockWidth keeps the lines of Life 1.05 within the 80 characters that it allows.
const blockWidth = 80

func writeLife105(w *writer, p *Pattern) error {
	runs, err := listedRuns(p.Universe)
	if err != nil {
		return err
	}
	w.text("#Life 1.05\n")
	w.remarks(p, "#D ", "#D ", "#D ")
	w.text(life105Rule(p.Universe.Rule()))

	// A block goes on for as long as each row begins within its columns, just below the last.
	var left int64
	var at life.Point
	open := false
	for run := range runs {
		for x, end := run.Start.X, run.Start.X+run.Length; x < end; x = at.X {
			switch within := open && x >= left && x < left+blockWidth; {
			case within && run.Start.Y == at.Y:
			case within && run.Start.Y == at.Y+1:
				w.text("\n")
				at.X = left
			default:
				left, at.X, open = x&^15, x&^15, true
				fmt.Fprintf(w, "\n#P %d %d\n", left, run.Start.Y)
			}
			length := min(end, left+blockWidth) - x
			w.text(strings.Repeat(".", int(x-at.X)) + strings.Repeat("*", int(length)))
			at = life.Point{X: x + length, Y: run.Start.Y}
		}
	}
	w.text("\n")
	return nil
}

// life105Rule writes a plain rule with survival first, as the format asks, and any other as it is.
func life105Rule(rule *life.Rule) string {
	text := rule.String()
	if text == life.Conway().String() {
		return "#N"
	}
	if birth, survival, ok := strings.Cut(text, "/S"); ok && lex.ConsistsOf([]byte(birth+survival), "B012345678") {
		text = survival + "/" + birth[1:]
	}
	return "#R " + text
}

func writeLife106(w *writer, p *Pattern) error {
	cells, err := listedCells(p.Universe)
	if err != nil {
		return err
	}
	w.text("#Life 1.06\n")
	if rule := p.Universe.Rule(); rule.String() != life.Conway().String() {
		w.text(life105Rule(rule) + "\n")
	}
	for cell := range cells {
		fmt.Fprintf(w, "%d %d\n", cell.X, cell.Y)
	}
	return nil
}
