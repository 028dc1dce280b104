package player

import (
	"context"
	"errors"
	"time"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/core/split"
)

var errFickleVariant = errors.New("the variant gave two different answers about one move")

// moveSearch is the thinking about one move.
type moveSearch struct {
	*Player
	p        *split.Position
	moves    []split.Move           // in random order, so that equal moves take turns
	bonus    map[split.Move]float64 // a script's, or nil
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
	limits = level.limits(limits)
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
		pl.Rematch()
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
	r.WDL = wdlOf(t.p, &r)
	r.Nodes, r.Elapsed = t.budget.Nodes(), time.Since(t.began)
	return r
}
