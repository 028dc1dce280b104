package studyscreen

import (
	"context"
	"slices"

	"colony/app/internal/game/study"
	"colony/app/internal/task"
	"colony/core/split"
)

type puzzleState int

const (
	verifying puzzleState = iota // a deeper search checks that the move did throw a result away
	unsolved
	judging
	missed
	solved
	revealed
)

// puzzle is a move that threw away a win or a draw, to be played again.
type puzzle struct {
	study.Remark
	state   puzzleState
	attempt split.Move
	task    task.Task
}

func (pz *puzzle) open() bool { return pz.state == unsolved || pz.state == missed }

// nextPuzzle begins the first puzzle, or the one after the present.
func (a *Screen) nextPuzzle() {
	after, puzzles := -1, a.review.Puzzles()
	if a.puzzle != nil {
		after = a.puzzle.Index
	}
	i := slices.IndexFunc(puzzles, func(r study.Remark) bool { return r.Index > after })
	a.shell.Debounce()
	if i < 0 {
		a.backToGame()
		a.shell.Toast(tr.T("No more puzzles"))
		return
	}
	a.showMove(puzzles[i].Index)
	a.puzzle = &puzzle{Remark: puzzles[i]}
	a.DraftIn(nil)
	a.runLive()
	a.checkPuzzle()
	a.follow()
}

func (a *Screen) endPuzzle() {
	if a.puzzle != nil {
		a.puzzle.task.Stop()
		a.puzzle = nil
		a.runLive()
	}
}

func (a *Screen) attempt(move split.Move) error {
	err := a.Position().Check(move)
	if err == nil {
		a.puzzle.attempt, a.puzzle.state = move, judging
		a.checkPuzzle()
		a.follow()
	}
	return err
}

func (a *Screen) reveal() {
	a.puzzle.task.Stop()
	a.puzzle.state = revealed
	a.shell.Debounce()
	a.follow()
}

// checkPuzzle starts the deep search that the puzzle waits for, if there is one.
func (a *Screen) checkPuzzle() {
	pz := a.puzzle
	if pz == nil {
		return
	}
	pz.task.Stop()
	if a.paused || pz.state != verifying && pz.state != judging {
		return
	}
	p, move, analyser := *a.Position(), pz.attempt, a.analyser.Deeper()
	if pz.state == verifying {
		move = a.Game.Move(pz.Index)
	}
	a.start(&pz.task, func(ctx context.Context, post func(func())) error {
		found, err := analyser.Judge(ctx, p, &move)
		if err == nil {
			post(func() { a.checked(found) })
		}
		return err
	})
}

func (a *Screen) checked(found study.Finding) {
	deeper := study.RemarkOn(found)
	switch pz := a.puzzle; {
	case pz.state == judging && deeper.ThrewAway():
		pz.state = missed
		if deeper.Refutation != nil {
			a.playOut(pz.Index, deeper.Refutation, deeper.Refutation.Line)
		}
	case pz.state == judging:
		pz.state = solved
		a.shell.Debounce()
	case deeper.ThrewAway():
		pz.state, pz.Better, pz.Before = unsolved, deeper.Better, deeper.Before
	default:
		a.revise(found)
		a.nextPuzzle()
		a.shell.Toast(tr.T("A deeper search withdraws the puzzle of move %d", pz.Index-a.Game.First()+1))
	}
	a.follow()
}

func (pz *puzzle) words(e *study.Explorer) (headline, detail string) {
	headline = tr.T("Find the move that draws")
	if pz.Before > 0 {
		headline = tr.T("Find the move that wins")
	}
	switch pz.state {
	case verifying, judging:
		return headline, tr.T("Checking…")
	case missed:
		return headline, tr.T("%s does not do it. Try another move.", e.Describe(pz.attempt))
	case solved:
		return tr.T("Right!"), tr.T("%s keeps the result.", e.Describe(pz.attempt))
	case revealed:
		return headline, e.Recommend(pz.Better)
	}
	return headline, tr.T("%s: %s was played here.", e.Game.SeatName(e.Position().Turn()),
		e.Describe(e.Game.Move(pz.Index)))
}
