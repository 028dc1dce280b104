package player

import (
	"math/rand/v2"

	"colony/ai/internal/layout"
	"colony/ai/internal/search"
	"colony/core/split"
)

func (t *moveSearch) chooseTile() Report {
	if !t.settings.Level.PlansField || t.p.Field().Len() == 0 {
		return Report{Move: layout.ByHabit(t.p, t.moves, layout.Snug(), t.rng)}
	}
	planner := layout.Planner{ThreadPool: t.exploiting, Salt: t.salt + t.p.Hash()}
	if search.Cramped(t.p) {
		planner = layout.Planner{ThreadPool: t.sound, Salt: t.salt}
	}
	move := planner.Plan(t.p, t.moves, t.budget.OrNodes(stageNodes), t.rng)
	return Report{Move: move, Depth: 1}
}

// RandomField returns the tiles that finish the field of a position, laid quickly and for nobody's
// advantage. The same seed gives the same tiles.
func RandomField(p split.Position, seed uint64) ([]split.Move, error) {
	easyGoing := layout.Habit{Contact: 0.4}
	rng := rand.New(rand.NewPCG(seed, 0))
	var tiles []split.Move
	for p.Phase() == split.Building {
		moves := p.Moves()
		if len(moves) == 0 {
			return nil, errFickleVariant
		}
		tile := layout.ByHabit(&p, moves, easyGoing, rng)
		var err error
		if p, err = p.Play(tile); err != nil {
			return nil, err
		}
		tiles = append(tiles, tile)
	}
	return tiles, nil
}

// Deal returns the position before the first placement, on a field laid by [RandomField].
func Deal(rules split.Rules, seed uint64) (split.Position, error) {
	p, err := split.Start(rules)
	if err != nil {
		return p, err
	}
	tiles, err := RandomField(p, seed)
	for i := 0; i < len(tiles) && err == nil; i++ {
		p, err = p.Play(tiles[i])
	}
	return p, err
}
