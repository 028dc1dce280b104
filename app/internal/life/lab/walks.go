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
	total      int         // the steps of them all
	walk, step int         // how many walks are done, and how many steps of the next
	credit     float64     // the part of a step that the last frame left over
	visited    view.Region // by the walks so far, the present one included
}

// ReplayWalks shows the walks flipping their tiles, if the pattern came from a walk file.
// It picks Move, so that a stray tap cannot change the counts that such a file asks for.
func (c *Clock) ReplayWalks() {
	e, f := c.editor, c.field
	e.finishPending()
	if len(f.Walks) == 0 || f.earliest() > 0 {
		return
	}
	if f.age() > 0 {
		f.restore(f.keyframes[0])
		e.reset()
	}
	c.replay = &replay{floor: life.New(e.Rule()), walks: f.Walks, visited: view.Between(f.hex(), life.Point{})}
	for _, walk := range f.Walks {
		c.replay.total += len(walk) + 1
	}
	c.replay.extendVisited()
	e.Tools.Pick(Move)
	e.View.SetFollowing(true)
	c.Run()
}

// SkipWalks ends the replay.
func (c *Clock) SkipWalks() {
	if c.replay != nil {
		c.replay, c.until, c.due = nil, walkDays, time.Now().Add(time.Second)
		c.editor.View.follow()
	}
}

func (c *Clock) walk(steps int) {
	if over := c.replay.advance(steps); over {
		c.SkipWalks()
	} else {
		c.editor.View.follow()
	}
}

// extent returns the region of what is being shown.
func (c *Clock) extent() view.Region {
	if c.replay != nil {
		return c.replay.visited
	}
	return c.field.extent()
}

// stepsLeft counts the flip at the end of a walk as a step.
func (r *replay) stepsLeft() int { return len(r.walks[r.walk]) - r.step + 1 }

// stepsInFrame begins slowly enough to follow, and gathers pace with each walk.
func (r *replay) stepsInFrame() int {
	r.credit += min(9*math.Pow(1.6, float64(r.walk)), max(float64(r.total)/replaySeconds, 40)) / frameRate
	steps := int(r.credit)
	r.credit -= float64(steps)
	return steps
}

func (r *replay) advance(steps int) (over bool) {
	for steps >= r.stepsLeft() {
		steps -= r.stepsLeft()
		path := r.walks[r.walk].Path()
		end := path[len(path)-1]
		r.walk, r.step = r.walk+1, 0
		if err := r.floor.Set(end, 1-r.floor.Get(end)); err != nil || r.walk == len(r.walks) {
			return true
		}
		r.extendVisited()
	}
	r.step += steps
	return false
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
