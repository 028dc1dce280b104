// Package player is the computer player of the splitting game.
//
// It lays tiles for the field that a network rates highest against the rival at hand. It chooses a
// placement or a split in up to three stages: a solver keeps the steps that are proven best, an
// alpha-beta search ranks what is left against an equal, and expectimax picks the safe step after
// which the opponent model is likeliest to err.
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
	threads  expectimax.Threads
	solver   *solve.Solver

	rules    split.Rules
	salt     uint64 // of the hashes; a new one voids every remembered position
	seat     int    // of the last move chosen
	observer opponent.Observer
	lastTrap *trap
	pondered map[uint64]choice // by the hash of the position
}

// New returns a player, or the error of a setting or of the script.
func New(settings Settings) (*Player, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	for settings.Seed == 0 {
		settings.Seed = rand.Uint64()
	}
	pl := &Player{settings: settings, networks: settings.Networks.orBuiltIn(), rng: rand.New(rand.NewPCG(settings.Seed, 0))}
	table := search.NewTransTable(settings.HashMB << 20 / 2)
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
		pl.addThread(hooks, table)
	}
	pl.NewGame()
	return pl, nil
}

func (pl *Player) addThread(hooks Hooks, table *search.TransTable) {
	level := pl.settings.Level
	weights := pl.settings.Weights
	weights[eval.Intuition] *= level.Intuition
	searcher := func(evaluator *evaluation.Evaluator) *search.Searcher {
		style := search.Style{
			Evaluate: newEvaluate(weights, evaluator, hooks), Slow: hooks.Evaluate != nil,
			Crowd: search.Crowd(level.Crowd), Oversight: level.Oversight,
		}
		if level.Intuition > 0 { // the weaker levels use no network
			style.Policy = evaluator.AppendLikeliest
		}
		return search.New(style, table)
	}
	sound, exploiting := &evaluation.Evaluator{Networks: pl.networks}, &evaluation.Evaluator{Networks: pl.networks}
	t := expectimax.Thread{Sound: searcher(sound), Exploiting: searcher(exploiting), Evaluator: exploiting}
	pl.sound, pl.threads = append(pl.sound, t.Sound), append(pl.threads, t)
}

func newEvaluate(weights eval.Weights, evaluator *evaluation.Evaluator, hooks Hooks) search.Evaluate {
	features := new(eval.Features)
	return func(p *split.Position, seat int) (float64, error) {
		if hooks.Evaluate == nil {
			return evaluator.Score(p, seat, &weights), nil
		}
		*features = evaluator.Features(p, seat)
		return hooks.Evaluate(p, seat, features, weights.Score(features))
	}
}

// NewGame makes the player forget its rivals and the positions that it has searched.
func (pl *Player) NewGame() { pl.SetMemory(Memory{}) }

// Rematch begins another game against the same rival. The player keeps what it has learnt.
func (pl *Player) Rematch() {
	pl.observer.NewGame()
	pl.salt, pl.solver, pl.lastTrap, pl.pondered = pl.rng.Uint64(), nil, nil, nil
}

// Choose returns the move to play. If the context ends it returns the best move so far, without an
// error. Progress, if not nil, is told of each better-founded choice on the way.
func (pl *Player) Choose(ctx context.Context, p split.Position, limits Limits, progress func(Report)) (Report, error) {
	t, err := pl.begin(ctx, &p, limits, progress)
	if err != nil {
		return Report{}, err
	}
	pl.seat = p.Turn()
	t.observe()
	c, chosen := pl.pondered[p.Hash()]
	if pl.pondered = nil; !chosen {
		if c, err = t.choose(); err != nil {
			return Report{}, err
		}
	}
	if ctx.Err() == nil { // a move that was cut short may never be played
		t.learn(c)
	}
	return t.stamp(c.Report), nil
}

func (t *moveSearch) choose() (c choice, err error) {
	var chosen bool
	c.Report, chosen, err = t.askScript()
	switch {
	case err != nil:
		return c, err
	case chosen:
	case t.p.Phase() == split.Building:
		c.Report = t.chooseTile()
	default:
		c = t.chooseStep()
	}
	return c, t.err()
}
