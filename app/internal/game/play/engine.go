package play

import (
	"context"
	"reflect"
	"strconv"
	"sync"
	"time"

	"colony/ai/analysis"
	"colony/ai/player"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// Engine does the thinking. Its methods are called in the background, and end soon after their context.
type Engine interface {
	// Choose returns the move of the game's opponent.
	Choose(ctx context.Context, p split.Position, setup Setup) (split.Move, error)
	// Best returns the best move, as the strongest built-in player sees it.
	Best(ctx context.Context, p split.Position, limit time.Duration) (player.Report, error)
	// Ponder thinks for the next seat while a person is to move.
	Ponder(ctx context.Context, p split.Position, setup Setup)
}

// computer is the real Engine. It makes its players when they are first needed, since a script may be slow to load.
type computer struct {
	settings *config.Config

	mu      sync.Mutex // a cancelled search may still be winding down
	players map[role]*player.Player
	memory  memoryLink
	speed   speed
}

type role struct {
	opponent config.Opponent
	seat     int
}

// NewComputer returns the engine for one game.
func NewComputer(settings *config.Config) Engine {
	memory := memoryLink{folder: settings.Folder()}
	return &computer{settings: settings, players: map[role]*player.Player{}, memory: memory}
}

func (c *computer) Choose(ctx context.Context, p split.Position, setup Setup) (split.Move, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	as := role{setup.Opponent, p.Turn()}
	pl, err := c.playerFor(as, setup.Seed+uint64(as.seat))
	if err != nil {
		return split.Move{}, err
	}
	if setup.remembers() {
		c.memory.pull(pl, setup.learns())
	}
	known := pl.Memory()
	measures := setup.stretches() && p.Phase() != split.Building
	if measures && !c.speed.known() {
		c.speed.sample(ctx, pl, p)
	}
	report, err := pl.Choose(ctx, p, c.limits(setup), nil)
	if measures && ctx.Err() == nil { // a phone may have suspended a search that was cancelled
		c.speed.add(report)
	}
	if err != nil {
		delete(c.players, as) // so that the next try reads the script again
	} else if setup.learns() && !reflect.DeepEqual(known, pl.Memory()) {
		c.memory.push()
	}
	return report.Move, err
}

func (c *computer) Ponder(ctx context.Context, p split.Position, setup Setup) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if pl, ok := c.players[role{setup.Opponent, (p.Turn() + 1) % p.Players()}]; ok {
		pl.Ponder(ctx, p, c.limits(setup))
	}
}

// limits gives the strongest player more time on a slow device.
func (c *computer) limits(setup Setup) player.Limits {
	if !setup.stretches() {
		return player.Limits{Time: setup.Think}
	}
	usual := c.settings.Settings().AI.Levels[strconv.Itoa(player.Strongest)].TimeMS
	return player.Limits{Time: c.speed.stretch(time.Duration(usual) * time.Millisecond)}
}

func (c *computer) Best(ctx context.Context, p split.Position, limit time.Duration) (player.Report, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	const noSeat = -1
	pl, err := c.playerFor(role{config.Opponent{Level: player.Strongest}, noSeat}, 1)
	if err != nil {
		return player.Report{}, err
	}
	reports, err := analysis.Best(ctx, pl, p, player.Limits{Time: limit}, 1)
	if len(reports) == 0 { // it has failed, or was cancelled
		return player.Report{}, err
	}
	return reports[0], err
}

func (c *computer) playerFor(as role, seed uint64) (*player.Player, error) {
	if pl, ok := c.players[as]; ok {
		return pl, nil
	}
	settings, err := c.settings.Player(as.opponent)
	if err != nil {
		return nil, err
	}
	settings.Seed = seed
	pl, err := player.New(settings)
	if err == nil {
		c.players[as] = pl
	}
	return pl, err
}
