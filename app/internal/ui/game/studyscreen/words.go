package studyscreen

import (
	"fmt"
	"strings"

	"colony/app/internal/game/study"
)

func hexesLost(remark study.Remark) string { return fmt.Sprintf("−%d", remark.Lost) }

func sentences(texts ...string) string {
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

// words returns the headline and the small print.
func (a *Screen) words() (headline, detail string) {
	p := a.Position()
	switch name := a.Game.SeatName(p.Turn()); {
	case a.playback != nil:
		return a.playback.words(a.Explorer)
	case a.puzzle != nil:
		return a.puzzle.words(a.Explorer)
	case p.Over() && a.InGame():
		return a.Game.Result(), a.review.Summary()
	case p.Over():
		return a.Line.Result(), tr.T("This is how the variation ends.")
	case a.strategy != nil:
		return a.strategy.words(a.Explorer)
	case a.played() != nil:
		headline = study.Entry{Line: a.Game, N: a.Shown}.Title()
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
	return headline, a.assessment()
}

// verdict says what a move lost, how, and what was better. A tile with no refutation gets the better one's reason.
func (a *Screen) verdict(remark study.Remark) string {
	if remark.Refutation == nil {
		return sentences(remark.Verdict(), a.Recommend(remark.Better))
	}
	return sentences(remark.Verdict(), remark.Refutation.Explain(a.Game.Setup),
		tr.T("Better was %s.", a.Describe(remark.Better)))
}

// assessment says what the live analysis has found.
func (a *Screen) assessment() string {
	f := a.finding()
	switch {
	case f == nil && a.live.stopped:
		return tr.T("The analysis is paused.")
	case f == nil:
		return tr.T("Looking for a good move…")
	}
	best, p := f.Best[0], a.Position()
	switch {
	case best.Proven:
		return sentences(a.Game.ProvenResult(p.Turn(), best.Prospect), tr.T("Tap Show how."))
	case f.Even:
		return sentences(tr.T("These moves are about equally good."), tr.T("First choice: %s", study.Reason(p, best)))
	}
	return tr.T("First choice: %s", study.Reason(p, best))
}
