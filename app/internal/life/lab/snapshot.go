package lab

import (
	"math/big"
	"slices"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// Snapshot is all that a window shows of an editor. It never changes, so any goroutine may read it.
type Snapshot struct {
	About
	Scene      *view.Scene
	Rule       *life.Rule
	Population *big.Int

	// An age is a number of generations since the field was opened.
	Age, Earliest, Goal int64
	Counts              []Count // by age, up to the furthest reached
	epoch               *big.Int

	Running, Moving     bool // Moving is running, or on the way to Goal
	Speed               Speed
	Replaying           bool
	Walked              int // how many walks the replay has done
	Following           bool
	CanUndo, CanRedo    bool
	Tool                Tool
	Pen                 uint8
	Selecting, Floating bool // there is a selection; there are floating cells

	FromOne, Cubes bool // generations count from 1; hexes are given in cube coordinates

	Explaining bool
	Previews   []*view.Miniature // while explaining, once they are ready
	Transition *Transition       // on the cell that is pointed out
}

// Generation returns the number of the generation at an age.
func (s *Snapshot) Generation(age int64) *big.Int { return new(big.Int).Add(s.epoch, big.NewInt(age)) }

// Seeking reports whether the field is on its way to Goal, and will stop there.
func (s *Snapshot) Seeking() bool { return s.Moving && !s.Running }

// Odd reports whether the present generation is odd for the rule, however it is numbered.
func (s *Snapshot) Odd() bool { return (s.Generation(s.Age).Bit(0) == 1) != s.FromOne }

// PreviewAge returns the age of a generation in the strip.
func (s *Snapshot) PreviewAge(i int) int64 {
	if s.FromOne {
		return s.Age + int64(i)
	}
	return s.Age + int64(i) + 1
}

// Snapshot returns the present state.
func (e *Editor) Snapshot() *Snapshot {
	f, c, floating := e.field, &e.Clock, e.Selection.floating != nil
	s := &Snapshot{
		About: f.About, Rule: e.Rule(), Population: f.count(),
		Age: f.age(), Earliest: f.earliest(), Goal: c.goal, Counts: slices.Clip(f.counts), epoch: e.shownEpoch(),
		Running: c.running, Moving: c.moving(), Speed: c.speed, Following: e.View.following,
		CanUndo: len(e.History.undo) > 0 || floating, CanRedo: len(e.History.redo) > 0,
		Tool: e.Tools.tool, Pen: e.Tools.pen, Selecting: e.Selection.region != nil, Floating: floating,
		FromOne: e.options.FromOne, Cubes: e.cubes && f.hex(), Explaining: e.Explainer.on,
	}
	if r := c.replay; r != nil {
		s.Scene = view.NewScene(e.View.camera, r.floor)
		s.Scene.Path, s.Population, s.Replaying, s.Walked = r.path(), r.floor.Population(), true, r.walk
	} else {
		s.Scene = view.NewScene(e.View.camera, f.universe)
		e.annotate(s)
	}
	s.Scene.Axes, s.Scene.YUp = e.View.axes, f.YUp
	e.lastScene = s.Scene
	return s
}

func (e *Editor) annotate(s *Snapshot) {
	scene, x := s.Scene, &e.Explainer
	scene.Labels = e.Labels.list
	if x.on && x.forecast != nil {
		x.mark(scene)
		s.Previews = x.forecast.previews
	} else if s.Running && e.lastScene != nil {
		scene.Glow(e.lastScene)
	}
	if s.Selecting {
		scene.Select(*e.Selection.region)
	}
	if s.Floating {
		e.Selection.floating.show(scene, s.Rule)
	}
	if x.focus != nil {
		scene.Focus, s.Transition = x.focus, x.transition()
	}
	if x.focus != nil && x.on {
		scene.Neighbours = s.Rule.Neighbours(*x.focus)
	}
}
