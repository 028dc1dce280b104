package game

import (
	"strings"

	"colony/app/internal/play"
	"colony/app/internal/ui/board"
	"colony/core/hex"
	"colony/core/split"
)

func (a *analysis) describe(move split.Move) string {
	return play.Describe(move, a.Position().Field().Names())
}

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// words returns the headline and the small print.
func (a *analysis) words() (headline, detail string) {
	p := a.Position()
	switch name := a.Game.SeatName(p.Turn()); {
	case a.puzzle != nil:
		return a.puzzleWords()
	case p.Over() && a.InGame():
		return a.Game.Result(), a.summary()
	case p.Over():
		return a.Line.Result(), tr.T("This is how the variation ends.")
	case a.strategy != nil:
		return a.strategyWords()
	case a.played() != nil:
		headline = name + ": " + a.describe(*a.played())
	case a.InGame():
		headline = tr.T("To move: %s", name)
	default:
		headline = tr.T("Variation. To move: %s", name)
	}
	if remark, ok := a.remark(); ok && remark.Lost > 0 {
		return headline, sentences(remark.Verdict(), tr.T("Better was %s.", a.describe(remark.Better)))
	}
	return headline, a.outlook()
}

// outlook says what the live analysis has found.
func (a *analysis) outlook() string {
	switch {
	case a.live == nil && a.stopped:
		return tr.T("The analysis is paused.")
	case a.live == nil:
		return tr.T("Looking for a good move…")
	}
	best, p := a.live.Best[0], a.Position()
	switch {
	case best.Proven:
		return sentences(provenResult(a.Game.Setup, p.Turn(), best.Prospect), tr.T("Tap Show how."))
	case a.live.Even:
		return sentences(tr.T("These moves do not differ beyond the noise."), tr.T("First choice: %s", play.Reason(p, best)))
	}
	return tr.T("First choice: %s", play.Reason(p, best))
}

func (a *analysis) strategyWords() (headline, detail string) {
	s := a.strategy
	if headline = provenResult(a.Game.Setup, s.seat, float64(s.result)); s.answering {
		return headline, tr.T("Looking for a good move…")
	}
	if a.Shown > s.from && a.Line.At(a.Shown-1).Turn() == s.seat {
		detail = tr.T("The answer is %s.", a.describe(a.Line.Move(a.Shown-1)))
	}
	if detail = sentences(detail, tr.T("Try any reply.")); len(s.shutIn) > 0 {
		detail = sentences(detail, tr.T("Red hexes show where pieces will be shut in."))
	}
	return headline, detail
}

// summary sums up the review. It praises only a game that was not lost.
func (a *analysis) summary() string {
	switch mistakes := len(a.mistakes()); {
	case !a.reviewed():
		return tr.T("Looking at move %d of %d…", len(a.review.remarks), a.Game.Len())
	case mistakes > 0:
		return tr.N("%d move lost hexes.", "%d moves lost hexes.", mistakes)
	case a.Game.Position().Standing(a.review.seat).Result < 0:
		return tr.T("The review found no single move to blame.")
	}
	return tr.T("No move lost a hex. Well played!")
}

func (a *analysis) scene() board.Scene {
	p := a.Position()
	scene := board.Scene{Position: *p, Cursor: a.cursor, Ghost: a.ghost, Trail: trail(a.Line, a.Shown)}
	if a.strategy != nil {
		scene.ShutIn = a.strategy.shutIn
	}
	if played := a.played(); played != nil && a.strategy == nil {
		scene.Trail = []board.Mark{{Move: *played, Seat: p.Turn()}}
	}
	if a.draft != nil {
		scene.Options = a.draft.Options()
	}
	remark, _ := a.remark()
	switch pz := a.puzzle; {
	case a.drafting():
		scene.Picked, scene.Draft = a.draft.Picked(), a.draft.Move()
	case pz != nil && pz.state == revealed:
		scene.Advice = &pz.Better
	case pz != nil && (pz.state == judging || pz.state == solved):
		scene.Draft, scene.Trail = &pz.attempt, nil
	case pz == nil && a.strategy == nil && a.live != nil:
		for _, r := range a.live.Best {
			scene.Candidates = append(scene.Candidates, r.Move)
		}
		if pocket := play.PocketAfter(p, scene.Candidates[0]); len(pocket.Hexes) > 0 {
			scene.Pocket, scene.Neck = pocket.Hexes, &pocket.Neck
		}
	}
	if p.Phase() != split.Building {
		scene.Names = a.namesInUse(&scene, remark)
	}
	return scene
}

// namesInUse names the hexes of the moves that are written beside the board, or all if the user asks.
func (a *analysis) namesInUse(scene *board.Scene, remark play.Remark) map[hex.Hex]string {
	all, used := a.Position().Field().Names(), map[hex.Hex]string{}
	if a.names {
		return all
	}
	var moves []split.Move
	for _, mark := range scene.Trail {
		moves = append(moves, mark.Move)
	}
	if pz := a.puzzle; pz != nil {
		moves = append(moves, pz.attempt)
	} else if remark.Lost > 0 {
		moves = append(moves, remark.Better)
	}
	if scene.Advice != nil {
		moves = append(moves, *scene.Advice)
	}
	if a.live != nil && a.puzzle == nil {
		for _, r := range a.live.Best {
			moves = append(moves, r.Move)
		}
		if trap := a.live.Trap; trap != nil {
			moves = append(moves, trap.Move, trap.Reply)
		}
	}
	for _, move := range moves {
		if move.Phase != split.Building {
			used[move.To] = all[move.To]
		}
		if move.Phase == split.Splitting {
			used[move.From] = all[move.From]
		}
	}
	return used
}
