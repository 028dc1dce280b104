package tiles

import (
	"math/bits"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/kernel"
)

// stepState is what a plane needs only in order to step.
type stepState struct {
	older   []grid.Block // the generation before Plane.cells
	links   []links
	awake   set      // the tiles that the next step must compute
	active  []uint32 // the same, as a list, during a step
	phase   int      // the parity of the generation being stepped
	workers []*worker

	// While few tiles sleep, it is cheaper for those to ask their neighbours what has changed than
	// for every tile to tell them.
	dense   bool
	changed []grid.Sides // by number, during a dense step

	sweepAt     int // the number of tiles at which to look for empty ones
	untilSparse int // the tile steps to make before the changes are counted again
}

// Limits say when Run must return early.
type Limits struct {
	Work    int64 // tile steps
	Bytes   int64
	Threads int
}

// Run advances by up to n generations from one of the given parity. It returns how many it made,
// which is at least one unless memory is short, and how many tile steps they took.
func (p *Plane) Run(n uint64, phase int, limits Limits) (done uint64, work int64) {
	if p.stepState == nil {
		p.stepState = &stepState{workers: []*worker{p.newWorker()}}
		for tile := range p.places {
			p.link(uint32(tile))
		}
	}
	var pool workerPool
	defer pool.stop()

	for done < n && (done == 0 || work < limits.Work) && p.Bytes() <= limits.Bytes {
		if p.sparse != nil {
			generations, steps := p.runSparse(n-done, limits.Work-work)
			done, work = done+generations, work+steps
			continue
		}
		p.phase = phase ^ int(done&1)
		p.listActive()
		if len(p.active) == 0 {
			if (n-done)&1 != 0 {
				p.cells, p.older = p.older, p.cells
			}
			return n, work
		}
		if threads := min(limits.Threads, len(p.active)/tilesPerThread); threads > 1 {
			pool.share(p, threads)
		} else {
			p.workers[0].step(p, p.active)
		}
		p.finishStep()
		done, work = done+1, work+int64(len(p.active)+len(p.awake)/16+1)
		p.considerSparse(n - done)
	}
	return done, work
}

// considerSparse follows a step. It has to look at every tile, so it does so only now and then.
func (p *Plane) considerSparse(left uint64) {
	const leastGenerations = 8
	tree := p.kernel.Tree()
	p.untilSparse -= len(p.active)
	if tree != nil && p.untilSparse <= 0 && left >= leastGenerations {
		p.sparse, p.untilSparse = newSparse(p, tree, len(p.active)), 4*len(p.places)
	}
}

// runSparse is Run while few cells change.
func (p *Plane) runSparse(n uint64, limit int64) (done uint64, work int64) {
	s, cost := p.sparse, p.kernel.Cost()
	done, spent, more := s.run(n, float64(limit)*cost)
	p.sparse = nil
	if more {
		p.sparse = s
	}
	return done, int64(spent/cost) + 1
}

func (p *Plane) listActive() {
	for _, n := range p.edited {
		p.wake(n, p.touched[n])
	}
	p.active = p.active[:0]
	for i, word := range p.awake {
		for ; word != 0; word &= word - 1 {
			p.active = append(p.active, uint32(i<<6+bits.TrailingZeros64(word)))
		}
	}
	clear(p.awake)
	p.dense = 3*len(p.active) > 2*len(p.places)
	if p.dense {
		p.changed = append(p.changed[:0], make([]grid.Sides, len(p.places))...)
	}
}

// wakeNeighbours ends a dense step. It wakes each tile that can see a change.
func (p *Plane) wakeNeighbours() {
	changed := p.changed
	for i := range p.awake {
		var word uint64
		for n := i << 6; n < min(i<<6+64, len(changed)); n++ {
			seen := changed[n] >> grid.Centre
			if seen == 0 {
				for side, other := range &p.links[n].around {
					seen |= changed[other] >> (8 - side)
				}
			}
			word |= uint64(seen&1) << (n & 63)
		}
		p.awake[i] = word
	}
}

func (p *Plane) finishStep() {
	p.cells, p.older = p.older, p.cells
	if p.dense {
		p.wakeNeighbours()
	}
	for _, w := range p.workers {
		for i, word := range w.awake {
			p.awake[i] |= word
		}
		w.awake = w.awake[:0]
		for _, f := range w.frontier {
			p.wake(f.tile, f.sides)
		}
		w.frontier = w.frontier[:0]
	}
	p.awake.remove(0)

	// An edited tile does not follow from its older copy, so it cannot sleep yet.
	for _, n := range p.edited {
		p.awake.add(n)
		p.touched[n] = 0
	}
	p.edited = p.edited[:0]
	if len(p.places) >= p.sweepAt {
		p.sweep()
	}
}

// worker is one thread's part in a step. It writes nothing that another thread reads.
type worker struct {
	*kernel.Stepper
	awake    set
	frontier []frontier
}

// frontier is a tile whose changes reach neighbours that do not exist yet.
type frontier struct {
	tile  uint32
	sides grid.Sides
}

func (p *Plane) newWorker() *worker { return &worker{Stepper: p.kernel.NewStepper()} }

func (w *worker) step(p *Plane, tiles []uint32) {
	if len(w.awake) == 0 {
		w.awake = append(w.awake, make(set, len(p.awake))...)
	}
	awake := w.awake
	for _, n := range tiles {
		l := &p.links[n]
		changed := w.Block(p.tile(p.older, n), p.cells, &l.around, p.phase)
		if p.dense {
			p.changed[n] = changed
		} else {
			for side, other := range &l.around {
				awake[other>>6] |= uint64(changed>>side&1) << (other & 63) // a branch here could not be predicted
			}
		}
		if sides := changed & l.missing; sides != 0 {
			w.frontier = append(w.frontier, frontier{n, sides})
		}
	}
}
