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

// Snapshot returns the present state.
func (e *Editor) Snapshot() *Snapshot {
	s := &Snapshot{
		About: e.About, Rule: e.universe.Rule(), Population: e.count(),
		Age: e.age(), Earliest: e.earliest(), Goal: e.clock.goal, Counts: slices.Clip(e.counts), epoch: e.shownEpoch(),
		FromOne: e.fromOne, Cubes: e.cubes && e.camera.Hex,
		Running: e.clock.running, Moving: e.moving(), Speed: e.clock.speed, Following: e.following,
		CanUndo: len(e.undo) > 0 || e.floating != nil, CanRedo: len(e.redo) > 0,
		Tool: e.tool, Pen: e.pen, Selecting: e.selection != nil, Floating: e.floating != nil, Explaining: e.explaining,
	}
	if r := e.replay; r != nil {
		s.Scene = view.Look(e.camera, r.floor)
		s.Scene.Path, s.Population, s.Replaying, s.Walked = r.path(), r.floor.Population(), true, r.walk
	} else {
		s.Scene = view.Look(e.camera, e.universe)
		e.annotate(s)
	}
	s.Scene.Axes, s.Scene.YUp = e.axes, e.YUp
	e.lastScene = s.Scene
	return s
}

func (e *Editor) annotate(s *Snapshot) {
	scene := s.Scene
	scene.Labels = e.labels
	if e.explaining && e.forecast != nil {
		e.explain(scene)
		s.Previews = e.forecast.previews
	} else if e.clock.running && e.lastScene != nil {
		scene.Glow(e.lastScene)
	}
	if e.selection != nil {
		scene.Select(*e.selection)
	}
	if e.floating != nil {
		e.floating.show(scene, s.Rule)
	}
	if e.focus != nil {
		if scene.Focus, s.Transition = e.focus, e.transition(*e.focus); e.explaining {
			scene.Neighbours = s.Rule.Neighbours(*e.focus)
		}
	}
}
