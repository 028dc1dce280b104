package tune

import (
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/core/split"
)

func newSearcher(weights eval.Weights, evaluator *evaluation.Evaluator, crowd search.Crowd, table *search.TransTable) *search.Searcher {
	judge := func(p *split.Position, seat int) (float64, error) { return evaluator.Score(p, seat, &weights), nil }
	return search.New(search.Style{Evaluate: judge, Crowd: crowd}, table)
}

func shuffledSteps(p *split.Position, rng *rand.Rand) []split.Step {
	steps := search.AppendPruned(nil, p, true)
	rng.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	return steps
}

// searcherSeat is a seat that searches to a depth, and may misjudge what it finds.
type searcherSeat struct {
	searcher *search.Searcher
	depth    int
	noise    float64
}

func (t *trainee) soundSeat(table *search.TransTable) searcherSeat {
	return searcherSeat{searcher: newSearcher(t.weights, &evaluation.Evaluator{Networks: t.networks}, search.BestReply, table), depth: search.MaxDepth}
}

func (t searcherSeat) rank(p *split.Position, steps []split.Step, b budget.Budget) search.Ranking {
	request := search.Request{Depth: t.depth, Lines: 1}
	if t.noise > 0 {
		request.Lines, request.Window = 1+12/t.depth, search.Estimate(2.5*t.noise)
	}
	t.searcher.Begin(p, p.Turn(), 0, b)
	return search.ThreadPool{t.searcher}.Rank(p, steps, request)
}

func (t searcherSeat) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	ranking := t.rank(p, shuffledSteps(p, rng), b)
	return turn{Step: ranking.Best[ranking.PickWithNoise(t.noise, rng)].Step, Prospect: float32(ranking.Best[0].Score.Prospect())}
}

// trapper is a seat that plays as the strongest level does, with a fixed belief about its rivals.
type trapper struct {
	sound      searcherSeat
	expectimax expectimax.Threads
	beliefs    opponent.Beliefs
}

func (t *trainee) trapper(belief evaluation.Belief, table *search.TransTable) *trapper {
	sound, exploiting := t.soundSeat(table), &evaluation.Evaluator{Networks: t.networks}
	sound.depth = 2
	thread := expectimax.Thread{Sound: sound.searcher, Exploiting: newSearcher(t.weights, exploiting, "", table), Evaluator: exploiting}
	return &trapper{sound, expectimax.Threads{thread}, opponent.Everyone(belief)}
}

func (t *trapper) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	const risk = 0.25
	steps := shuffledSteps(p, rng)
	step, value := t.expectimax.Choose(expectimax.Task{Position: p, Steps: steps, Sound: t.sound.rank(p, steps, b), Beliefs: t.beliefs, Risk: risk, Depth: search.MaxDepth}, b)
	return turn{Step: step, Prospect: float32(value)}
}

// explorer is a seat that now and then plays a step that it did not choose, since a search must judge those too.
type explorer struct {
	seat
	share float64
}

func (e explorer) choose(p *split.Position, b budget.Budget, rng *rand.Rand) turn {
	t := e.seat.choose(p, b, rng)
	if rng.Float64() < e.share {
		t.Step, t.Explored = shuffledSteps(p, rng)[0], true
	}
	return t
}
