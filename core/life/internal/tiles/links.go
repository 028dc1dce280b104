package tiles

import (
	"colony/core/life/internal/bulk"
	"colony/core/life/internal/grid"
)

// links tell a tile who its neighbours are.
type links struct {
	around  [9]uint32 // by place in the 3×3 square, with the tile itself in the middle
	missing grid.Sides
}

func beside(place grid.Point, side int) grid.Point {
	return grid.Point{X: place.X + int64(side%3-1), Y: place.Y + int64(side/3-1)}
}

// link joins the next tile to its neighbours among the tiles before it.
func (p *Plane) link(n uint32) {
	p.links = append(p.links, links{missing: 1<<9 - 1})
	if len(p.older) == cap(p.older) {
		p.older = bulk.Grow(p.older, cap(p.cells))
	}
	p.older = p.older[:len(p.older)+p.depth]
	if int(n) >= len(p.awake)*64 {
		p.awake = append(p.awake, 0)
	}
	if n == 0 {
		return
	}
	for side := range 9 {
		if other := p.numbers[beside(p.places[n], side)]; other != 0 && other <= n {
			p.links[n].set(side, other)
			p.links[other].set(8-side, n)
		}
	}
}

func (l *links) set(side int, n uint32) {
	l.around[side] = n
	l.missing &^= 1 << side
	if n == 0 {
		l.missing |= 1 << side
	}
}

// unlink parts tile n from its neighbours, and renumbers the last tile as n.
func (p *Plane) unlink(n, last uint32) {
	p.renumber(n, 0)
	if n != last {
		p.renumber(last, n)
		p.links[n] = p.links[last]
		copy(p.tile(p.older, n), p.tile(p.older, last))
		clear(p.tile(p.older, last))
		if p.awake.has(last) {
			p.awake.add(n)
			p.awake.remove(last)
		}
	}
	p.links, p.older = p.links[:last], p.older[:len(p.older)-p.depth]
}

func (p *Plane) renumber(from, to uint32) {
	for side, other := range p.links[from].around {
		if other != 0 {
			p.links[other].set(8-side, to)
		}
	}
}

// wake has the given neighbours of a tile take part in the next step, and makes any that are missing.
func (p *Plane) wake(n uint32, sides grid.Sides) {
	for side := range 9 {
		if sides>>side&1 == 0 {
			continue
		}
		other := p.links[n].around[side]
		if other == 0 {
			other = p.add(beside(p.places[n], side))
		}
		p.awake.add(other)
	}
}

// sweep removes the tiles that have fallen empty.
func (p *Plane) sweep() {
	for n := uint32(len(p.places) - 1); n > 0; n-- {
		if !p.awake.has(n) && p.tile(p.cells, n).Empty() && p.tile(p.older, n).Empty() {
			p.remove(n)
		}
	}
	p.awake = p.awake[:(len(p.places)+63)/64]
	p.sweepAt = len(p.places) + len(p.places)/4 + 16
}

// set holds tile numbers.
type set []uint64

func (s set) add(n uint32)      { s[n>>6] |= 1 << (n & 63) }
func (s set) remove(n uint32)   { s[n>>6] &^= 1 << (n & 63) }
func (s set) has(n uint32) bool { return s[n>>6]>>(n&63)&1 != 0 }
