package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"colony/ai/player"
	"colony/core/split"
)

type outcome struct {
	Game
	slowest time.Duration
}

// playSeries plays the games from first up to end.
func (m *Match) playSeries(ctx context.Context, first, end int, record func(outcome)) (err error) {
	players := make([]Player, m.Rules.Players) // ours, and then the others round the table
	defer func() {
		for _, pl := range players {
			err = errors.Join(err, dismiss(pl))
		}
	}()
	for game := first; game < end && ctx.Err() == nil; game++ {
		var o outcome
		if err = m.prepare(players, game); err == nil {
			o, err = m.play(ctx, players, game)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", game+1, err)
		}
		record(o)
	}
	return nil
}

func dismiss(pl Player) error {
	if closer, ok := pl.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

func (m *Match) entrant(index int) Entrant {
	if index == 0 {
		return m.Us
	}
	return m.Them
}

// prepare gets the players ready for a game.
func (m *Match) prepare(players []Player, game int) error {
	for i, pl := range players {
		if learner, ok := pl.(Learner); ok {
			learner.Rematch()
			continue
		}
		players[i] = nil
		if err := dismiss(pl); err != nil {
			return err
		}
		seat := (game + i) % len(players)
		fresh, err := m.entrant(i).New(m.Seed<<32 + uint64(game*split.MaxPlayers+seat) + 1)
		if err != nil {
			return err
		}
		players[i] = fresh
	}
	return nil
}

func (m *Match) play(ctx context.Context, players []Player, game int) (o outcome, err error) {
	ourSeat := game % len(players)
	o.Game = Game{Number: game, Seat: ourSeat, Seed: m.Seed<<32 + uint64(game/len(players))}
	p, err := m.opening(o.Seed)
	if err != nil {
		return o, err
	}
	for !p.Over() && ctx.Err() == nil {
		seat, began := p.Turn(), time.Now()
		i := (seat - ourSeat + len(players)) % len(players)
		report, err := players[i].Choose(ctx, p, m.entrant(i).Limits, nil)
		if err == nil {
			p, err = p.Play(report.Move)
		}
		if err != nil {
			return o, fmt.Errorf("player %d: %w", seat+1, err)
		}
		o.Moves = append(o.Moves, report.Move)
		if seat == ourSeat {
			o.slowest = max(o.slowest, time.Since(began))
		}
	}
	o.Standing = p.Standing(ourSeat)
	return o, errors.Join(ctx.Err(), p.Err())
}

func (m *Match) opening(seed uint64) (split.Position, error) {
	if m.Dealt {
		return player.Deal(m.Rules, seed)
	}
	return split.Start(m.Rules)
}
