package lab

import (
	"math"
	"time"

	"colony/app/internal/life/view"
	"colony/core/life"
	"colony/core/pattern"
)

const (
	// walkDays is how far the floor runs on after its walks. It is the question that such files ask.
	walkDays = 100
	// replaySeconds is about how long the walks take after the first few, however many they are.
	replaySeconds = 8
)

// replay shows how the walks of a walk file make generation 0. It has a universe of its own, so the
// real universe is ready whenever the user has seen enough.
type replay struct {
	floor      *life.Universe
	walks      []pattern.Walk
	total      int // the steps of them all
	walk, step int // how many walks are done, and how many steps of the next
	credit     float64
	visited    view.Region // by the walks so far, the present one included
}

// ReplayWalks shows the walks flipping their tiles, if the pattern came from a walk file.
// It picks Move, so that a stray tap cannot change the counts that such a file asks for.
func (e *Editor) ReplayWalks() {
	if e.finishPending(); len(e.Walks) == 0 || e.earliest() > 0 {
		return
	}
	if e.age() > 0 {
		e.universe.Restore(e.keyframes[0].cells)
		e.reset()
	}
	e.replay = &replay{floor: life.New(e.universe.Rule()), walks: e.Walks, visited: view.Between(e.camera.Hex, life.Point{})}
	for _, walk := range e.Walks {
		e.replay.total += len(walk) + 1
	}
	e.replay.extendVisited()
	e.tool, e.selection = Move, nil
	e.SetFollowing(true)
	e.Run()
}

// SkipWalks ends the replay.
func (e *Editor) SkipWalks() {
	if e.replay != nil {
		e.replay, e.clock.until, e.clock.due = nil, walkDays, time.Now().Add(time.Second)
		e.follow()
	}
}

// stepsLeft counts the flip at the end of a walk as a step.
func (r *replay) stepsLeft() int { return len(r.walks[r.walk]) - r.step + 1 }

// walkOn begins slowly enough to follow, and gathers pace with each walk.
func (e *Editor) walkOn() {
	r := e.replay
	r.credit += min(9*math.Pow(1.6, float64(r.walk)), max(float64(r.total)/replaySeconds, 40)) / frameRate
	steps := int(r.credit)
	r.credit -= float64(steps)
	e.clock.wait(time.Second / frameRate)
	e.walk(steps)
}

func (e *Editor) walk(steps int) {
	r := e.replay
	for steps >= r.stepsLeft() {
		steps -= r.stepsLeft()
		path := r.walks[r.walk].Path()
		end := path[len(path)-1]
		err := r.floor.Set(end, 1-r.floor.Get(end))
		if r.walk, r.step = r.walk+1, 0; err != nil || r.walk == len(r.walks) {
			e.SkipWalks()
			return
		}
		r.extendVisited()
	}
	r.step += steps
	e.follow()
}

func (r *replay) extendVisited() {
	for _, cell := range r.walks[r.walk].Path() {
		r.visited = r.visited.With(cell)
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
