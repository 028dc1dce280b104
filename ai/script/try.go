package script

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"colony/ai/internal/evaluation"
	"colony/ai/player"
	"colony/core/lua"
	"colony/core/split"
)

const (
	trialGames = 3
	// phaseTime is how long a trial calls hooks in each phase, so that a slow script meets them all.
	phaseTime = 300 * time.Millisecond
	// mostRated is how many of a position's moves a trial has rated.
	mostRated = 12
)

// Try loads a script of any kind, and calls its hooks throughout a few random games or on every
// neighbourhood. It returns the first failure. If the context ends, the program is stopped for good.
func Try(ctx context.Context, program *lua.Program, rules split.Rules, settings player.Settings) error {
	defer context.AfterFunc(ctx, program.Stop)()
	err := program.CheckUnused(globalNames)
	switch {
	case err != nil:
	case program.Source().Kind() == lua.LifeRule:
		_, err = program.LifeRule()
	default:
		err = tryGames(ctx, program, rules, settings)
	}
	return cmp.Or(ctx.Err(), err)
}

func tryGames(ctx context.Context, program *lua.Program, rules split.Rules, settings player.Settings) (err error) {
	t := trial{program: program, random: rand.New(rand.NewPCG(1, 1))}
	if program.Source().Kind() == lua.Variant {
		rules.Variant, err = program.Variant()
	} else {
		t.settings, _, err = Apply(program, settings, nil)
	}
	if t.settings.Script != nil {
		t.hooks, err = t.settings.Script.NewHooks()
	}
	for game := 0; game < trialGames && err == nil && t.spent[split.Splitting] < phaseTime; game++ {
		err = t.play(ctx, rules)
	}
	if errors.Is(err, errNoMove) || err == nil && !t.placed {
		return program.Errorf("",
			"under these rules a game cannot get going: no stack is ever placed, or a move is allowed only at times")
	}
	return err
}

var errNoMove = errors.New("no move")

type trial struct {
	program   *lua.Program
	settings  player.Settings
	hooks     player.Hooks
	evaluator evaluation.Evaluator
	random    *rand.Rand
	spent     [split.Over]time.Duration
	placed    bool
}

func (t *trial) play(ctx context.Context, rules split.Rules) error {
	p, err := split.Start(rules)
	for err == nil && !p.Over() && t.spent[split.Splitting] < phaseTime {
		phase, began, moves := p.Phase(), time.Now(), p.Moves()
		if err := errors.Join(p.Err(), ctx.Err()); err != nil {
			return err
		}
		if len(moves) == 0 {
			return errNoMove
		}
		if t.spent[phase] < phaseTime && !slices.Equal(moves, p.Moves()) {
			return cmp.Or(p.Err(), t.program.Errorf("",
				"a hook has answered the same question in two ways, so games could not be replayed"))
		}
		t.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		if t.spent[phase] < phaseTime {
			if err := t.askHooks(&p, moves, began); err != nil {
				return err
			}
		}
		t.placed = t.placed || phase != split.Building
		p, err = p.Play(moves[0])
		if errors.Is(err, split.ErrVariant) {
			return errNoMove
		}
		t.spent[phase] += time.Since(began)
	}
	if err != nil {
		return err
	}
	p.Leaders() // asks a variant for every score
	return p.Err()
}

func (t *trial) askHooks(p *split.Position, moves []split.Move, began time.Time) (err error) {
	if t.hooks.Choose != nil {
		_, _, err = t.hooks.Choose(p, moves)
	}
	raters := map[split.Phase][]func(*split.Position, split.Move) (float64, error){
		split.Building: {t.hooks.ScoreTile, t.hooks.TileBonus},
		split.Placing:  {t.hooks.ScorePlacement, t.hooks.PlacementBonus},
	}
	for _, rate := range raters[p.Phase()] {
		for i := 0; rate != nil && i < min(len(moves), mostRated) && err == nil &&
			(i == 0 || time.Since(began) < phaseTime); i++ {
			_, err = rate(p, moves[i])
		}
	}
	for seat := 0; seat < p.Players() && p.TilesLeft() == 0 && err == nil; seat++ {
		features := t.evaluator.Features(p, seat)
		if t.hooks.Evaluate != nil {
			_, err = t.hooks.Evaluate(p, seat, &features, t.settings.Weights.Score(&features))
		}
	}
	return err
}
