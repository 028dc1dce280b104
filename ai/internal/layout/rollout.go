package layout

import (
	"math"
	"math/rand/v2"

	"colony/core/split"
)

// Roller finishes one unfinished field again and again. It is quick, and does not ask a variant
// whether it allows the tiles. It serves one goroutine.
type Roller struct {
	grid        *grid
	turn, tiles int
	// Mirror, if set, makes the other seats lay the image of the last tile wherever it fits.
	Mirror *Symmetry
}

// NewRoller returns a roller for the tiles that are left in p.
func NewRoller(p *split.Position) *Roller {
	return &Roller{grid: newGrid(p), turn: p.Turn(), tiles: p.TilesLeft()}
}

// Finish returns the position after the seats have laid the tiles in their styles.
func (r *Roller) Finish(styles *Styles, rng *rand.Rand) (split.Position, error) {
	return r.finishAfter(nil, styles, rng)
}

// finishAfter is Finish with the first tile given, unless that is nil.
func (r *Roller) finishAfter(first *split.Move, styles *Styles, rng *rand.Rand) (split.Position, error) {
	g, turn := r.grid, r.turn
	defer g.rewind(g.checkpoint())
	for left := r.tiles; left > 0; left-- {
		if left == r.tiles && first != nil {
			g.add(first.Tile[:])
		} else if image, ok := r.image(turn); ok {
			g.add(image[:])
		} else {
			habit := styles[turn].at(len(g.laid)/split.TileSize, left)
			tile := g.pick(&habit, rng)
			g.add(tile[:])
		}
		turn = (turn + 1) % g.rules.Players
	}
	return split.Arrange(g.rules, turn, 0, g.laid, nil)
}

// image returns the mirror image of the last tile, if the seat copies and it fits.
func (r *Roller) image(seat int) (split.Tile, bool) {
	laid := r.grid.laid
	if r.Mirror == nil || seat == r.turn || len(laid) < split.TileSize {
		return split.Tile{}, false
	}
	tile := r.Mirror.Move(split.Lay(split.Tile(laid[len(laid)-split.TileSize:]))).Tile
	pl := r.grid.placementOf(tile)
	return tile, pl.hexes() == tile && pl.contact() > 0
}

// pick returns the tile that a habit lays.
func (g *grid) pick(habit *Habit, rng *rand.Rand) split.Tile {
	// Noise hardly ever makes up more than this, and drawing it is much of the work.
	const hopeless = 4
	if len(g.laid) == 0 {
		return g.shapes[rng.IntN(len(g.shapes))].tile
	}
	previous := g.laid[max(0, len(g.laid)-split.TileSize):]
	best, bestScore := g.placements[0], math.Inf(-1)
	for _, pl := range g.placements {
		if pl.contact() <= 0 {
			continue
		}
		features := g.features(pl, habit)
		score := habit.score(&features)
		if g.rules.Touch == split.TouchPrevious && !pl.touches(previous) {
			score -= 1e6 // only if no other fits
		}
		if score+hopeless > bestScore {
			score += rng.NormFloat64()
			if score > bestScore {
				best, bestScore = pl, score
			}
		}
	}
	return best.hexes()
}
