package studyscreen

import (
	"colony/app/internal/game/study"
	"colony/core/split"
)

// strategy is Show how: the user makes any move for the other seats, and the solver answers.
type strategy struct {
	seat, result int // who has the proof, and of what: 1 a win, 0 a draw
	from         int // the position where it began
	answering    bool
	shutIn       []split.Stack // at the end of the latest proven line
}

func (a *Screen) canShowHow() bool {
	f := a.finding()
	return a.strategy == nil && a.puzzle == nil && f != nil && f.Best[0].Proven
}

func (a *Screen) showHow() {
	if !a.canShowHow() {
		return
	}
	s := &strategy{seat: a.Position().Turn(), result: int(a.finding().Best[0].Prospect), from: a.Shown}
	if s.result < 0 { // a loss is proven only between two
		s.seat, s.result = 1-s.seat, 1
	}
	a.strategy, a.navigated, a.live.stopped = s, true, false
	a.strategy.expectAnswer(a.Explorer)
	a.answer()
	a.follow()
}

func (a *Screen) reply(move split.Move) error {
	err := a.Preview(move)
	if err == nil {
		a.live.stopped = false
		a.strategy.expectAnswer(a.Explorer)
		a.advanced()
		a.answer() // a position of the game may be proven already
	}
	return err
}

// answer makes the strategy's move as soon as it is proven.
func (a *Screen) answer() {
	f := a.finding()
	if a.strategy == nil || f == nil || !f.Best[0].Proven {
		return
	}
	best := &f.Best[0]
	a.strategy.shutIn = study.ShutInAfter(*a.Position(), best.Line)
	if a.strategy.answering {
		a.fail(a.reply(best.Move))
	}
}

func (s *strategy) words(e *study.Explorer) (headline, detail string) {
	headline = e.Game.ProvenResult(s.seat, float64(s.result))
	if s.answering {
		return headline, tr.T("Looking for a good move…")
	}
	if e.Shown > s.from && e.Line.At(e.Shown-1).Turn() == s.seat {
		detail = tr.T("The answer is %s.", e.Describe(e.Line.Move(e.Shown-1)))
	}
	detail = sentences(detail, tr.T("Try any reply."))
	if len(s.shutIn) > 0 {
		detail = sentences(detail, tr.T("Red hexes show where pieces will be shut in."))
	}
	return headline, detail
}

func (s *strategy) expectAnswer(e *study.Explorer) {
	p := e.Position()
	s.answering = !p.Over() && p.Turn() == s.seat
}

// follow keeps up with browsing, and reports whether the strategy still applies: not before its beginning.
// The user never gets the strategy's own move, since a wrong one would spoil the proof.
func (s *strategy) follow(e *study.Explorer, backwards bool) bool {
	for s.expectAnswer(e); backwards && s.answering && e.Shown > s.from; s.expectAnswer(e) {
		e.Go(e.Shown - 1)
	}
	if backwards {
		return e.Shown >= s.from && !s.answering
	}
	return e.Shown >= s.from && e.Line != e.Game
}
