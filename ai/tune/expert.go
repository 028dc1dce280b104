package tune

import (
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/appraise"
	"colony/ai/internal/budget"
	"colony/ai/internal/guile"
	"colony/ai/internal/search"
	"colony/core/split"
)

func newSearcher(weights eval.Weights, evaluator *appraise.Evaluator, crowd search.Crowd, table *search.Table) *search.Searcher {
	judge := func(p *split.Position, seat int) (float64, error) { return evaluator.Score(p, seat, &weights), nil }
	return search.New(search.Style{Judge: judge, Crowd: crowd}, table)
}

func shuffledSteps(p *split.Position, rng *rand.Rand) []split.Step {
	steps := search.AppendSensible(nil, p, true)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return steps
}

// thinker is a seat that searches to a depth, and may misjudge what it finds.
type thinker struct {
	searcher *search.Searcher
	depth    int
	noise    float64
}

func (t *trainee) soundSeat(table *search.Table) thinker {
	return thinker{searcher: newSearcher(t.weights, &appraise.Evaluator{Networks: t.networks}, search.BestReply, table), depth: search.MaxDepth}
}

func (t thinker) rank(p *split.Position, steps []split.Step, b budget.Budget) search.Ranking {
	ask := search.Ask{Depth: t.depth, Lines: 1}
	if t.noise > 0 {
		ask.Lines, ask.Window = 1+12/t.depth, search.Estimate(2.5*t.noise)
	}
	t.searcher.Begin(p, p.Turn(), 0, b)
	return search.Team{t.searcher}.Rank(p, steps, ask)
}

func (t thinker) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	ranking := t.rank(p, shuffledSteps(p, rng), b)
	return turn{Step: ranking.Best[ranking.Misjudge(t.noise, rng)].Step, Prospect: float32(ranking.Best[0].Score.Prospect())}
}

// trapper is a seat that plays as the strongest level does, and knows what mind its rivals have.
type trapper struct {
	sound thinker
	guile guile.Guile
}

func (t *trainee) trapper(rivals appraise.Mind, table *search.Table) *trapper {
	sound, hopeful := t.soundSeat(table), &appraise.Evaluator{Networks: t.networks}
	sound.depth = 2
	thread := guile.Thread{Sound: sound.searcher, Hopeful: newSearcher(t.weights, hopeful, "", table), Evaluator: hopeful}
	belief := appraise.Certainly(rivals)
	return &trapper{sound, guile.Guile{Threads: []guile.Thread{thread}, Beliefs: guile.Beliefs{belief, belief, belief, belief}}}
}

func (t *trapper) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const risk = 0.25
	steps := shuffledSteps(p, rng)
	step, hope := t.guile.Choose(guile.Task{Position: p, Steps: steps, Sound: t.sound.rank(p, steps, b), Risk: risk, Depth: search.MaxDepth}, b)
	return turn{Step: step, Prospect: float32(hope)}
}

// explorer is a seat that now and then plays a step that it did not choose, since a search must judge those too.
type explorer struct{ seat }

func (e explorer) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const share = 0.03
	t := e.seat.choose(p, b, rng)
	if rng.Float64() < share {
		t.Step, t.Explored = shuffledSteps(p, rng)[0], true
	}
	return t
}
