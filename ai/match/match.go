// Package match plays games between two players and says how sure the result is.
package match

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"colony/ai/player"
	"colony/core/split"
)

// Player is what plays a seat: a [player.Player] or another program. If it is an [io.Closer] too,
// it is closed after its series.
type Player interface {
	Choose(
		ctx context.Context, p split.Position, limits player.Limits, progress func(player.Report),
	) (player.Report, error)
}

// Learner is a [Player] that can play several games against one rival. Any other is made anew for each game.
type Learner interface {
	Player
	// Rematch begins the next game.
	Rematch()
}

// Entrant makes a fresh player for each seat of each series.
type Entrant struct {
	New    func(seed uint64) (Player, error)
	Limits player.Limits
}

// Computer returns an entrant that plays with the settings and its game's seed.
func Computer(settings player.Settings, limits player.Limits) Entrant {
	return Entrant{Limits: limits, New: func(seed uint64) (Player, error) {
		own := settings
		own.Seed = seed
		return player.New(own)
	}}
}

// Match is a number of games in which Us takes each seat in turn, and Them all the others.
type Match struct {
	Rules    split.Rules
	Us, Them Entrant
	Games    int
	// Series is how many games in a row the same players meet, and may learn each other. 0 is 1.
	Series int
	Jobs   int // series at once
	Seed   uint64
	// Dealt starts on random fields, each used once from every seat.
	Dealt bool
	// Test, if set, ends the match as soon as it is decided.
	Test *SPRT
	// Record, if set, is given each game that counts, by one goroutine at a time. An error ends the match.
	Record func(Game) error
}

// Run plays the match. Progress, if not nil, is told the tally after each game, by one goroutine at
// a time. If the context ends, Run returns the tally of the finished games and the context's error.
func Run(ctx context.Context, m Match, progress func(Tally)) (Tally, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var mu sync.Mutex
	var tally Tally
	record := func(o outcome) {
		mu.Lock()
		defer mu.Unlock()
		if running.Err() != nil {
			return
		}
		if m.Record != nil {
			if err := m.Record(o.Game); err != nil {
				stop(err)
				return
			}
		}
		tally.add(o)
		if progress != nil {
			progress(tally)
		}
		if m.Test != nil && m.Test.Decide(tally) != Undecided {
			stop(errDecided)
		}
	}
	length := max(1, min(m.Series, m.Games))
	count := (m.Games-1)/length + 1
	var next atomic.Int64
	var jobs sync.WaitGroup
	for range min(max(1, m.Jobs), count) {
		jobs.Go(func() {
			for series := int(next.Add(1)) - 1; series < count && running.Err() == nil; series = int(next.Add(1)) - 1 {
				first := series * length
				if err := m.playSeries(running, first, first+min(length, m.Games-first), record); err != nil {
					stop(err)
				}
			}
		})
	}
	jobs.Wait()
	if err := context.Cause(running); !errors.Is(err, errDecided) {
		return tally, err
	}
	return tally, nil
}

var errDecided = errors.New("the test is decided")

// Game is a finished game of a match.
type Game struct {
	// Number counts from 0. The games of one round, one from each seat, follow each other.
	Number int
	// Seat and Standing are those of Us.
	Seat     int
	Standing split.Standing
	// Seed is what [colony/ai/player.Deal] laid the field from, if the match is dealt.
	Seed uint64
	// Moves are those that the players made.
	Moves []split.Move
}
