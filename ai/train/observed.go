package train

import (
	"context"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// observedGame is a rival's moves in one game, as the opponent model is shown them in play.
type observedGame struct {
	kind  evaluation.Kind
	tiles []*opponent.TileChoice
	steps []opponent.Choice
}

// observe adds a sample of the series since the last call to those that the opponent model is fitted to.
func (s *Session) observe(ctx context.Context, threads int) {
	const kept = 500
	fresh := make([][]observedGame, min(kept, len(s.unobserved)))
	series := s.unobserved[len(s.unobserved)-len(fresh):]
	s.inParallel(threads, len(fresh), func(i int, rng *rand.Rand) {
		tree := s.newTree()
		for j := 0; j < len(series[i]) && ctx.Err() == nil; j++ {
			fresh[i] = append(fresh[i], series[i][j].observe(ctx, tree, rng))
		}
	})
	s.observed, s.unobserved = append(s.observed, fresh...), nil
	s.observed = slices.Delete(s.observed, 0, max(0, len(s.observed)-kept))
}

// sample keeps every so many of the series against a single rival, since observing one takes longer than playing it.
func (s *Session) sample(g *game, p *split.Position) {
	const every = 40
	suits := g.Rivals != evaluation.Equal && p.Players() == 2 && !evaluation.Cramped(p)
	if !g.Rematch {
		s.sampling = suits && s.suited%every == 0
		if s.sampling {
			s.unobserved = append(s.unobserved, nil)
		}
		if suits {
			s.suited++
		}
	}
	if last := len(s.unobserved) - 1; s.sampling && suits && last >= 0 {
		s.unobserved[last] = append(s.unobserved[last], *g)
	}
}

func (g *game) observe(ctx context.Context, tree *expectimax.Tree, rng *rand.Rand) observedGame {
	positions, _ := g.replay() // it has been replayed before
	o := observedGame{kind: g.Rivals, tiles: rivalsTiles(&positions[0], g.Expert)}
	belief := opponent.Prior().Kinds // in play the tree is half sure of the kind
	for kind := range belief {
		belief[kind] /= 2
	}
	belief[g.Rivals] += 0.5
	tree.Begin(expectimax.Game{Seat: g.Expert, Players: 2, Rivals: opponent.Everyone(belief), Salt: rng.Uint64()})
	for i, t := range g.Turns {
		if p := &positions[i]; p.Turn() != g.Expert && opponent.Informative(p) {
			choice, _ := tree.Describe(p, t.Step, budget.New(ctx, 0, 0), rng)
			o.steps = append(o.steps, choice)
		}
	}
	return o
}

// rivalsTiles lays a finished field again. It returns fewer tiles if the field was not laid by the rules.
func rivalsTiles(field *split.Position, expert int) (tiles []*opponent.TileChoice) {
	p, err := split.Start(field.Rules())
	for hexes := field.Field().Hexes(); len(hexes) >= split.TileSize && err == nil; hexes = hexes[split.TileSize:] {
		move := split.Lay(split.Tile(hexes))
		if p.Turn() != expert && p.Field().Len() > 0 {
			if tile := opponent.NewTileChoice(&p, move); tile != nil {
				tiles = append(tiles, tile)
			}
		}
		p, err = p.Play(move)
	}
	return tiles
}
