package player

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/layout"
	"colony/ai/internal/search"
	"colony/core/split"
)

func (t *moveSearch) chooseTile() Report {
	if !t.settings.Level.PlansField || t.p.Field().Len() == 0 {
		return Report{Move: layout.ByHabit(t.p, t.moves, layout.Snug(), t.bonus, t.rng)}
	}
	if t.p.Players() > 2 { // the field network has seen too few such games to do better
		return Report{Move: layout.ByHabit(t.p, t.moves, layout.Round(), t.bonus, t.rng)}
	}
	b := t.budget.OrNodes(stageNodes)
	ranked := t.planner().Rank(t.p, t.moves, b, t.rng)
	if t.p.TilesLeft() == 1 && evaluation.Cramped(t.p) {
		return Report{Move: t.searchLastTile(ranked, b), Depth: 1}
	}
	return Report{Move: ranked[0], Depth: 1}
}

// planner values a field by the field network for the rivals at hand, corrected by earlier results.
func (t *moveSearch) planner() *layout.Planner {
	memory, seat, belief := &t.observer.Memory, t.p.Turn(), t.observer.Beliefs.Against(t.p)
	if evaluation.Cramped(t.p) {
		belief = evaluation.Belief{} // there the player sets no traps
	}
	habit := memory.HabitSampler()
	planner := &layout.Planner{
		Styles: t.stylesFor(belief),
		Bonus:  t.bonus,
		Rival:  func(_ int, rng *rand.Rand) layout.Style { return layout.Always(habit(rng)) },
	}
	for _, thread := range t.threads {
		thread.Evaluator.Rivals = belief
		planner.Value = append(planner.Value, func(field *split.Position) float64 {
			return thread.Evaluator.FieldValue(field, seat) + memory.FieldCorrection(field.Field())
		})
	}
	return planner
}

// stylesFor returns the styles that were fitted to the likeliest kinds, and a long and a round one,
// so that there is always a quite different field to turn to. More would leave each too few rollouts.
func (t *moveSearch) stylesFor(belief evaluation.Belief) []layout.Style {
	const likeliest = 2
	kinds := make([]int, evaluation.Kinds)
	for kind := range kinds {
		kinds[kind] = kind
	}
	slices.SortStableFunc(kinds, func(a, b int) int { return cmp.Compare(belief[b], belief[a]) })
	var styles []layout.Style
	for i, kind := range kinds[:likeliest] {
		if i == 0 || belief[kind] > 0 {
			styles = append(styles, t.networks.Styles[kind])
		}
	}
	if long := t.networks.Styles[evaluation.Spreading]; belief != (evaluation.Belief{}) && !slices.Contains(styles, long) {
		styles = append(styles, long)
	}
	return append(styles, layout.Always(layout.Round()))
}

// searchLastTile searches the game after each tile, and after the better half of them more deeply.
// On a cramped field the first placements often decide it.
func (t *moveSearch) searchLastTile(tiles []split.Move, b budget.Budget) split.Move {
	for depth := 2; len(tiles) > 1 && !b.Spent(); depth++ {
		type searched struct {
			tile  split.Move
			score search.Score
			done  bool
		}
		results := make([]searched, len(tiles))
		budget.Share(len(t.sound), len(tiles), func(thread, i int) {
			if b.Spent() {
				return
			}
			field, err := t.p.Play(tiles[i])
			if b.Fail(err); err == nil {
				t.sound[thread].Begin(&field, t.p.Turn(), t.salt, b)
				results[i].tile = tiles[i]
				results[i].score, results[i].done = t.sound[thread].Value(&field, depth, -search.Infinity, search.Infinity)
			}
		})
		if !results[0].done {
			break // the favourite has no score to compare with
		}
		results = slices.DeleteFunc(results, func(r searched) bool { return !r.done })
		slices.SortStableFunc(results, func(a, b searched) int {
			return cmp.Compare(t.withBonus(b.score, b.tile), t.withBonus(a.score, a.tile))
		})
		tiles = tiles[:(len(results)+1)/2]
		for i := range tiles {
			tiles[i] = results[i].tile
		}
	}
	return tiles[0]
}
