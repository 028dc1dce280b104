package lab

import (
	"math"
	"time"

	"colony/app/internal/lab/view"
	"colony/core/life"
	"colony/core/pattern"
)

const (
	// walkDays is how far the floor runs on after its walks. It is the question that such files ask.
	walkDays = 100
	// replaySeconds is about how long the walks take after the first few, however many they are.
	replaySeconds = 8
)

// replay shows how the walks of a walk file make generation 0. It has a floor of its own, so the
// real universe is ready whenever the user has seen enough.
type replay struct {
	floor      *life.Universe
	walks      []pattern.Walk
	total      int // the steps of them all
	walk, step int // how many walks are done, and how many steps of the next
	credit     float64
	trodden    view.Region // by the walks so far, the present one included
}

// ReplayWalks shows the walks flipping their tiles, if the pattern came from a walk file.
func (b *Bench) ReplayWalks() {
	if b.settle(); len(b.Walks) == 0 || b.earliest() > 0 {
		return
	}
	if b.age() > 0 {
		b.universe.Restore(b.moments[0].cells)
		b.reset()
	}
	b.replay = &replay{floor: life.New(b.universe.Rule()), walks: b.Walks, trodden: view.Between(b.camera.Hex, life.Point{})}
	for _, walk := range b.Walks {
		b.replay.total += len(walk) + 1
	}
	b.replay.tread()
	b.SetFollowing(true)
	b.Run()
}

// SkipWalks ends the replay.
func (b *Bench) SkipWalks() {
	if b.replay != nil {
		b.replay, b.clock.until, b.clock.due = nil, walkDays, time.Now().Add(time.Second)
		b.follow()
	}
}

// stepsLeft counts the flip at the end of a walk as a step.
func (r *replay) stepsLeft() int { return len(r.walks[r.walk]) - r.step + 1 }

// walkOn begins slowly enough to follow, and gathers pace with each walk.
func (b *Bench) walkOn() {
	r := b.replay
	r.credit += min(9*math.Pow(1.6, float64(r.walk)), max(float64(r.total)/replaySeconds, 40)) / frameRate
	steps := int(r.credit)
	r.credit -= float64(steps)
	b.clock.wait(time.Second / frameRate)
	b.walk(steps)
}

func (b *Bench) walk(steps int) {
	r := b.replay
	for steps >= r.stepsLeft() {
		steps -= r.stepsLeft()
		path := r.walks[r.walk].Path()
		end := path[len(path)-1]
		err := r.floor.Set(end, 1-r.floor.Get(end))
		if r.walk, r.step = r.walk+1, 0; err != nil || r.walk == len(r.walks) {
			b.SkipWalks()
			return
		}
		r.tread()
	}
	r.step += steps
	b.follow()
}

func (r *replay) tread() {
	for _, cell := range r.walks[r.walk].Path() {
		r.trodden = r.trodden.With(cell)
	}
}

// path returns the part of the present walk that is done, or between two walks the whole of the last.
func (r *replay) path() []life.Point {
	const longest = 500 // what is drawn must not grow with the file
	walk := r.walks[r.walk][:r.step]
	if r.step == 0 && r.walk > 0 {
		walk = r.walks[r.walk-1]
	}
	path := walk.Path()
	return path[max(len(path)-longest, 0):]
}
