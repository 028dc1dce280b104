package solve

import "colony/core/split"

// yield is the answer for one private region.
type yield struct {
	key   uint64
	hexes int
}

// yieldOf returns the most hexes that a seat can take in a region of a frame's position that is
// its alone. It uses the frames above.
func (s *Solver) yieldOf(ply, seat int, r region) int {
	p := &s.frames[ply].position
	capacity := r.capacity(p, r.stacks)
	if capacity == 1 {
		return 1
	}
	key := r.key(p) ^ s.salt
	slot := &s.yields[key%uint64(len(s.yields))]
	if slot.key == key {
		return slot.hexes
	}

	best := 0
	for from := range r.stacks.All {
		for to := range p.Targets(from).All {
			// Even splits fill a region most often, so sizes are tried from the middle outward.
			height := p.Pieces(from)
			for i := 0; i < height-1 && best < capacity && !s.meter.Tick(); i++ {
				pieces := height/2 + (i+1)/2*(2*(i%2)-1)
				step := split.Step{From: from, To: to, Pieces: uint8(pieces)}
				best = max(best, 1+s.yieldAfter(ply, seat, r, step, best-1))
			}
		}
	}
	if !s.meter.Stopped() {
		*slot = yield{key, best}
	}
	return best
}

// yieldAfter returns the yield of what a step leaves of a region, or 0 if that cannot beat the threshold.
func (s *Solver) yieldAfter(ply, seat int, r region, step split.Step, threshold int) int {
	next := &s.frames[ply+1].position
	*next = s.frames[ply].position
	next.GiveTurn(seat)
	next.Advance(step)

	stacks := movable(next).And(r.stacks.Or(split.Only(step.To)))
	most := 0
	for rest := stacks; !rest.Empty(); {
		part := regionOf(next, rest)
		rest, most = rest.Without(part.stacks), most+part.capacity(next, part.stacks)
	}
	for rest := stacks; !rest.Empty() && most > threshold; {
		part := regionOf(next, rest)
		rest = rest.Without(part.stacks)
		most -= part.capacity(next, part.stacks) - s.yieldOf(ply+1, seat, part)
	}
	if most <= threshold {
		return 0
	}
	return most
}
