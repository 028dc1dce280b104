package play

import (
	"context"
	"errors"
	"time"

	"colony/ai/player"
	"colony/app/internal/task"
	"colony/core/split"
)

var errNotYourTurn = errors.New("it is not a person's turn")

// Advice is a hint.
type Advice struct {
	player.Report
	Reason string
}

// Table runs a game: it plays the computer's moves and saves after every change.
//
// It belongs to one goroutine, its owner. The thinking is done on others, and what they find comes
// back through Post. Any change to the game cancels them, and what they post after that is dropped.
type Table struct {
	Game *Game
	TableOptions

	// Failure is why the game cannot go on: a script that failed, or is missing. Retry and UseBuiltIn clear it.
	Failure error
	// Advice is the hint for the position, once one has been asked for and found.
	Advice *Advice
	// Settled is the outcome under best play, once that is proven.
	Settled *player.Report

	job              task.Task
	thinking, paused bool
	laying, ending   bool // the table moves for the people too
}

// TableOptions connect a table to the program around it.
type TableOptions struct {
	Engine Engine
	// Advise finds a hint, in the background.
	Advise func(context.Context, split.Position) (Advice, error)
	// Save is called after every change to the game.
	Save func()
	// Fork is called before a change that may drop moves, so that the game is also kept as it was.
	Fork func()
	// Post queues a function for the table's owner.
	Post func(func())
	// Changed is called after every change, with whether that was one new move.
	Changed func(moved bool)
	// Pace is the least time that the computer takes over a move, so that people can follow.
	Pace time.Duration
	// Ponders lets the computer think on the people's time, unless the table is paused.
	Ponders bool
}

// NewTable returns a table that is paused.
func NewTable(game *Game, options TableOptions) *Table {
	return &Table{Game: game, TableOptions: options, paused: true}
}

// SetPaused stops all thinking, or starts it again. A table that is done with is paused.
func (t *Table) SetPaused(paused bool) {
	if paused != t.paused {
		t.paused = paused
		t.rethink()
		t.Changed(false)
	}
}

// SetPondering changes Ponders, at once.
func (t *Table) SetPondering(on bool) {
	if on != t.Ponders {
		t.Ponders = on
		if t.Waiting() && !t.thinking {
			t.rethink()
		}
	}
}

// Thinking reports whether a move or a hint is on its way.
func (t *Table) Thinking() bool { return t.thinking }

// Waiting reports whether the table waits for a person's move.
func (t *Table) Waiting() bool {
	automatic := t.ending || t.laying && t.Game.Position().Phase() == split.Building
	return t.Failure == nil && !automatic && t.Game.PersonToMove(t.Game.Len())
}

// Play makes a person's move, or says why not and changes nothing.
func (t *Table) Play(move split.Move) error {
	if !t.Waiting() {
		return errNotYourTurn
	}
	return t.play(move)
}

func (t *Table) play(move split.Move) error {
	err := t.Game.Play(move)
	if err == nil {
		t.changed(true)
	} else if t.Game.Position().Err() != nil {
		t.fail(err)
	}
	return err
}

// Undo takes back a person's move and the replies, also while the computer thinks.
func (t *Table) Undo() { t.step(t.Game.Undo) }

// Redo makes them again.
func (t *Table) Redo() { t.step(t.Game.Redo) }

func (t *Table) step(move func()) {
	t.laying, t.ending = false, false
	move()
	t.Retry()
}

// Retry goes on after a failure, with the script read afresh.
func (t *Table) Retry() {
	t.Failure = nil
	t.changed(false)
}

// UseBuiltIn goes on without the script that failed: with the built-in player, or under the plain rules.
func (t *Table) UseBuiltIn() {
	if t.Game.Position().Err() != nil {
		t.Fork()
		*t.Game = *t.Game.withoutVariant()
	} else {
		t.Game.Opponent.Personality, t.Game.Opponent.Script = "", ""
	}
	t.Retry()
}

// LayTiles has the rest of the people's tiles laid for them.
func (t *Table) LayTiles() {
	t.laying = true
	t.changed(false)
}

// Finish plays a settled game to its end, with best moves for all.
func (t *Table) Finish() {
	if t.Settled != nil {
		t.ending = true
		t.Game.Helped = t.Game.Helped || t.FinishHelps()
		t.changed(false)
	}
}

// FinishHelps reports whether finishing would spare a person a fight that they could still lose.
func (t *Table) FinishHelps() bool {
	return t.Settled != nil && t.Settled.Prospect >= 0 && Contested(t.Game.Position())
}

// Hint looks for the best move, which then shows in Advice.
func (t *Table) Hint() {
	if !t.Waiting() || t.thinking || t.paused {
		return
	}
	position, advise := *t.Game.Position(), t.Advise
	t.work(0, func(ctx context.Context) (func(), error) {
		advice, err := advise(ctx, position)
		return func() {
			t.Advice, t.Game.Helped = &advice, true
			t.Save()
			t.settle(advice.Report)
		}, err
	})
	t.thinking = true
	t.Changed(false)
}

func (t *Table) changed(moved bool) {
	t.Advice, t.Settled = nil, nil
	t.Save()
	t.rethink()
	t.Changed(moved)
}

func (t *Table) fail(err error) {
	t.Failure, t.laying, t.ending = err, false, false
	t.rethink()
	t.Changed(false)
}
