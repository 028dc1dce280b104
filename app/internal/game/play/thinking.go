package play

import (
	"context"
	"time"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/task"
	"colony/core/split"
)

const (
	finishTime = time.Second
	proofTime  = 250 * time.Millisecond
	// provable is the number of moves left above which no proof is sought, to spare the battery.
	provable = 16
)

// rethink cancels what was being thought about, and starts on what the position now needs.
func (t *Table) rethink() {
	t.job.Stop()
	t.thinking = false
	position, engine, setup := *t.Game.Position(), t.Engine, t.Game.Setup
	if t.Failure == nil {
		t.Failure = tryVariant(&position)
	}
	switch {
	case t.paused || t.Failure != nil || position.Over():
	case t.Waiting():
		if position.Phase() == split.Splitting && analysis.MovesLeft(&position) <= provable {
			t.work(0, func(ctx context.Context) (func(), error) {
				verdict, err := engine.Best(ctx, position, proofTime)
				return func() { t.settle(verdict) }, err
			})
		} else {
			t.ponder()
		}
	case t.ending:
		t.move(t.Pace/2, func(ctx context.Context) (split.Move, error) {
			verdict, err := engine.Best(ctx, position, finishTime)
			return verdict.Move, err
		})
	case !setup.Computer[position.Turn()]:
		t.move(t.Pace/3, func(context.Context) (split.Move, error) {
			tiles, err := player.RandomField(position, setup.Seed)
			if err != nil {
				return split.Move{}, err
			}
			return tiles[0], nil
		})
	default:
		pace := t.Pace
		if t.laying && position.Phase() == split.Building {
			pace /= 3
		}
		n := t.Game.Len()
		setup.assisted = t.Game.Helped || t.laying && n > 0 && t.Game.Move(n-1).Phase == split.Building
		t.move(pace, func(ctx context.Context) (split.Move, error) { return engine.Choose(ctx, position, setup) })
	}
}

// tryVariant asks a variant all that the players are about to ask, so that a failure stops the game first.
func tryVariant(p *split.Position) error {
	if p.Rules().Variant != nil {
		p.Moves()
		p.Leaders()
	}
	return p.Err()
}

func (t *Table) move(pace time.Duration, choose func(context.Context) (split.Move, error)) {
	t.thinking = true
	t.work(pace, func(ctx context.Context) (func(), error) {
		move, err := choose(ctx)
		return func() {
			if err := t.play(move); err != nil && t.Failure == nil {
				t.fail(err)
			}
		}, err
	})
}

func (t *Table) settle(verdict player.Report) {
	if verdict.Proven {
		t.Settled = &verdict
	}
	t.ponder()
	t.Changed(false)
}

// ponder lets the computer prepare its answers while a person thinks.
func (t *Table) ponder() {
	position, engine, setup := *t.Game.Position(), t.Engine, t.Game.Setup
	if t.Ponders && position.Phase() != split.Building && setup.Computer[(position.Turn()+1)%position.Players()] {
		t.work(0, func(ctx context.Context) (func(), error) {
			engine.Ponder(ctx, position, setup)
			return func() {}, nil
		})
	}
}

// work runs a job in the background for at least a given time, and then its result on the table's goroutine.
func (t *Table) work(least time.Duration, job func(context.Context) (func(), error)) {
	due := time.After(least)
	task.Go(t.job.Replace(task.New(t.Post)), func(ctx context.Context) (func(), error) {
		result, err := job(ctx)
		select {
		case <-due:
		case <-ctx.Done():
		}
		return result, err
	}, func(result func(), err error) {
		t.thinking = false
		if err != nil {
			t.fail(err)
		} else {
			result()
		}
	})
}

// Contested reports whether two seats can still get in each other's way.
func Contested(p *split.Position) bool {
	var reached split.Set
	for seat := range p.Players() {
		reach := p.Field().Flood(p.Owned(seat).And(p.Tall()), p.Free())
		if reach.Meets(reached) {
			return true
		}
		reached = reached.Or(reach)
	}
	return false
}
