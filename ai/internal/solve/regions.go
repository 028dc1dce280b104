package solve

import "colony/core/split"

// region is free cells and the stacks that can reach them. Nothing outside can touch either.
type region struct{ cells, stacks split.Set }

func movable(p *split.Position) split.Set { return p.Tall().And(p.Field().Around(p.Free())) }

// regionOf returns the region of the first of the stacks.
func regionOf(p *split.Position, stacks split.Set) region {
	field := p.Field()
	r := region{stacks: split.Only(stacks.First())}
	for {
		r.cells = field.Flood(r.cells.Or(field.Around(r.stacks).And(p.Free())), p.Free())
		joined := field.Around(r.cells).And(stacks)
		if joined == r.stacks {
			return r
		}
		r.stacks = joined
	}
}

// capacity is the most hexes that those of the region's stacks that are in owned could take.
func (r region) capacity(p *split.Position, owned split.Set) int {
	spare := 0
	for c := range r.stacks.And(owned).All {
		spare += p.Pieces(c) - 1
	}
	return min(spare, r.cells.Len())
}

// key identifies the region, whatever lies outside it.
func (r region) key(p *split.Position) uint64 {
	key := p.Field().Hash() ^ r.cells.Hash()
	for seat := range p.Players() {
		for c := range r.stacks.And(p.Owned(seat)).All {
			key = mix(key, seat<<16|int(c)<<8|p.Pieces(c))
		}
	}
	return key
}

func mix(key uint64, n int) uint64 {
	key = (key ^ uint64(n)) * 0x9e3779b97f4a7c15
	return key ^ key>>29
}

// countBounds settles the private regions of a frame's position, and returns its key and the bounds
// that counting alone gives.
func (s *Solver) countBounds(ply int) bounds {
	f := &s.frames[ply]
	p := &f.position
	if p.Over() {
		standing := p.Standing(s.seat)
		final := value(standing.Result)
		if standing.Lead != 0 {
			final = 2 * value(max(-1000, min(1000, standing.Lead)))
		}
		return bounds{least: final, most: final}
	}
	whole := mix(p.Hash()^s.salt, s.seat)
	if p.HasVariant() || !allPlaced(p) {
		return bounds{key: whole, least: -unbounded, most: unbounded}
	}

	var contested region
	var gains [split.MaxPlayers]int
	for rest := movable(p).Without(f.settled); !rest.Empty(); {
		r := regionOf(p, rest)
		rest = rest.Without(r.stacks)
		if s.settle(ply, r) {
			continue
		}
		contested = region{contested.cells.Or(r.cells), contested.stacks.Or(r.stacks)}
		for seat := range p.Players() {
			gains[seat] += r.capacity(p, p.Owned(seat))
		}
	}

	b := s.count(f, &gains)
	if p.HerdBreaksTies() {
		return bounds{key: whole, least: b.least - 1, most: b.most + 1}
	}
	b.key = mix(contested.key(p)^s.salt, p.Turn()<<8|s.seat)
	for seat := range p.Players() {
		b.key = mix(b.key, (f.score(seat)-f.score(s.seat))<<8|int(f.waits[seat]))
	}
	return b
}

func allPlaced(p *split.Position) bool {
	for seat := range p.Players() {
		if p.Owned(seat).Empty() {
			return false
		}
	}
	return true
}

// settle banks a region if it is private. Herds depend on which hexes are taken, not just on how
// many, so under that tiebreak every region is played out.
func (s *Solver) settle(ply int, r region) bool {
	f := &s.frames[ply]
	for seat := range f.position.Players() {
		if !f.position.HerdBreaksTies() && r.stacks.Without(f.position.Owned(seat)).Empty() {
			hexes := int8(s.yieldOf(ply, seat, r))
			f.settled = f.settled.Or(r.stacks)
			f.banked[seat] += hexes
			f.waits[seat] += hexes
			return true
		}
	}
	return false
}

func (st *state) score(seat int) int { return st.position.Held(seat) + int(st.banked[seat]) }

// count bounds the value, given the most that each seat can still gain.
func (s *Solver) count(f *frame, gains *[split.MaxPlayers]int) bounds {
	rivalLeast, rivalMost := 0, 0
	for seat := range f.position.Players() {
		if seat != s.seat {
			rivalLeast, rivalMost = max(rivalLeast, f.score(seat)), max(rivalMost, f.score(seat)+gains[seat])
		}
	}
	own := f.score(s.seat)
	return bounds{least: 2 * value(own-rivalMost), most: 2 * value(own+gains[s.seat]-rivalLeast)}
}
