package player

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/layout"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// lastTiles is how many of the last tile's best places are searched.
const lastTiles = 12

func (t *Search) chooseTile() Report {
	if !t.settings.Level.PlansField || t.Position.Field().Len() == 0 {
		return Report{Move: layout.ByHabit(t.Position, t.Moves, layout.Snug(), t.bonus, t.rng)}
	}
	if t.Position.Players() > 2 { // the field network has seen too few such games to do better
		return Report{Move: layout.ByHabit(t.Position, t.Moves, layout.Round(), t.bonus, t.rng)}
	}
	b, rivals := t.Budget.Bounded(), t.observer.Predict(t.Position.Turn(), t.Position.Players())
	if evaluation.Cramped(t.Position) {
		rivals = opponent.Predictions{} // there the player sets no traps
	}
	planner := t.planner(&rivals)
	if t.Position.TilesLeft() > 1 {
		return Report{Move: planner.Rank(t.Position, t.Moves, b, t.rng)[0], Depth: 1}
	}
	tiles := planner.Rank(t.Position, t.Moves, b.Part(fieldShare), t.rng)
	t.tree.Begin(expectimax.Game{Seat: t.Position.Turn(), Players: t.Position.Players(), Rivals: rivals, Salt: t.salt})
	return Report{Move: t.searchLastTile(tiles[:min(lastTiles, len(tiles))], planner.Value[0], b), Depth: 1}
}

// planner values a field by the field network, for the rivals at hand.
func (t *Search) planner(rivals *opponent.Predictions) *layout.Planner {
	seat, players := t.Position.Turn(), t.Position.Players()
	belief, next := rivals.Against(seat, players), &rivals[(seat+1)%players]
	planner := &layout.Planner{
		Styles: t.stylesFor(belief),
		Bonus:  t.bonus,
		Rival: func(rival int, rng *rand.Rand) layout.Style {
			return layout.Always(t.observer.Model((rival - seat + players) % players).DrawHabit(rng))
		},
	}
	if next.Copying > 0.5 {
		planner.Mirror = &next.Mirror
	}
	model := t.observer.Model(1)
	for range t.settings.Threads {
		e := &evaluation.Evaluator{Networks: t.networks, Rivals: belief}
		planner.Value = append(planner.Value, func(field *split.Position) float64 {
			switch {
			case planner.Mirror != nil && !planner.Mirror.Breakable(field.Field()):
				return 0
			case evaluation.Cramped(field):
				return e.FieldValue(field, seat)
			}
			return e.FieldValue(field, seat) + model.FieldCorrection(evaluation.Length(field.Field()))
		})
	}
	return planner
}

// stylesFor returns the styles that were fitted to the likeliest kinds, and a round one.
func (t *Search) stylesFor(belief evaluation.Belief) []layout.Style {
	const likeliest = 3
	kinds := make([]int, evaluation.Kinds)
	for kind := range kinds {
		kinds[kind] = kind
	}
	slices.SortStableFunc(kinds, func(a, b int) int { return cmp.Compare(belief[b], belief[a]) })
	styles := []layout.Style{layout.Always(layout.Round())}
	for i, kind := range kinds[:likeliest] {
		if i == 0 || belief[kind] > 0 {
			styles = append(styles, t.networks.Styles[kind][:]...)
		}
	}
	return styles
}

// searchLastTile searches the game after each tile, and then after the better half of them again, and so on. The
// field network counts as much as the search, since it knows more of how a whole game goes.
func (t *Search) searchLastTile(
	tiles []split.Move, fieldValue func(*split.Position) float64, b budget.Budget,
) split.Move {
	values := map[split.Move]float64{}
	for ; len(tiles) > 1; tiles = tiles[:(len(tiles)+1)/2] {
		round := b.Part(1 / float64(bits.Len(uint(len(tiles)-1))))
		for i, tile := range tiles {
			field, err := t.Position.Play(tile)
			b.Fail(err)
			if b.Spent() {
				return tiles[0]
			}
			searched := t.tree.Explore(&field, round.Part(0.98/float64(len(tiles)-i)))
			values[tile] = (float64(searched)+fieldValue(&field))/2 + t.bonus[tile]
		}
		slices.SortStableFunc(tiles, func(a, b split.Move) int { return cmp.Compare(values[b], values[a]) })
	}
	return tiles[0]
}
