package study

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Signed writes a lead in hexes, with no sign if it rounds to nothing.
func Signed(lead float64) string {
	if math.Abs(lead) < 0.05 {
		return "0.0"
	}
	return fmt.Sprintf("%+.1f", lead)
}

// Percentages rounds chances so that they still add up to 100.
func Percentages(wdl [3]float64) (win, draw, loss int) {
	win, loss = int(math.Round(100*wdl[0])), int(math.Round(100*wdl[2]))
	return win, 100 - win - loss, loss
}

// Sizes writes rising numbers with their runs joined, as in "1,3–5".
func Sizes(sizes []int, dash string) string {
	var runs []string
	for i := 0; i < len(sizes); i++ {
		first, run := i, strconv.Itoa(sizes[i])
		for i+1 < len(sizes) && sizes[i+1] == sizes[i]+1 {
			i++
		}
		if i > first {
			run += dash + strconv.Itoa(sizes[i])
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ",")
}
