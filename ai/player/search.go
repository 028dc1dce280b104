package player

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/search"
	"colony/ai/internal/wdl"
	"colony/core/split"
)

var errInconsistentVariant = errors.New("the variant gave two different answers about one move")

// Search is the thinking about one position. [Player.Choose] makes a move of it, and package analysis an analysis.
type Search struct {
	*Player
	Position *split.Position
	Moves    []split.Move // in random order, so that equal moves take turns
	Budget   budget.Budget
	Depth    int

	bonus    map[split.Move]float64 // a script's, or nil
	began    time.Time
	progress func(Report)
}

// Begin starts the clock. The search is valid until the player is asked anything else.
func (pl *Player) Begin(ctx context.Context, p *split.Position, limits Limits) (*Search, error) {
	if p.Over() {
		return nil, split.ErrOver
	}
	level := pl.settings.Level
	limits = level.limits(limits)
	t := &Search{
		Player: pl, Position: p, began: time.Now(), Depth: search.MaxDepth,
		Budget: budget.New(ctx, limits.Time-limits.Time/50, limits.Nodes), // stopping takes a moment too
	}
	for _, depth := range [...]int{limits.Depth, level.Depth} {
		if depth > 0 {
			t.Depth = min(t.Depth, depth)
		}
	}
	if rules := p.Rules(); rules != pl.rules {
		pl.rules = rules
		pl.Rematch()
	}
	if level.Oversight > 0 {
		pl.salt = pl.rng.Uint64() // what is overlooked changes from move to move
	}
	t.Moves = p.Moves()
	pl.rng.Shuffle(len(t.Moves), func(i, j int) { t.Moves[i], t.Moves[j] = t.Moves[j], t.Moves[i] })
	if len(t.Moves) == 0 && p.Err() == nil {
		return nil, errInconsistentVariant
	}
	return t, p.Err()
}

// Level returns that of the player.
func (t *Search) Level() Level { return t.settings.Level }

// Rand returns the player's generator.
func (t *Search) Rand() *rand.Rand { return t.rng }

// Evaluator returns a new one with the player's networks, which expects an equal.
func (t *Search) Evaluator() *evaluation.Evaluator {
	return &evaluation.Evaluator{Networks: t.networks}
}

// Searcher returns one thread of the sound search, from the point of view of a seat.
func (t *Search) Searcher(seat int, b budget.Budget) *search.Searcher {
	t.sound[0].Begin(t.Position, seat, t.salt, b)
	return t.sound[0]
}

// Err returns the failure of a variant or a script.
func (t *Search) Err() error {
	if err := t.Position.Err(); err != nil {
		return err
	}
	return t.Budget.Err()
}

// Stamp completes a report with its chances and the work so far.
func (t *Search) Stamp(r Report) Report {
	if r.Line == nil {
		r.Line = []split.Move{r.Move}
	}
	r.WDL = wdl.Chances(t.Position, r.Prospect)
	if r.Proven {
		r.WDL = [3]float64{}
		r.WDL[1-int(r.Prospect)] = 1
	}
	r.Nodes, r.Elapsed = t.Budget.Nodes(), time.Since(t.began)
	return r
}
