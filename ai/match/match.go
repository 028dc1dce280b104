// Package match plays games between two players and says how sure the result is.
package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"colony/ai/internal/budget"
	"colony/ai/player"
	"colony/core/split"
)

// Player is what plays a seat: a [player.Player] or another program. If it is an [io.Closer] too,
// it is closed after its game.
type Player interface {
	Choose(ctx context.Context, p split.Position, limits player.Limits, progress func(player.Report)) (player.Report, error)
}

// Entrant makes a fresh player for each seat of each game.
type Entrant struct {
	New    func(seed uint64) (Player, error)
	Limits player.Limits
}

// Computer returns an entrant that plays with the settings, on one thread and with its game's seed.
func Computer(settings player.Settings, limits player.Limits) Entrant {
	return Entrant{Limits: limits, New: func(seed uint64) (Player, error) {
		own := settings
		own.Seed, own.Threads = seed, 1
		return player.New(own)
	}}
}

// Match is a series of games in which Us takes each seat in turn, and Them all the others.
type Match struct {
	Rules    split.Rules
	Us, Them Entrant
	Games    int
	Jobs     int // games at once
	Seed     uint64
	// Dealt starts on random fields, each used once from every seat.
	Dealt bool
	// Test, if set, ends the match as soon as it is decided.
	Test *SPRT
}

// Run plays the match. Progress, if not nil, is told the tally after each game, by one goroutine at
// a time. If the context ends, Run returns the tally of the finished games and the context's error.
func Run(ctx context.Context, m Match, progress func(Tally)) (Tally, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var mu sync.Mutex
	var tally Tally
	budget.Share(m.Jobs, m.Games, func(_, game int) {
		if running.Err() != nil {
			return
		}
		outcome, err := m.play(running, game)
		mu.Lock()
		defer mu.Unlock()
		if err != nil || running.Err() != nil {
			stop(fmt.Errorf("game %d: %w", game+1, err))
			return
		}
		if tally.add(outcome); progress != nil {
			progress(tally)
		}
		if m.Test != nil && m.Test.Decide(tally) != Undecided {
			stop(errDecided)
		}
	})
	if err := context.Cause(running); !errors.Is(err, errDecided) {
		return tally, err
	}
	return tally, nil
}

var errDecided = errors.New("the test is decided")

type outcome struct {
	split.Standing
	slowest time.Duration
}

func (m *Match) play(ctx context.Context, game int) (o outcome, err error) {
	p, err := m.opening(game / m.Rules.Players)
	if err != nil {
		return o, err
	}
	ourSeat := game % m.Rules.Players
	players, limits := make([]Player, m.Rules.Players), make([]player.Limits, m.Rules.Players)
	for seat := range players {
		entrant := m.Them
		if seat == ourSeat {
			entrant = m.Us
		}
		limits[seat] = entrant.Limits
		if players[seat], err = entrant.New(m.Seed<<32 + uint64(game*split.MaxPlayers+seat) + 1); err != nil {
			return o, err
		}
		if closer, ok := players[seat].(io.Closer); ok {
			defer func() { err = errors.Join(err, closer.Close()) }()
		}
	}

	for !p.Over() && ctx.Err() == nil {
		seat, began := p.Turn(), time.Now()
		report, err := players[seat].Choose(ctx, p, limits[seat], nil)
		if err == nil {
			p, err = p.Play(report.Move)
		}
		if err != nil {
			return o, fmt.Errorf("player %d: %w", seat+1, err)
		}
		if seat == ourSeat {
			o.slowest = max(o.slowest, time.Since(began))
		}
	}
	o.Standing = p.Standing(ourSeat)
	return o, errors.Join(ctx.Err(), p.Err())
}

func (m *Match) opening(round int) (split.Position, error) {
	if m.Dealt {
		return player.Deal(m.Rules, m.Seed<<32+uint64(round))
	}
	return split.Start(m.Rules)
}
