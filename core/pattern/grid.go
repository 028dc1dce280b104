package pattern

import (
	"fmt"
	"iter"
	"math"
	"slices"

	"colony/core/life"
)

// readGrid reads a picture in two symbols. Every line must be a row, a comment, or text above or below.
func (p *parser) readGrid(g *grid) error {
	rows, err := p.takeRows(g)
	if err != nil {
		return err
	}
	if rows, err = p.placeBlankLines(g, rows); err != nil {
		return err
	}
	cells := g.cellsOf(rows)
	if p.at = -1; len(rows) == 0 {
		return errUnknownFormat
	}
	if p.Alive, err = p.chooseAlive(g, rows, cells); err != nil {
		return err
	}
	width, err := p.wrapWidth(g, rows, cells)
	if err != nil {
		return err
	}
	n := &pen{universe: p.universe(), maxBytes: p.options.maxBytes()}
	for y, row := range rows {
		p.at = row.at
		err := n.moveTo(life.Point{Y: int64(y)})
		if err == nil {
			err = p.drawCells(n, cells(row), width)
		}
		if err != nil {
			return err
		}
	}
	return n.flush()
}

// drawCells draws a row, and goes on to the next after each width of cells.
func (p *parser) drawCells(n *pen, cells iter.Seq[string], width int) error {
	x := 0
	for symbol := range cells {
		if x == width {
			if err := n.moveTo(life.Point{Y: n.start.Y + 1}); err != nil {
				return err
			}
			x = 0
		}
		var state uint8
		if x++; symbol == p.Alive && symbol != "" {
			state = 1
		}
		if err := n.put(1, state); err != nil {
			return err
		}
	}
	return n.flush()
}

// wrapWidth returns the side of a square grid that is all on one line beneath its size, and otherwise no limit.
func (p *parser) wrapWidth(g *grid, rows []gridLine, cells func(gridLine) iter.Seq[string]) (int, error) {
	var size []int
	for _, line := range g.lines {
		if line.at < rows[0].at && line.isSize() {
			size = append(size, line.numbers()...)
		}
	}
	if len(rows) > 1 || len(size) == 0 {
		return math.MaxInt, nil
	}
	width, height := size[0], size[min(1, len(size)-1)]
	switch count := len(slices.Collect(cells(rows[0]))); {
	case count != width*height || min(width, height) == 1:
		return math.MaxInt, nil
	case width != height:
		p.at = rows[0].at
		return 0, fmt.Errorf("the rows could have %d cells or %d: put each on a line of its own", width, height)
	}
	return width, nil
}
