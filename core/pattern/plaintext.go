package pattern

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"colony/core/life"
	"colony/core/pattern/internal/lex"
)

func readPlaintext(p *parser) error {
	n, y := &pen{maxBytes: p.options.maxBytes()}, int64(0)
	begun := false // blank lines before the first comment or row are not part of the picture
	for line := range p.in.lines {
		var err error
		switch {
		case lex.IsComment(line):
			err = p.notes.add(p.in.line(), line)
		case len(line) > 0:
			n.universe = p.universe()
			err = n.drawRow(life.Point{Y: y}, line)
			y++
		case begun:
			y++
		}
		if err != nil {
			return err
		}
		begun = begun || len(line) > 0
	}
	return nil
}

// drawRow draws a line of a picture.
func (n *pen) drawRow(start life.Point, line []byte) error {
	if err := n.moveTo(start); err != nil {
		return err
	}
	for len(line) > 0 {
		var err error
		r, size := utf8.DecodeRune(line)
		switch r {
		case '.':
			err = n.put(1, 0)
		case 'O', '*', 'o', 'X', 'x':
			err = n.put(1, 1)
		default:
			if !lex.IsBlank(r) {
				err = fmt.Errorf("unexpected %s in a row of cells: write . for empty and O or * for alive",
					lex.Excerpt(line))
			}
		}
		if err != nil {
			return err
		}
		line = line[size:]
	}
	return n.flush()
}

// maxPictureBytes bounds the formats that spell out every cell.
const maxPictureBytes = maxFileBytes / 4

func writePlaintext(w *writer, p *Pattern) error {
	runs, err := p.Universe.Runs()
	if err != nil {
		return err
	}
	bounds, _ := p.Universe.Bounds()
	if float64(bounds.Width()+1)*float64(bounds.Height()) > maxPictureBytes {
		return life.ErrTooLarge
	}
	w.text("!Name: " + lex.Printable(p.Name) + "\n")
	var comments []string
	for _, comment := range p.Comments {
		for line := range strings.SplitSeq(comment, "\n") {
			if _, sets := namedRule([]byte("!" + lex.Printable(line))); sets { // it would be read back as the rule
				line = "(" + line + ")"
			}
			comments = append(comments, line)
		}
	}
	w.rule(p, "!Rule: ", life.Conway())
	w.remarks(&Pattern{Author: p.Author, Comments: comments}, "", "!Author: ", "!")

	// Every row begins with a cell, because Golly skips blank lines.
	at := bounds.Min
	for run := range runs {
		if gap := int(run.Start.Y - at.Y); gap > 0 {
			w.text("\n" + strings.Repeat(".\n", gap-1))
			at.X = bounds.Min.X
		}
		w.text(strings.Repeat(".", int(run.Start.X-at.X)) + strings.Repeat("O", int(run.Length)))
		at = run.Start.Add(life.Point{X: run.Length})
	}
	w.text("\n")
	return nil
}
