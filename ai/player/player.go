// Package player is the computer player of the splitting game.
//
// It lays tiles for the field that a network rates highest against the rival at hand. It chooses a
// placement or a split in up to three stages: a solver keeps the steps that are proven best, an
// alpha-beta search finds the best of those against an equal, and expectimax picks the step, about as
// safe as that, after which the opponent model is likeliest to err.
// A [Level] turns stages off and adds the faults of weaker players.
package player

import (
	"context"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/core/split"
)

// Player thinks about one position at a time. It learns about its rivals as a game goes on, so
// each seat should have its own.
type Player struct {
	settings Settings
	networks *evaluation.Networks
	rng      *rand.Rand
	hooks    Hooks // of the first thread
	sound    search.ThreadPool
	tree     *expectimax.Tree // nil at a level that does not model its rivals
	solver   *solve.Solver    // nil at a level that does not solve, until an analysis needs it

	rules        split.Rules
	salt         uint64 // of the hashes; a new one voids every remembered position
	seat         int    // of the last move chosen
	observer     opponent.Observer
	resultLearnt bool // of this game
}

// New returns a player, or the error of a setting or of the script.
func New(settings Settings) (*Player, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	for settings.Seed == 0 {
		settings.Seed = rand.Uint64()
	}
	pl := &Player{
		settings: settings, networks: settings.Networks.orBuiltIn(), rng: rand.New(rand.NewPCG(settings.Seed, 0)),
	}
	table, scores := search.NewTransTable(settings.bytes(tableShare)), make([]expectimax.Score, settings.Threads)
	weights := settings.Weights
	weights[eval.Intuition] *= settings.Level.Intuition
	for thread := range settings.Threads {
		var hooks Hooks
		if settings.Script != nil {
			var err error
			if hooks, err = settings.Script.NewHooks(); err != nil {
				return nil, err
			}
		}
		if thread == 0 {
			pl.hooks = hooks
		}
		scores[thread] = newScore(weights, hooks)
		pl.sound = append(pl.sound, search.New(pl.soundStyle(weights, scores[thread]), table))
	}
	// All memory is taken now, and not on the clock.
	if settings.Level.modelsRivals() {
		pl.tree = expectimax.New(settings.bytes(treeShare), pl.networks, pl.hooks.Evaluate != nil, scores...)
	}
	if settings.Level.Solves {
		pl.Solver()
	}
	pl.NewGame()
	return pl, nil
}

// newScore returns one thread's way to weigh the features.
func newScore(weights eval.Weights, hooks Hooks) expectimax.Score {
	if hooks.Evaluate == nil {
		return func(_ *split.Position, _ int, features eval.Features) (float64, error) {
			return weights.Score(&features), nil
		}
	}
	shown := new(eval.Features)
	return func(p *split.Position, seat int, features eval.Features) (float64, error) {
		*shown = features
		return hooks.Evaluate(p, seat, shown, weights.Score(shown))
	}
}

func (pl *Player) soundStyle(weights eval.Weights, score expectimax.Score) search.Style {
	level, e, scripted := pl.settings.Level, &evaluation.Evaluator{Networks: pl.networks}, pl.hooks.Evaluate != nil
	style := search.Style{
		Slow: scripted, MultiPlayer: search.MultiPlayer(level.MultiPlayer), Oversight: level.Oversight,
	}
	style.Evaluate = func(p *split.Position, seat int) (float64, error) {
		if scripted {
			return score(p, seat, e.Features(p, seat))
		}
		return e.Score(p, seat, &weights), nil
	}
	if level.Intuition > 0 { // the weaker levels use no network
		style.Policy = e.AppendLikeliest
	}
	return style
}

// NewGame makes the player forget its rivals and the positions that it has searched.
func (pl *Player) NewGame() { pl.SetMemory(Memory{}) }

// Rematch begins another game against the same rival. The player keeps what it has learnt.
func (pl *Player) Rematch() {
	pl.observer.NewGame()
	pl.salt, pl.resultLearnt = pl.rng.Uint64(), false
	if pl.solver != nil {
		pl.solver.Reset(pl.salt)
	}
}

// Choose returns the move to play. If the context ends it returns the best move so far, without an
// error. Progress, if not nil, is told of each better-founded choice on the way.
func (pl *Player) Choose(ctx context.Context, p split.Position, limits Limits, progress func(Report)) (Report, error) {
	t, err := pl.Begin(ctx, &p, limits)
	if err != nil {
		return Report{}, err
	}
	pl.seat, t.progress = p.Turn(), progress
	t.observe()
	report, err := t.choose()
	if err != nil {
		return Report{}, err
	}
	if ctx.Err() == nil { // a move that was cut short may never be played
		t.remember(&report)
	}
	return t.Stamp(report), nil
}

func (t *Search) choose() (Report, error) {
	report, chosen, err := t.askScript()
	switch {
	case err != nil:
		return report, err
	case chosen:
	case t.Position.Phase() == split.Building:
		report = t.chooseTile()
	default:
		report = t.chooseStep()
	}
	return report, t.Err()
}
