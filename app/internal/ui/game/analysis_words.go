package game

import (
	"fmt"
	"strings"

	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/game/study"
	"colony/core/split"
)

func (a *analysisScreen) describe(move split.Move) string {
	return play.Describe(move, a.Position().Field().Names())
}

// describeAt names a move that could be made in position n of the game.
func (a *analysisScreen) describeAt(n int, move split.Move) string {
	return play.Describe(move, a.Game.At(n).Field().Names())
}

func (a *analysisScreen) explain(r *study.Refutation) string {
	if r == nil {
		return ""
	}
	return r.Explain(a.Game.Setup)
}

// moveTitle names move n of the game, and who made it.
func (a *analysisScreen) moveTitle(n int) string {
	number := study.Entry{Line: a.Game, N: n}.Number()
	return fmt.Sprintf("%d. %s: %s", number, a.Game.SeatName(a.Game.At(n).Turn()), a.describeAt(n, a.Game.Move(n)))
}

func hexesLost(remark study.Remark) string { return fmt.Sprintf("−%d", remark.Lost) }

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// words returns the headline and the small print.
func (a *analysisScreen) words() (headline, detail string) {
	p := a.Position()
	switch name := a.Game.SeatName(p.Turn()); {
	case a.playback != nil:
		return a.playbackWords()
	case a.puzzle != nil:
		return a.puzzleWords()
	case p.Over() && a.InGame():
		return a.Game.Result(), a.summary()
	case p.Over():
		return a.Line.Result(), tr.T("This is how the variation ends.")
	case a.strategy != nil:
		return a.strategyWords()
	case a.played() != nil:
		headline = a.moveTitle(a.Shown)
	case a.InGame():
		headline = tr.T("To move: %s", name)
	default:
		headline = tr.T("Variation. To move: %s", name)
	}
	switch remark, _ := a.remark(); {
	case remark.Lost > 0:
		return headline + " · " + remark.Grade().String(), a.verdict(remark)
	case remark.Withdrawn:
		return headline, remark.Verdict()
	}
	return headline, a.outlook()
}

// verdict says what a move lost, how, and what was better. A tile with no refutation gets the better one's reason.
func (a *analysisScreen) verdict(remark study.Remark) string {
	if remark.Refutation == nil {
		return sentences(remark.Verdict(), a.recommend(remark.Better))
	}
	return sentences(remark.Verdict(), a.explain(remark.Refutation), tr.T("Better was %s.", a.describe(remark.Better)))
}

func (a *analysisScreen) recommend(better split.Move) string {
	return sentences(tr.T("Better was %s.", a.describe(better)), study.Reason(a.Position(), player.Report{Move: better}))
}

// outlook says what the live analysis has found.
func (a *analysisScreen) outlook() string {
	f := a.finding()
	switch {
	case f == nil && a.stopped:
		return tr.T("The analysis is paused.")
	case f == nil:
		return tr.T("Looking for a good move…")
	}
	best, p := f.Best[0], a.Position()
	switch {
	case best.Proven:
		return sentences(provenResult(a.Game.Setup, p.Turn(), best.Prospect), tr.T("Tap Show how."))
	case f.Even:
		return sentences(tr.T("These moves are about equally good."), tr.T("First choice: %s", study.Reason(p, best)))
	}
	return tr.T("First choice: %s", study.Reason(p, best))
}

func (a *analysisScreen) strategyWords() (headline, detail string) {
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
func (a *analysisScreen) summary() string {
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
