package expectimax

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// A rival who mirrors every move gets a draw, however good a position looks to the value network. So while the
// mirror holds, the tree expects little, and looks first at the steps that break it.

// copier returns the only rival if it may copy, and otherwise nil.
func (t *Tree) copier(p *split.Position) *opponent.Prediction {
	if p.Players() != 2 || t.Rivals[1-t.Seat].Copying == 0 {
		return nil
	}
	return &t.Rivals[1-t.Seat]
}

// mirrorHolds reports whether the stacks are symmetric, or will be once the rival has copied.
func (t *Tree) mirrorHolds(p *split.Position) bool {
	rival := t.copier(p)
	switch {
	case rival == nil:
		return false
	case p.Turn() == t.Seat:
		return rival.Mirror.Holds(p)
	}
	move, ok := rival.Copy(p)
	if !ok {
		return false
	}
	after := *p
	after.Advance(p.StepOf(move))
	return rival.Mirror.Holds(&after)
}

func (t *Tree) discountMirror(p *split.Position, value float32) float32 {
	if value > 0 && t.mirrorHolds(p) {
		return value * float32(1-t.copier(p).Copying)
	}
	return value
}

func (t *Tree) favourBreaks(p *split.Position, candidates []evaluation.Candidate) {
	for i := range candidates {
		after := *p
		after.Advance(candidates[i].Step)
		if !t.mirrorHolds(&after) {
			candidates[i].Chance++
		}
	}
}
