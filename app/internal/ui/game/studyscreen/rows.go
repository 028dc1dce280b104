package studyscreen

import (
	"cmp"
	"fmt"
	"slices"

	"colony/ai/player"
	"colony/app/internal/game/study"
	"colony/app/internal/ui/game/controls"
	"colony/app/internal/ui/kit"
	"colony/core/split"
)

// row is an entry of the list beside the board.
type row struct {
	icon         kit.Icon
	name, detail string
	do           func()
	selected     bool
}

func (a *Screen) rows() []row {
	if a.playback != nil {
		return a.playbackRows()
	}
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
	var learn, restore []row
	if count := len(a.review.Puzzles()); count > 0 && a.review.Done() {
		learn = []row{{
			icon: kit.IconHint, name: tr.T("Learn from your mistakes"), detail: fmt.Sprint(count), do: a.nextPuzzle,
		}}
	}
	if a.CanRestore() {
		restore = []row{{icon: kit.IconUndo, name: tr.T("Undo the deletion"), do: a.restore}}
	}
	remark, _ := a.remark()
	if remark.ThrewAway() { // a phone shows only the first few rows
		return slices.Concat(restore, a.refutationRows(remark), learn, a.lineRows(), a.mistakeRows())
	}
	return slices.Concat(restore, a.refutationRows(remark), a.lineRows(), learn, a.mistakeRows())
}

func (a *Screen) lineRows() (rows []row) {
	if a.Position().Over() || a.strategy != nil && a.strategy.answering {
		return nil
	}
	f := cmp.Or(a.finding(), &study.Finding{})
	for i, caption := range a.captions(f.Best) {
		r, name := &f.Best[i], fmt.Sprintf("%d.  %s", i+1, caption)
		rows = append(rows, row{name: name, detail: worth(r), do: func() { a.stepInto(r.Line...) }})
	}
	// The rows below must not jump.
	for a.live.finding == nil && !f.Final && !a.live.stopped && len(rows) < study.LiveLines {
		rows = append(rows, row{name: "…", do: func() {}})
	}
	if trap := f.Trap; trap != nil && a.strategy == nil {
		detail := tr.T("%s may lose", a.Describe(trap.Reply))
		if trap.Proven {
			detail = tr.T("%s loses", a.Describe(trap.Reply))
		}
		rows = append(rows, row{name: tr.T("Trap: %s", a.Describe(trap.Move)), detail: detail, do: func() {
			a.stepInto(trap.Move, trap.Reply)
		}})
	}
	return rows
}

func (a *Screen) captions(best []player.Report) []string {
	captions, moves := make([]string, len(best)), make([]split.Move, len(best))
	for i, r := range best {
		captions[i], moves[i] = a.Describe(r.Move), r.Move
		if len(r.Sizes) > 1 {
			captions[i] += " (" + study.Sizes(r.Sizes, "–") + ")"
		}
	}
	if a.Position().Phase() != split.Splitting {
		for i, caption := range study.Captions(a.Position(), moves) {
			captions[i] = kit.Capital(caption)
		}
	}
	return captions
}

// worth is a move's figure: its proven result, or the lead in hexes.
func worth(r *player.Report) string {
	if !r.Proven {
		return study.Signed(r.Score)
	}
	result := []string{tr.T("Loss"), tr.T("Draw"), tr.T("Win")}[int(r.Prospect)+1]
	if r.Exact && r.Score != 0 {
		result += fmt.Sprintf(" %+.0f", r.Score)
	}
	return result
}

// stepInto shows the first move of a line. Next shows the others.
func (a *Screen) stepInto(line ...split.Move) {
	a.shell.Debounce()
	if a.strategy != nil {
		a.fail(a.reply(line[0]))
	} else if err := a.Preview(line...); err != nil {
		a.fail(err)
	} else {
		a.advanced()
	}
}

func (a *Screen) mistakeRows() (rows []row) {
	for _, remark := range a.review.Blamed() {
		n, detail := remark.Index, remark.Grade().String()+"  "+hexesLost(remark)
		if remark.Withdrawn {
			detail = tr.T("Withdrawn")
		}
		rows = append(rows, row{
			name: study.Entry{Line: a.Game, N: n}.Title(), detail: detail, selected: a.InGame() && n == a.Shown,
			do: controls.Debounced(a.shell, func() { a.showMove(n) }),
		})
	}
	return rows
}
