package player

import (
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

func (l Level) modelsRivals() bool { return l.SetsTraps || l.PlansField }

// beginTree points the tree at a seat's rivals, as they are known now.
func (pl *Player) beginTree(seat, players int) {
	pl.tree.Begin(expectimax.Game{
		Seat: seat, Players: players, Rivals: pl.observer.Predict(seat, players), Salt: pl.salt,
	})
}

// observe learns from the rivals' moves since our last.
func (t *Search) observe() {
	if !t.settings.Level.modelsRivals() {
		return
	}
	b := t.Budget.Part(observeShare)
	t.observer.Observe(t.Position, func(p *split.Position, played split.Step) (opponent.Choice, float64) {
		t.beginTree(t.Position.Turn(), t.Position.Players())
		return t.tree.Describe(p, played, b, t.rng)
	})
}

// remember notes the move that is about to be played, so that the replies to it can be worked out.
func (t *Search) remember(r *Report) {
	if !t.settings.Level.modelsRivals() {
		return
	}
	t.learnResult(r)
	if after, err := t.Position.Play(r.Move); err == nil {
		t.observer.Moved(after)
	}
}

// learnResult notes how the field has turned out, once in a game. A referee never tells the result, so this is when a
// win is proven or the game is all but over.
func (t *Search) learnResult(r *Report) {
	settled := r.Proven && (r.Prospect > 0 || !opponent.Informative(t.Position))
	if !settled || t.resultLearnt || t.Position.Players() > 2 || t.Position.HasVariant() ||
		evaluation.Cramped(t.Position) {
		return
	}
	field, _ := split.Arrange(t.rules, 0, 0, t.Position.Field().Hexes(), nil) // only a variant can fail
	rival := t.observer.Model(1)
	expected := (&evaluation.Evaluator{Networks: t.networks, Rivals: rival.Kinds}).FieldValue(&field, t.Position.Turn())
	rival.Results.Add(evaluation.Length(t.Position.Field()), r.Prospect-expected)
	t.resultLearnt = true
}
