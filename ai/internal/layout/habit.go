package layout

import (
	"math/rand/v2"
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// The features of a tile that a [Habit] weighs.
const (
	Contact  = iota // edges shared with the field
	Neck            // 1 if it shares a single edge
	Reach           // distance from the middle of the field
	Jump            // distance from the seat's previous tile
	Crowding        // laid hexes two steps away
	Holes           // holes that it encloses
	Line            // the longest straight line of the field that it extends
	Follow          // distance from the last tile, whoever laid it
	Features
)

// Habit is a linear policy for laying tiles: it lays the one whose weighted features, plus standard
// normal noise, are highest. The zero Habit lays them anywhere.
type Habit [Features]float64

// Snug is how people tend to lay.
func Snug() Habit { return Habit{Contact: 0.8} }

// Round builds a field with long straight lines, on which a stack can be attacked from afar.
func Round() Habit { return Habit{Contact: 3, Reach: -0.5} }

// features returns those of a placement that the habit weighs.
func (g *grid) features(pl placement, h *Habit) (f Habit) {
	contact := pl.contact()
	f[Contact] = float64(contact)
	if contact == 1 {
		f[Neck] = 1
	}
	if h[Reach] != 0 && len(g.laid) > 0 {
		f[Reach] = pl.distance(g.sum, len(g.laid))
	}
	if h[Jump] != 0 {
		f[Jump] = g.distanceFromTile(pl, g.rules.Players)
	}
	if h[Crowding] != 0 {
		f[Crowding] = float64(g.countTaken(pl.at, pl.outer))
	}
	if h[Holes] != 0 && contact > 1 {
		f[Holes] = float64(g.holes(pl))
	}
	if h[Line] != 0 {
		f[Line] = float64(g.line(pl))
	}
	if h[Follow] != 0 {
		f[Follow] = g.distanceFromTile(pl, 1)
	}
	return f
}

// score returns the weighted features. Products are not fused, so that all processors agree.
func (h *Habit) score(features *Habit) (score float64) {
	for f := range h {
		score += float64(h[f] * features[f])
	}
	return score
}

// distanceFromTile measures from the tile that was laid so many turns ago, if there is one.
func (g *grid) distanceFromTile(pl placement, turns int) float64 {
	first := len(g.laid) - split.TileSize*turns
	if first < 0 {
		return 0
	}
	t := g.laid[first:]
	return pl.distance(t[0].Add(t[1]).Add(t[2]).Add(t[3]), split.TileSize)
}

func (g *grid) countTaken(at hex.Hex, offsets []hex.Hex) (taken int) {
	for _, offset := range offsets {
		taken += int(g.taken[index(at.Add(offset))])
	}
	return taken
}

// holes counts the separate stretches of the field along the tile's rim. Each but the first closes a ring.
func (g *grid) holes(pl placement) int {
	stretches := g.countTaken(pl.at, pl.rim)
	for _, pair := range pl.rimPairs {
		stretches -= int(g.taken[index(pl.at.Add(pair[0]))] & g.taken[index(pl.at.Add(pair[1]))])
	}
	return max(0, stretches-1)
}

func (g *grid) line(pl placement) (longest int) {
	const long = 6
	for _, e := range pl.edges {
		length := 0
		for h := pl.at.Add(e.to); length < long && g.taken[index(h)] != 0; h = h.Neighbour(e.direction) {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}

// Scores returns the habit's score for each of the moves, all of them tiles, without the noise.
func Scores(p *split.Position, moves []split.Move, habits ...Habit) [][]float64 {
	g, scores := newGrid(p), make([][]float64, len(habits))
	for i := range habits {
		scores[i] = make([]float64, len(moves))
	}
	for j, m := range moves {
		features := g.features(g.placementOf(m.Tile), &spread) // which weighs them all
		for i := range habits {
			scores[i][j] = habits[i].score(&features)
		}
	}
	return scores
}

// ByHabit returns the one of the moves, all of them tiles, that the habit picks. The bonuses may be nil.
func ByHabit(
	p *split.Position, moves []split.Move, habit Habit, bonus map[split.Move]float64, rng *rand.Rand,
) split.Move {
	scores := Scores(p, moves, habit)[0]
	perturb(scores, moves, bonus, rng)
	return moves[slices.Index(scores, slices.Max(scores))]
}

// perturb adds a habit's noise and the bonuses to its scores of the moves.
func perturb(scores []float64, moves []split.Move, bonus map[split.Move]float64, rng *rand.Rand) {
	// A habit's noise is 1, where that of a field's value is about 0.1.
	const perBonus = 10
	for i, m := range moves {
		scores[i] += rng.NormFloat64() + float64(perBonus*bonus[m])
	}
}
