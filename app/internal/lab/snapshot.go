package lab

import (
	"math/big"
	"slices"

	"colony/app/internal/lab/view"
	"colony/core/life"
)

// Snapshot is all that a window shows of a bench. It never changes, so any goroutine may read it.
type Snapshot struct {
	About
	Scene      *view.Scene
	Rule       *life.Rule
	Population *big.Int

	// An age is a number of generations since the field was opened.
	Age, Earliest, Goal int64
	Counts              []Count // by age, up to the furthest reached
	epoch               *big.Int

	Running, Moving    bool // Moving is running, or on the way to Goal
	Speed              Speed
	Replaying          bool
	Walked             int // how many walks the replay has done
	Following          bool
	CanUndo, CanRedo   bool
	Tool               Tool
	Pen                uint8
	Selecting, Holding bool // there is a selection; there are cells in hand

	Explaining bool
	Previews   []*view.Miniature // while explaining, once they are ready
	Verdict    *Verdict          // on the cell that is pointed out
}

// Generation returns the number of the generation at an age.
func (s *Snapshot) Generation(age int64) *big.Int { return new(big.Int).Add(s.epoch, big.NewInt(age)) }

// Snapshot returns the present state.
func (b *Bench) Snapshot() *Snapshot {
	s := &Snapshot{
		About: b.About, Rule: b.universe.Rule(), Population: b.count(),
		Age: b.age(), Earliest: b.earliest(), Goal: b.clock.goal, Counts: slices.Clip(b.counts), epoch: b.epoch,
		Running: b.clock.running, Moving: b.moving(), Speed: b.clock.speed, Following: b.following,
		CanUndo: len(b.undo) > 0 || b.hand != nil, CanRedo: len(b.redo) > 0,
		Tool: b.tool, Pen: b.pen, Selecting: b.selection != nil, Holding: b.hand != nil, Explaining: b.explaining,
	}
	if r := b.replay; r != nil {
		s.Scene = view.Look(b.camera, r.floor)
		s.Scene.Path, s.Population, s.Replaying, s.Walked = r.path(), r.floor.Population(), true, r.walk
	} else {
		s.Scene = view.Look(b.camera, b.universe)
		b.annotate(s)
	}
	s.Scene.Axes, s.Scene.YUp = b.axes, b.YUp
	b.lastScene = s.Scene
	return s
}

func (b *Bench) annotate(s *Snapshot) {
	scene := s.Scene
	if b.explaining && b.forecast != nil {
		b.explain(scene)
		s.Previews = b.forecast.previews
	} else if b.clock.running && b.lastScene != nil {
		scene.Glow(b.lastScene)
	}
	if b.selection != nil {
		scene.Select(*b.selection)
	}
	if b.hand != nil {
		b.hand.show(scene)
	}
	if b.focus != nil {
		if scene.Focus, s.Verdict = b.focus, b.verdict(*b.focus); b.explaining {
			scene.Neighbours = s.Rule.Neighbours(*b.focus)
		}
	}
}
