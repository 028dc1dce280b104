package play

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"colony/ai/player"
	"colony/core/split"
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

// Verdict says in a sentence what was wrong with the move, or returns "" if nothing is known to be.
func (r Remark) Verdict() string {
	var threw string
	switch {
	case r.Lost == 0:
		return ""
	case !r.ThrewAway():
	case r.Before > 0 && r.Proven:
		threw = tr.T("It threw away a win.")
	case r.Before > 0:
		threw = tr.T("It probably threw away a win.")
	case r.Proven:
		threw = tr.T("It threw away a draw.")
	default:
		threw = tr.T("It probably threw away a draw.")
	}
	return r.Grade().String() + ". " + cmp.Or(threw, tr.N("It lost %d hex.", "It lost %d hexes.", r.Lost))
}

// ShutIn returns the stacks that end with pieces to spare after a line, or nil if it does not end the game.
func ShutIn(p split.Position, r *player.Report) []split.Stack {
	for _, move := range r.Line {
		next, err := p.Play(move)
		if err != nil {
			return nil
		}
		p = next
	}
	if !p.Over() {
		return nil
	}
	return slices.DeleteFunc(p.Stacks(), func(s split.Stack) bool { return s.Pieces == 1 })
}
