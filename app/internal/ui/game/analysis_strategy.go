package game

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

func (a *analysisScreen) canShowHow() bool {
	f := a.finding()
	return a.strategy == nil && a.puzzle == nil && f != nil && f.Best[0].Proven
}

func (a *analysisScreen) showHow() {
	if !a.canShowHow() {
		return
	}
	s := &strategy{seat: a.Position().Turn(), result: int(a.finding().Best[0].Prospect), from: a.Shown}
	if s.result < 0 { // a loss is proven only between two
		s.seat, s.result = 1-s.seat, 1
	}
	a.strategy, a.steered, a.stopped = s, true, false
	a.expectAnswer()
	a.answer()
	a.follow()
}

func (a *analysisScreen) expectAnswer() {
	p := a.Position()
	a.strategy.answering = !p.Over() && p.Turn() == a.strategy.seat
}

// keepToStrategy follows browsing. The user never gets the strategy's own move, since a wrong one would
// spoil the proof. Going back past its beginning ends it.
func (a *analysisScreen) keepToStrategy(backwards bool) {
	s := a.strategy
	for a.expectAnswer(); backwards && s.answering && a.Shown > s.from; a.expectAnswer() {
		a.Go(a.Shown - 1)
	}
	if a.Shown < s.from || backwards && s.answering || !backwards && a.Line == a.Game {
		a.strategy = nil
	}
}

func (a *analysisScreen) reply(move split.Move) error {
	err := a.Preview(move)
	if err == nil {
		a.stopped = false
		a.expectAnswer()
		a.advanced()
		a.answer() // a position of the game may be proven already
	}
	return err
}

// answer makes the strategy's move as soon as it is proven.
func (a *analysisScreen) answer() {
	f := a.finding()
	if a.strategy == nil || f == nil || !f.Best[0].Proven {
		return
	}
	best := &f.Best[0]
	if a.strategy.shutIn = study.ShutInAfter(*a.Position(), best.Line); a.strategy.answering {
		a.fail(a.reply(best.Move))
	}
}

func (a *analysisScreen) fail(err error) {
	if err != nil {
		a.shell.Fail(tr.T("The analysis stopped"), err)
	}
}
