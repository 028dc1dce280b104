package pattern

import (
	"fmt"
	"iter"
	"math/big"
	"strconv"

	"colony/core/life"
)

func writeRLE(w *writer, p *Pattern) error {
	u, extent := p.Universe, p.Universe.Extent()
	if most := big.NewInt(life.Reach / 2); extent.Width.Cmp(most) > 0 || extent.Height.Cmp(most) > 0 {
		return life.ErrTooLarge // a run could be too long to read
	}
	if _, near := u.Bounds(); !near {
		u = u.Clone()
		if err := u.Move(new(big.Int).Neg(extent.Left), new(big.Int).Neg(extent.Top)); err != nil {
			return err
		}
	}
	runs, err := u.Runs()
	if err != nil {
		return err
	}
	// Golly looks for the position on the first line only.
	_, bounded := u.Rule().Grid()
	if generation := u.Generation(); generation.Sign() != 0 {
		fmt.Fprintf(w, "#CXRLE Pos=%v,%v Gen=%v\n", extent.Left, extent.Top, generation)
	} else if bounded || extent.Left.Sign() != 0 || extent.Top.Sign() != 0 {
		fmt.Fprintf(w, "#CXRLE Pos=%v,%v\n", extent.Left, extent.Top)
	}
	w.remarks(p, "#N ", "#O ", "#C ")
	fmt.Fprintf(w, "x = %v, y = %v, rule = %v\n", extent.Width, extent.Height, u.Rule())
	bounds, _ := u.Bounds()
	writeRuns(w, runs, bounds.Min, u.Rule().States())
	return nil
}

const rleLineLength = 70

// writeRuns writes the cells of an RLE whose top left is corner.
func writeRuns(w *writer, runs iter.Seq[life.Run], corner life.Point, states int) {
	column := 0
	var item []byte
	put := func(count int64, symbol string) {
		if count == 0 {
			return
		}
		item = item[:0]
		if count > 1 {
			item = strconv.AppendInt(item, count, 10)
		}
		item = append(item, symbol...)
		column += len(item)
		if column > rleLineLength {
			w.text("\n")
			column = len(item)
		}
		w.bytes(item)
	}
	symbols := stateSymbols(states)
	at := corner
	for run := range runs {
		if run.Start.Y > at.Y {
			put(run.Start.Y-at.Y, "$")
			at.X = corner.X
		}
		put(run.Start.X-at.X, symbols[0])
		put(run.Length, symbols[run.State])
		at = run.Start.Add(life.Point{X: run.Length})
	}
	put(1, "!")
	w.text("\n")
}

func stateSymbols(states int) []string {
	if states == 2 {
		return []string{"b", "o"}
	}
	symbols := []string{"."}
	for i := range states - 1 {
		symbol := string(rune('A' + i%24))
		if i >= 24 {
			symbol = string(rune('p'+i/24-1)) + symbol
		}
		symbols = append(symbols, symbol)
	}
	return symbols
}
