package tiles

import (
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	tilesPerThread = 128 // below this, a thread costs more than it saves
	batch          = 32  // the tiles that a thread takes at once
	spinsPerYield  = 1 << 12
)

// workerPool is the goroutines that help with the steps of one Run. A step lasts about as long as it
// takes to wake a thread, so helpers spin between steps instead of sleeping.
type workerPool struct {
	job     atomic.Pointer[job]
	started int
	stopped atomic.Bool
	running sync.WaitGroup
}

// job is one step. Each thread begins with the same share of the tiles as last time, which is
// still in its cache, and then helps with the others. So a thread that the system has put aside
// holds nobody up.
type job struct {
	shares  []share
	workers []*worker
	pending atomic.Int64 // tiles not yet computed
}

type share struct {
	tiles []uint32
	taken atomic.Int64
	_     [96]byte // keeps the counters in different cache lines
}

// share computes the active tiles on the given number of threads.
func (w *workerPool) share(p *Plane, threads int) {
	for len(p.workers) < threads {
		p.workers = append(p.workers, p.newWorker())
	}
	j := &job{shares: make([]share, threads), workers: p.workers}
	for i := range j.shares {
		j.shares[i].tiles = p.active[i*len(p.active)/threads : (i+1)*len(p.active)/threads]
	}
	j.pending.Store(int64(len(p.active)))
	w.job.Store(j)
	for w.started < threads-1 {
		w.started++
		thread := w.started
		w.running.Go(func() { w.help(p, thread) })
	}
	j.work(p, 0)
	spinUntil(func() bool { return j.pending.Load() == 0 })
}

func (w *workerPool) help(p *Plane, thread int) {
	var done *job
	for {
		spinUntil(func() bool { return w.job.Load() != done || w.stopped.Load() })
		if w.stopped.Load() {
			return
		}
		done = w.job.Load()
		if thread < len(done.shares) {
			done.work(p, thread)
		}
	}
}

func (w *workerPool) stop() {
	w.stopped.Store(true)
	w.running.Wait()
}

func (j *job) work(p *Plane, thread int) {
	computed := 0
	for i := range j.shares {
		s := &j.shares[(thread+i)%len(j.shares)]
		for {
			start := int(s.taken.Add(batch)) - batch
			if start >= len(s.tiles) {
				break
			}
			tiles := s.tiles[start:min(start+batch, len(s.tiles))]
			j.workers[thread].step(p, tiles)
			computed += len(tiles)
		}
	}
	j.pending.Add(-int64(computed))
}

func spinUntil(ready func() bool) {
	for spins := 1; !ready(); spins++ {
		if spins%spinsPerYield == 0 {
			runtime.Gosched()
		}
	}
}
