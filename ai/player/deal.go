package player

import (
	"math/rand/v2"

	"colony/ai/internal/layout"
	"colony/core/split"
)

// RandomField returns the tiles that finish the field of a position, laid quickly and for nobody's
// advantage. The same seed gives the same tiles.
func RandomField(p split.Position, seed uint64) ([]split.Move, error) {
	easyGoing := layout.Habit{layout.Contact: 0.4}
	rng := rand.New(rand.NewPCG(seed, 0))
	var tiles []split.Move
	for p.Phase() == split.Building {
		moves := p.Moves()
		if len(moves) == 0 {
			return nil, errInconsistentVariant
		}
		tile := layout.ByHabit(&p, moves, easyGoing, nil, rng)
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
