package gauntlet

import (
	"math"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/layout"
	"colony/ai/internal/league"
	"colony/core/hex"
	"colony/core/split"
)

// Each family judges by an idea that no member of the league has.

// influence is Zobrist's idea from Go: each stack radiates over the free hexes, fading with every step, and a seat
// expects to spread a stack as far as its light outshines the others'.
func influence(p *split.Position, seat int) float64 {
	const fading, steps = 0.55, 4
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	radiate := func(from split.Cell, each func(c split.Cell, light float64)) {
		seen, front, light := split.Set{}, split.Only(from), math.Sqrt(float64(p.Pieces(from)-1))
		for range steps {
			front = p.Field().Around(front).And(p.Free()).Without(seen)
			seen, light = seen.Or(front), light*fading
			for c := range front.All {
				each(c, light)
			}
		}
	}
	var total [split.MaxCells]float64
	for from := range p.Tall().All {
		radiate(from, func(c split.Cell, light float64) { total[c] += light })
	}
	hexes := float64(p.Held(seat))
	for from := range p.Tall().And(p.Owned(seat)).All {
		share, spare := 0.0, float64(p.Field().Room(from, p.Free(), p.Pieces(from)-1))
		radiate(from, func(c split.Cell, light float64) { share += light / total[c] })
		if exits := float64(p.Field().Neighbours(from).And(p.Free()).Len()); spare > 0 {
			hexes += spare * math.Tanh(1.3*share/spare) * exits / (exits + 0.25)
		}
	}
	return hexes
}

// slides is the queen distance of Amazons: a stack is as safe as it has places to land that are still good a move
// later.
func slides(p *split.Position, seat int) float64 {
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	var threatened split.Set
	for c := range p.Tall().Without(p.Owned(seat)).All {
		threatened = threatened.Or(p.Targets(c))
	}
	hexes := float64(p.Held(seat))
	for from := range p.Tall().And(p.Owned(seat)).All {
		first, second := p.Targets(from), split.Set{}
		for c := range first.All {
			second = second.Or(p.Targets(c))
		}
		exits := p.Field().Neighbours(from).And(p.Free())
		ways := 0.7*float64(exits.Len()) + 0.5*float64(exits.Without(threatened).Len()) + 0.06*float64(second.Len())
		spare := float64(p.Field().Room(from, p.Free(), p.Pieces(from)-1))
		hexes += spare*(1-math.Exp(-1.1*ways)) - 0.012*spare*spare
	}
	return hexes
}

// packing gives each piece a hex of its own, the nearest first, and adds up the chances that those stay free.
func packing(p *split.Position, seat int) float64 {
	if p.Owned(seat).Empty() {
		return float64(p.Stack())
	}
	field, others := p.Field(), p.Tall().Without(p.Owned(seat))
	exposed := field.Flood(others, p.Free())
	near := field.Around(field.Around(others).And(p.Free()).Or(others))
	hexes, unclaimed := float64(p.Held(seat)), p.Free()
	stacks := slices.Collect(p.Tall().And(p.Owned(seat)).All)
	slices.SortFunc(stacks, func(a, b split.Cell) int { return p.Pieces(a) - p.Pieces(b) })
	for _, from := range stacks {
		pieces, chance, front := p.Pieces(from)-1, 1.0, split.Only(from)
		for seen := front; pieces > 0 && !front.Empty(); seen = seen.Or(front) {
			front = field.Around(front).And(p.Free()).Without(seen)
			if front.Meets(exposed) {
				chance *= 1 - math.Pow(0.2, float64(front.Len())-0.3*float64(front.And(near).Len())) - 0.01
			}
			for c := range front.And(unclaimed).All {
				if pieces > 0 {
					hexes, pieces, unclaimed = hexes+chance, pieces-1, unclaimed.Without(split.Only(c))
				}
			}
		}
	}
	return hexes
}

// tileScore rates a legal tile. The rival lays the highest, give or take.
type tileScore func(p *split.Position, tile split.Tile) float64

func edgesShared(tile split.Tile, has func(hex.Hex) bool) (edges float64) {
	for _, h := range tile {
		for d := range hex.Directions {
			if has(h.Neighbour(d)) {
				edges++
			}
		}
	}
	return edges
}

func snugly(p *split.Position, tile split.Tile) float64 { return edgesShared(tile, p.Field().Has) }

// corridors lays as far along the field from its first hex as it can, and touches little.
func corridors(p *split.Position, tile split.Tile) float64 {
	field, contact := p.Field(), snugly(p, tile)
	var touched split.Set
	for _, h := range tile {
		for d := range hex.Directions {
			if c, ok := field.Cell(h.Neighbour(d)); ok {
				touched = touched.Or(split.Only(c))
			}
		}
	}
	first, _ := field.Cell(field.Hexes()[0])
	steps := 0.0
	for seen := split.Only(first); !seen.Meets(touched); seen = seen.Or(field.Around(seen)) {
		steps++
	}
	return 2*steps - 5*contact
}

// peninsula builds on its own tiles, and keeps clear of the other seat's.
func peninsula(p *split.Position, tile split.Tile) float64 {
	laid := p.Field().Hexes()
	laidBy := func(own bool) func(hex.Hex) bool {
		return func(h hex.Hex) bool {
			i := slices.Index(laid, h)
			return i >= 0 && own == (i/split.TileSize%p.Players() == p.Turn())
		}
	}
	return 1.5*edgesShared(tile, laidBy(true)) - 4*edgesShared(tile, laidBy(false))
}

// style is a whole way to play.
type style struct {
	tiles  tileScore
	steps  func() league.Rival
	copies bool // it plays the mirror image of the last move whenever it can
}

func reading(evaluate league.Evaluate, depth int, noise float64) func() league.Rival {
	return func() league.Rival {
		return &league.Reader{Evaluate: evaluate, Depth: depth, Width: 6, Noise: noise, AllSizes: depth == 2}
	}
}

var (
	attacker  = style{tiles: snugly, steps: reading(league.Hostile(influence, 1), 2, 0.05)}
	homebody  = style{tiles: peninsula, steps: reading(packing, 2, 0.01)}
	drawer    = style{tiles: snugly, steps: reading(slides, 4, 0.01)}
	tunneller = style{tiles: corridors, steps: reading(packing, 4, 0.01)}
	copier    = style{tiles: snugly, steps: attacker.steps, copies: true}
)

// heldOut lists the rivals by name. One with several styles goes on to the next after each loss.
var heldOut = []struct {
	name   string
	styles []style
}{
	{"influence", []style{attacker}},
	{"peninsula", []style{homebody}},
	{"slides", []style{drawer}},
	{"corridors", []style{tunneller}},
	{"mirror", []style{copier}},
	{"changeable", []style{attacker, copier, homebody, drawer, tunneller}},
}

// rival plays one game in a style.
type rival struct {
	style
	mirror *layout.Symmetry
	rng    *rand.Rand
}

func (r *rival) choose(p *split.Position) split.Move {
	last, known := p.LastMove()
	if r.copies && known && r.mirror != nil && p.Check(r.mirror.Move(last)) == nil {
		return r.mirror.Move(last)
	}
	if p.Phase() != split.Building {
		return p.MoveOf(r.steps().Choose(p, r.rng))
	}
	var choice split.Move
	best := math.Inf(-1)
	for _, m := range p.Moves() {
		score := r.rng.NormFloat64()
		if p.Field().Len() > 0 {
			score += r.tiles(p, m.Tile)
		}
		if r.copies && known && r.mirror == nil && turnsAlike(last.Tile, m.Tile) {
			score += 100
		}
		if score > best {
			choice, best = m, score
		}
	}
	if mirror, found := layout.SymmetryOf(last, choice, new(split.Field)); found && known && r.mirror == nil {
		r.mirror = &mirror
	}
	return choice
}

// turnsAlike reports whether one rhombus is the other's image in a point.
func turnsAlike(a, b split.Tile) bool { return a.Moved(b[0].Sub(a[0])) == b }
