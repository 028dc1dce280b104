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
	patches []patch
	numbers map[grid.Point]int // positions in patches, by corner
}

// patch is a square to compute.
type patch struct {
	corner      grid.Point // in blocks
	top, bottom int        // no cell will be in the rows before top, or in those from bottom on
}

// NewStepper returns a stepper for a rule.
func NewStepper(r *Rule) *Stepper {
	return &Stepper{layout: newLayout(r), numbers: map[grid.Point]int{}}
}

// blocksPerThread is the least work for which a thread is started.
const blocksPerThread = 64

// Step makes one generation, which is right within an area. If that could pass the limit on memory,
// or if the context ends, it changes nothing and returns false.
func (s *Stepper) Step(ctx context.Context, cells *tiles.Plane, area grid.Rect, limits tiles.Limits) bool {
	s.findPatches(cells, area)
	planes := len(cells.Tile(grid.Point{}))
	blocks := int64(len(s.patches)) * int64(s.side*s.side/(grid.BlockSide*grid.BlockSide))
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
		for i := thread; i < len(s.patches) && ctx.Err() == nil; i += threads {
			w.step(cells, s.patches[i])
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < threads; thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
	if ctx.Err() != nil {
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

// findPatches lists those that have part of an area within range of a cell.
func (s *Stepper) findPatches(cells *tiles.Plane, area grid.Rect) {
	clear(s.numbers)
	s.patches = s.patches[:0]
	log, reach := bits.TrailingZeros(uint(s.side)), int64(s.Range)
	for place, tile := range cells.Blocks(grid.Everywhere) {
		box := tile.Bounds(place)
		box.Min.X, box.Min.Y, box.Max.X, box.Max.Y = box.Min.X-reach, box.Min.Y-reach, box.Max.X+reach, box.Max.Y+reach
		box = box.Intersect(area)
		for y := box.Min.Y >> log; y <= (box.Max.Y-1)>>log; y++ {
			top, bottom := int(max(box.Min.Y-y<<log, 0)), int(min(box.Max.Y-y<<log, int64(s.side)))
			for x := box.Min.X >> log; x <= (box.Max.X-1)>>log; x++ {
				s.include(patch{grid.Point{X: x << (log - grid.BlockLog), Y: y << (log - grid.BlockLog)}, top, bottom})
			}
		}
	}
}

func (s *Stepper) include(p patch) {
	if n, ok := s.numbers[p.corner]; ok {
		s.patches[n].top, s.patches[n].bottom = min(s.patches[n].top, p.top), max(s.patches[n].bottom, p.bottom)
	} else {
		s.numbers[p.corner], s.patches = len(s.patches), append(s.patches, p)
	}
}
