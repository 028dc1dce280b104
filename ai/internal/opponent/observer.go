package opponent

import (
	"slices"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/core/split"
)

// Observer follows a game from one seat, and learns from the other seats' moves. A referee may send
// positions without moves, so the moves are worked out from the positions.
type Observer struct {
	fitted   *evaluation.Fitted
	rivals   [split.MaxPlayers - 1]rival // round the table from our seat
	lastSeen *split.Position             // after our last move, until its replies are observed
}

// rival is a model, and the reflection by which the rival last copied in this game.
type rival struct {
	Model
	mirror    layout.Symmetry
	hasMirror bool
}

// Describe returns the choice of a step, with its values, and its chance. See [NewChoice].
type Describe func(p *split.Position, played split.Step) (Choice, float64)

// NewObserver begins a game in which every rival is as the model says.
func NewObserver(m Model, f *evaluation.Fitted) Observer {
	o := Observer{fitted: f}
	for i := range o.rivals {
		o.rivals[i].Model = m
	}
	o.NewGame()
	return o
}

// NewGame begins another game against the same rivals.
func (o *Observer) NewGame() {
	for i := range o.rivals {
		o.rivals[i].NewGame(o.fitted)
		o.rivals[i].hasMirror = false
	}
	o.lastSeen = nil
}

// Model returns that of the rival who sits so many seats after ours.
func (o *Observer) Model(after int) *Model { return &o.rivals[after-1].Model }

// Predict returns the predictions of a seat's rivals.
func (o *Observer) Predict(seat, players int) (all Predictions) {
	const negligible = 0.05
	for after := 1; after < players; after++ {
		r, pr := &o.rivals[after-1], &all[(seat+after)%players]
		pr.Kinds = r.Kinds
		if r.hasMirror && r.Copies[1] > negligible {
			pr.Copying, pr.Mirror = copyFidelity*r.Copies[1], r.mirror
		}
	}
	return all
}

// Moved notes the position after our own move.
func (o *Observer) Moved(after split.Position) { o.lastSeen = &after }

// Observe learns, once, from the moves that led to our turn. It learns nothing unless the position follows from our
// last by one move of each rival at most.
func (o *Observer) Observe(now *split.Position, describe Describe) {
	if o.lastSeen == nil {
		return
	}
	path := pathTo(*o.lastSeen, now)
	o.lastSeen = nil
	for i := 1; i < len(path); i++ {
		after := (path[i-1].Turn() - now.Turn() + now.Players()) % now.Players()
		o.rivals[after-1].observe(&path[i-1], &path[i], describe, o.fitted)
	}
}

func (r *rival) observe(p, next *split.Position, describe Describe, f *evaluation.Fitted) {
	move, _ := next.LastMove()
	var learn func()
	var chance float64
	if move.Phase == split.Building {
		if tile := NewTileChoice(p, move); tile != nil {
			chance, learn = tile.chance(&r.Habits), func() { r.ObserveTile(tile, f) }
		}
	} else if Informative(p) {
		r.Steps++
		if r.Steps == 2 {
			r.Games++
		}
		var choice Choice
		choice, chance = describe(p, p.StepOf(move))
		if choice != nil {
			learn = func() { r.ObserveStep(choice, f) }
		}
	}
	if learn != nil && !r.observeMirror(p, next, chance, f) {
		learn()
	}
}

// observeMirror reports whether the move to next was most likely a copy, which says nothing else about the rival.
func (r *rival) observeMirror(p, next *split.Position, chance float64, f *evaluation.Fitted) (copied bool) {
	last, known := p.LastMove()
	move, _ := next.LastMove()
	if !known {
		return false
	}
	if image := r.mirror.Move(last); r.hasMirror && p.Check(image) == nil {
		r.observeCopying(image == move, chance, f)
		if image == move {
			return r.Copies[1] > 0.5
		}
	} else if r.hasMirror && r.Copies[1] > 0.5 && move.Phase != split.Building {
		return false // it could not copy, and may again
	}
	if mirror, found := layout.SymmetryOf(last, move, next.Field()); found {
		r.mirror, r.hasMirror = mirror, true
	}
	return false
}

// pathTo returns the positions from p to a later one, or nil unless rivals' moves alone lead there.
func pathTo(p split.Position, later *split.Position) []split.Position {
	path := []split.Position{p}
	for !p.Over() && p.Turn() != later.Turn() {
		m, ok := moveTowards(&p, later)
		if !ok {
			return nil
		}
		var err error
		if p, err = p.Play(m); err != nil {
			return nil
		}
		path = append(path, p)
	}
	if p.Hash() != later.Hash() {
		return nil
	}
	return path
}

// moveTowards returns the move in p whose effect shows in a later position.
func moveTowards(p, later *split.Position) (split.Move, bool) {
	if p.Phase() == split.Building {
		laid := slices.DeleteFunc(later.Field().Hexes(), p.Field().Has)
		if len(laid) < split.TileSize {
			return split.Move{}, false
		}
		return split.Lay(split.Tile(laid)), true
	}
	if p.Field().Hash() != later.Field().Hash() {
		return split.Move{}, false
	}
	for _, s := range p.AppendSteps(nil) {
		if later.Owned(p.Turn()).Has(s.To) && later.Pieces(s.To) == int(s.Pieces) &&
			(s.From == s.To || later.Pieces(s.From) == p.Pieces(s.From)-int(s.Pieces)) {
			return p.MoveOf(s), true
		}
	}
	return split.Move{}, false
}
