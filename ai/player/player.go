// Package player is the computer player of the splitting game.
//
// It lays tiles by simulating the game that would follow. It chooses a placement or a split in up
// to three stages: a solver keeps the steps that are proven best, a search ranks what is left
// against an equal, and expectimax picks the safe step after which a rival is likeliest to err.
// A [Level] turns stages off and adds the faults of weaker players.
package player

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/search"
	"colony/ai/internal/solve"
	"colony/core/split"
)

// Player thinks about one position at a time. It learns about its rivals as a game goes on, so
// each seat should have its own.
type Player struct {
	settings   Settings
	rng        *rand.Rand
	hooks      Hooks // of the first thread
	sound      search.ThreadPool
	exploiting search.ThreadPool
	expectimax expectimax.Search
	solver     *solve.Solver

	rules    split.Rules
	salt     uint64          // changed to make everything remembered void
	lastSeen *split.Position // after our last step
}

var errFickleVariant = errors.New("the variant gave two different answers about one move")

// New returns a player, or the error of a setting or of the script.
func New(settings Settings) (*Player, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	for settings.Seed == 0 {
		settings.Seed = rand.Uint64()
	}
	pl := &Player{settings: settings, rng: rand.New(rand.NewPCG(settings.Seed, 0))}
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
		return search.New(search.Style{
			Evaluate: newEvaluate(weights, evaluator, hooks), Slow: hooks.Evaluate != nil,
			Crowd: search.Crowd(level.Crowd), Oversight: level.Oversight,
		}, table)
	}
	exploiting := new(evaluation.Evaluator)
	t := expectimax.Thread{Sound: searcher(new(evaluation.Evaluator)), Exploiting: searcher(exploiting), Evaluator: exploiting}
	pl.sound, pl.exploiting = append(pl.sound, t.Sound), append(pl.exploiting, t.Exploiting)
	pl.expectimax.Threads = append(pl.expectimax.Threads, t)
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
func (pl *Player) NewGame() {
	pl.expectimax.Reset()
	pl.salt, pl.lastSeen, pl.solver = pl.rng.Uint64(), nil, nil
}

// Choose returns the move to play. If the context ends it returns the best move so far, without an
// error. Progress, if not nil, is told of each better-founded choice on the way.
func (pl *Player) Choose(ctx context.Context, p split.Position, limits Limits, progress func(Report)) (Report, error) {
	t, err := pl.begin(ctx, &p, limits, progress)
	if err != nil {
		return Report{}, err
	}
	report, chosen, err := t.askScript()
	switch {
	case err != nil:
		return Report{}, err
	case chosen:
	case p.Phase() == split.Building:
		report = t.chooseTile()
	default:
		report = t.chooseStep()
	}
	if err := t.err(); err != nil {
		return Report{}, err
	}
	if p.Phase() != split.Building {
		p.Advance(p.StepOf(report.Move))
		pl.lastSeen = &p
	}
	return t.stamp(report), nil
}

// moveSearch is the thinking about one move.
type moveSearch struct {
	*Player
	p        *split.Position
	moves    []split.Move // in random order, so that equal moves take turns
	budget   budget.Budget
	depth    int
	began    time.Time
	progress func(Report)
}

func (pl *Player) begin(ctx context.Context, p *split.Position, limits Limits, progress func(Report)) (*moveSearch, error) {
	if p.Over() {
		return nil, split.ErrOver
	}
	level := pl.settings.Level
	if limits == (Limits{}) {
		limits.Time = time.Duration(level.TimeMS) * time.Millisecond
	}
	t := &moveSearch{
		Player: pl, p: p, began: time.Now(), progress: progress, depth: search.MaxDepth,
		budget: budget.New(ctx, limits.Time-limits.Time/50, limits.Nodes), // stopping takes a moment too
	}
	for _, depth := range [...]int{limits.Depth, level.Depth} {
		if depth > 0 {
			t.depth = min(t.depth, depth)
		}
	}
	if rules := p.Rules(); rules != pl.rules {
		pl.rules = rules
		pl.NewGame()
	}
	if level.Oversight > 0 {
		pl.salt = pl.rng.Uint64() // what is overlooked changes from move to move
	}
	t.moves = p.Moves()
	pl.rng.Shuffle(len(t.moves), func(i, j int) { t.moves[i], t.moves[j] = t.moves[j], t.moves[i] })
	if len(t.moves) == 0 && p.Err() == nil {
		return nil, errFickleVariant
	}
	return t, p.Err()
}

func (t *moveSearch) err() error {
	if err := t.p.Err(); err != nil {
		return err
	}
	return t.budget.Err()
}

func (t *moveSearch) stamp(r Report) Report {
	if r.Line == nil {
		r.Line = []split.Move{r.Move}
	}
	r.Nodes, r.Elapsed = t.budget.Nodes(), time.Since(t.began)
	return r
}
