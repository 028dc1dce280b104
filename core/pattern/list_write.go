package pattern

import (
	"fmt"

	"colony/core/life"
)

func writePairs(w *writer, p *Pattern) error {
	w.rule(p, "#R ", life.Conway())
	return writeList(w, p, func(cell life.Point) { fmt.Fprintf(w, " (%d,%d)", cell.X, -cell.Y) })
}

func writeCubes(w *writer, p *Pattern) error {
	rule := p.Universe.Rule()
	if bounds, _ := p.Universe.Bounds(); max(-bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y) >= life.Reach/2 {
		return life.ErrTooLarge
	}
	fmt.Fprintf(w, "#R %v\n", rule)
	return writeList(w, p, func(cell life.Point) {
		c := CubeOf(cell)
		fmt.Fprintf(w, " (%d,%d,%d)", c[0], c[1], c[2])
	})
}

func writeList(w *writer, p *Pattern, writeCell func(life.Point)) error {
	cells, err := listedCells(p.Universe)
	if err != nil {
		return err
	}
	w.remarks(p, "#N ", "#O ", "#C ")
	w.text("{")
	n := 0
	for cell := range cells {
		if n > 0 {
			w.text(",")
		}
		n++
		if n%8 == 1 && n > 1 {
			w.text("\n ")
		}
		writeCell(cell)
	}
	w.text(" }\n")
	return nil
}
