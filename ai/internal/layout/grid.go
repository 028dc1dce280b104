package layout

import (
	"math"
	"slices"

	"colony/core/hex"
	"colony/core/split"
)

// The grid wraps round, which at worst forbids a tile that would have fitted.
const (
	gridSide = 128
	gridSize = gridSide * gridSide
)

// covered is added to a placement's contacts for each laid hex under it. It is more than any tile has edges.
const covered = -24

// grid is an unfinished field on which tiles are laid and taken back far faster than on a real one.
type grid struct {
	rules  split.Rules
	shapes []shape
	laid   []hex.Hex
	sum    hex.Hex // of the laid hexes
	taken  [gridSize]uint8
	// placements lists every placement that has touched the field. Some have been covered since.
	placements []placement
}

// shape is one turn of the tile. All its hexes are offsets from the first.
type shape struct {
	tile       split.Tile
	edges      []edge
	rim, outer []hex.Hex    // one and two steps away
	rimPairs   [][2]hex.Hex // neighbours within the rim
	// contacts holds, for each place of the first hex, the edges shared with the field.
	contacts [gridSize]int8
}

// edge leads out of a tile.
type edge struct {
	to        hex.Hex
	direction hex.Direction
}

type placement struct {
	*shape
	at hex.Hex
}

func index(h hex.Hex) int { return (h.R*gridSide + h.Q) & (gridSize - 1) }

func newGrid(p *split.Position) *grid {
	turns := p.Rules().Tile.Turns()
	g := &grid{rules: p.Rules(), shapes: make([]shape, len(turns))}
	for i, tile := range turns {
		g.shapes[i].trace(tile)
	}
	g.add(p.Field().Hexes())
	return g
}

func (s *shape) trace(tile split.Tile) {
	s.tile = tile
	for _, h := range tile {
		for d := range hex.Directions {
			if to := h.Neighbour(d); !slices.Contains(tile[:], to) {
				s.edges = append(s.edges, edge{to, d})
			}
		}
	}
	s.rim = around(tile[:])
	s.outer = around(slices.Concat(tile[:], s.rim))
	for i, a := range s.rim {
		for _, b := range s.rim[:i] {
			if hex.Distance(a, b) == 1 {
				s.rimPairs = append(s.rimPairs, [2]hex.Hex{a, b})
			}
		}
	}
}

// around returns the hexes next to the given ones.
func around(hexes []hex.Hex) (ring []hex.Hex) {
	for _, h := range hexes {
		for d := range hex.Directions {
			if next := h.Neighbour(d); !slices.Contains(hexes, next) && !slices.Contains(ring, next) {
				ring = append(ring, next)
			}
		}
	}
	return ring
}

func (g *grid) add(hexes []hex.Hex) {
	for _, h := range hexes {
		g.count(h, 1)
		g.sum = g.sum.Add(h)
	}
	g.laid = append(g.laid, hexes...)
}

// count adds a hex to the contacts of every placement beside or over it, or with -1 takes it away.
func (g *grid) count(h hex.Hex, sign int8) {
	g.taken[index(h)] += uint8(sign)
	for i := range g.shapes {
		s := &g.shapes[i]
		for _, corner := range s.tile {
			s.contacts[index(h.Sub(corner))] += sign * covered
		}
		for _, e := range s.edges {
			at := h.Sub(e.to)
			if s.contacts[index(at)] == 0 {
				g.placements = append(g.placements, placement{s, at})
			}
			s.contacts[index(at)] += sign
		}
	}
}

// checkpoint is a state that the grid can return to.
type checkpoint struct{ hexes, placements int }

func (g *grid) checkpoint() checkpoint { return checkpoint{len(g.laid), len(g.placements)} }

func (g *grid) rewind(to checkpoint) {
	for _, h := range g.laid[to.hexes:] {
		g.count(h, -1)
		g.sum = g.sum.Sub(h)
	}
	g.laid, g.placements = g.laid[:to.hexes], g.placements[:to.placements]
}

// placementOf returns the placement of a legal tile.
func (g *grid) placementOf(t split.Tile) placement {
	atOrigin := t.Moved(hex.Hex{}.Sub(t[0]))
	for i := range g.shapes[1:] {
		if s := &g.shapes[1+i]; s.tile == atOrigin {
			return placement{s, t[0]}
		}
	}
	return placement{&g.shapes[0], t[0]}
}

func (pl placement) contact() int { return int(pl.contacts[index(pl.at)]) }

func (pl placement) hexes() split.Tile { return pl.tile.Moved(pl.at) }

func (pl placement) touches(hexes []hex.Hex) bool {
	return slices.ContainsFunc(hexes, func(h hex.Hex) bool { return slices.Contains(pl.rim, h.Sub(pl.at)) })
}

// distance is the straight way from the middle of a placement to the mean of so many hexes with that sum.
func (pl placement) distance(sum hex.Hex, hexes int) float64 {
	own := pl.tile[1].Add(pl.tile[2]).Add(pl.tile[3]) // the first is 0,0
	q := (split.TileSize*pl.at.Q+own.Q)*hexes - split.TileSize*sum.Q
	r := (split.TileSize*pl.at.R+own.R)*hexes - split.TileSize*sum.R
	return math.Sqrt(float64(q*q+q*r+r*r)) / float64(split.TileSize*hexes)
}
