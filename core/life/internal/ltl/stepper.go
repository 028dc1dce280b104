package ltl

import (
	"context"
	"math/bits"
	"sync"

	"colony/core/life/internal/grid"
	"colony/core/life/internal/tiles"
)

// Stepper advances cells that are kept in tiles. It serves one goroutine at a time.
type Stepper struct {
	*layout
	workers []*worker
	seen    map[grid.Point]bool
	corners []grid.Point // of the patches to compute, in blocks
}

// NewStepper returns a stepper for a rule.
func NewStepper(r *Rule) *Stepper { return &Stepper{layout: newLayout(r), seen: map[grid.Point]bool{}} }

// blocksPerThread is the least work for which a thread is started.
const blocksPerThread = 64

// Step makes one generation. If that could pass the limit on memory, or if the context ends, it
// changes nothing and returns false.
func (s *Stepper) Step(ctx context.Context, cells *tiles.Plane, limits tiles.Limits) bool {
	s.findPatches(cells)
	planes := len(cells.Tile(grid.Point{}))
	blocks := int64(len(s.corners)) * int64(s.side*s.side/(grid.BlockSide*grid.BlockSide))
	spare := limits.Bytes - cells.Bytes() - blocks*int64(planes)*grid.BlockBytes
	threads := int(min(int64(limits.Threads), blocks/blocksPerThread+1, spare/int64(8*len(s.slopes)*s.tableWords)))
	if threads < 1 {
		return false
	}
	for len(s.workers) < threads {
		s.workers = append(s.workers, newWorker(s.layout))
	}
	work := func(thread int) {
		w := s.workers[thread]
		w.places, w.blocks = w.places[:0], w.blocks[:0]
		for i := thread; i < len(s.corners) && ctx.Err() == nil; i += threads {
			w.step(cells, s.corners[i])
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	if others.Wait(); ctx.Err() != nil {
		return false
	}
	cells.Clear()
	for _, w := range s.workers[:threads] {
		for i, place := range w.places {
			cells.Put(place, w.blocks[i*planes:][:planes])
		}
	}
	return true
}

// findPatches lists those that are within range of a cell.
func (s *Stepper) findPatches(cells *tiles.Plane) {
	clear(s.seen)
	s.corners = s.corners[:0]
	log, reach := bits.TrailingZeros(uint(s.side)), int64(s.Range)
	for place, tile := range cells.Blocks(grid.Everywhere) {
		box := tile.Bounds(place)
		for y := (box.Min.Y - reach) >> log; y <= (box.Max.Y-1+reach)>>log; y++ {
			for x := (box.Min.X - reach) >> log; x <= (box.Max.X-1+reach)>>log; x++ {
				if corner := (grid.Point{X: x << (log - grid.BlockLog), Y: y << (log - grid.BlockLog)}); !s.seen[corner] {
					s.seen[corner], s.corners = true, append(s.corners, corner)
				}
			}
		}
	}
}
