package game

import (
	"fmt"
	"slices"

	"colony/ai/player"
	"colony/app/internal/play"
	"colony/core/split"
)

// row is an entry of the list beside the board.
type row struct {
	name, detail string
	do           func()
	selected     bool
}

func (a *analysis) rows() []row {
	if pz := a.puzzle; pz != nil {
		next := row{name: tr.T("Next puzzle"), do: a.nextPuzzle}
		if pz.state == solved || pz.state == revealed {
			return []row{next}
		}
		return []row{{name: tr.T("Show the answer"), do: a.reveal}, next}
	}
	if a.strategy != nil {
		return a.lineRows()
	}
	var rows []row
	if count := len(a.puzzles()); count > 0 && a.reviewed() {
		rows = []row{{name: tr.T("Learn from your mistakes"), detail: fmt.Sprint(count), do: a.nextPuzzle}}
	}
	if remark, _ := a.remark(); remark.ThrewAway() { // a phone shows only the first few rows
		return slices.Concat(rows, a.lineRows(), a.mistakeRows(), a.variationRows())
	}
	return slices.Concat(a.lineRows(), rows, a.mistakeRows(), a.variationRows())
}

func (a *analysis) lineRows() (rows []row) {
	switch {
	case a.Position().Over() || a.live == nil && a.stopped || a.strategy != nil && a.strategy.answering:
		return nil
	case a.live == nil: // the rows below must not jump
		return slices.Repeat([]row{{name: "…", do: func() {}}}, play.LiveLines)
	}
	for i, r := range a.live.Best {
		name := a.describe(r.Move)
		if r.Move.Phase != split.Splitting {
			name += ": " + play.Trait(a.Position(), r.Move)
		} else if len(r.Sizes) > 1 {
			name += " (" + play.Sizes(r.Sizes, "–") + ")"
		}
		rows = append(rows, row{name: fmt.Sprintf("%d.  %s", i+1, name), detail: worth(&r), do: func() { a.stepInto(r.Line...) }})
	}
	if trap := a.live.Trap; trap != nil && a.strategy == nil {
		detail := tr.T("%s may lose", a.describe(trap.Reply))
		if trap.Proven {
			detail = tr.T("%s loses", a.describe(trap.Reply))
		}
		rows = append(rows, row{name: tr.T("Trap: %s", a.describe(trap.Move)), detail: detail, do: func() { a.stepInto(trap.Move, trap.Reply) }})
	}
	return rows
}

// worth is a move's figure: its proven result, or the lead in hexes.
func worth(r *player.Report) string {
	if !r.Proven {
		return play.Signed(r.Score)
	}
	result := []string{tr.T("Loss"), tr.T("Draw"), tr.T("Win")}[int(r.Prospect)+1]
	if r.Exact && r.Score != 0 {
		result += fmt.Sprintf(" %+.0f", r.Score)
	}
	return result
}

// stepInto shows the first move of a line. Next shows the others.
func (a *analysis) stepInto(line ...split.Move) {
	a.shell.Debounce()
	if a.strategy != nil {
		a.fail(a.reply(line[0]))
	} else if err := a.Preview(line...); err != nil {
		a.fail(err)
	} else {
		a.advanced()
	}
}

func (a *analysis) mistakeRows() (rows []row) {
	names := a.Game.Position().Field().Names()
	for _, remark := range a.mistakes() {
		n := remark.Index
		rows = append(rows, row{
			a.Game.SeatName(a.Game.At(n).Turn()) + ": " + play.Describe(a.Game.Move(n), names), fmt.Sprintf("%s  −%d", remark.Grade(), remark.Lost),
			func() { a.showMove(n) }, a.InGame() && n == a.Shown,
		})
	}
	return rows
}

func (a *analysis) variationRows() (rows []row) {
	for _, v := range a.Game.Variations {
		rows = append(rows, row{
			name:   tr.T("Variation: %s", play.Describe(v.Moves[0], a.Game.At(v.At).Field().Names())),
			detail: tr.N("%d move", "%d moves", len(v.Moves)),
			do: func() {
				a.fail(a.Enter(v))
				a.browse(a.Shown)
			},
		})
	}
	return rows
}
