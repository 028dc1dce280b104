package expectimax

import (
	"math"
	"slices"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func newSearch(threads int) Threads {
	g, table, weights := Threads{}, search.NewTransTable(1<<20), eval.Weights{eval.Hexes: 1, eval.Spare: 0.88, eval.Intuition: 1}
	searcher := func(e *evaluation.Evaluator) *search.Searcher {
		judge := func(p *split.Position, seat int) (float64, error) { return e.Score(p, seat, &weights), nil }
		return search.New(search.Style{Evaluate: judge, Policy: e.AppendLikeliest}, table)
	}
	for range threads {
		exploiting := &evaluation.Evaluator{Networks: evaluation.BuiltIn()}
		g = append(g, Thread{Sound: searcher(new(evaluation.Evaluator)), Exploiting: searcher(exploiting), Evaluator: exploiting})
	}
	return g
}

const soundDepth = 2

func newTask(t *testing.T, g Threads, p *split.Position, risk float64, rounds int) Task {
	t.Helper()
	task, sound := Task{Position: p, Steps: p.AppendSteps(nil), Beliefs: opponent.Everyone(opponent.Prior()), Risk: risk, Depth: rounds}, search.ThreadPool{g[0].Sound}
	task.Shape = Shape{Shortlisted: 24, Branches: 8, Narrowing: 20, Exploration: 0.1}
	sound.Begin(p, p.Turn(), 0, budget.New(t.Context(), 0, 0))
	task.Sound = sound.Rank(p, task.Steps, search.Request{Depth: soundDepth, Lines: 1})
	return task
}

func TestATrapNeverRisksMoreThanAllowedWheneverTheBudgetEnds(t *testing.T) {
	const risk = 0.05
	for threads := 1; threads <= 2; threads++ {
		g, traps := newSearch(threads), 0
		for i, p := range testgames.Positions(t, "tiles=5", 2) {
			task := newTask(t, g, &p, risk, 2)
			chosen, _ := g.Choose(task, budget.New(t.Context(), 0, int64(1+i*i%50*100)))
			choice := chosen.Step

			sound := g[0].Sound
			sound.Begin(&p, p.Turn(), 0, budget.New(t.Context(), 0, 0))
			score, _ := sound.After(&p, choice, soundDepth, -search.Infinity, search.Infinity)
			if best := task.Sound.Best[0]; score < best.Score.Less(risk) {
				t.Errorf("%v scores %v, and the best %v, in %v", p.MoveOf(choice), score, best.Score, p)
			} else if choice != best.Step {
				traps++
			}
		}
		if traps == 0 {
			t.Errorf("on %d threads it never left the sound move", threads)
		}
	}
}

func TestATreeThatReachesTheEndKnowsTheResult(t *testing.T) {
	// Player 1 wins by one if it shuts the rival's pair in at once, and otherwise draws.
	p := testgames.Parse(t, "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 stacks 1,0:1:2 4,0:2:2")
	g := newSearch(1)
	if best, _ := g.Choose(newTask(t, g, &p, 2, 9), budget.New(t.Context(), 0, 0)); p.MoveOf(best.Step).String() != "1,0>3,0:1" || best.Value < 0.9 {
		t.Errorf("got %v with a value of %v", p.MoveOf(best.Step), best.Value)
	}
}

func TestARefutedReplyGrowsLessLikelyOnlyForARivalWhoLooksThatFar(t *testing.T) {
	atOnce, later := node{chance: 0.5, shallow: 1, value: 1, visits: 1}, node{chance: 0.5, value: 1, visits: 9}
	for _, c := range []struct {
		refuted        node
		answer, search float64
		want           float32
	}{{atOnce, 0, math.Log(3), 0.5}, {atOnce, math.Log(3), 0, 0.25}, {later, math.Log(3), 0, 0.5}, {later, 0, math.Log(3), 0.25}} {
		if got := expected([]node{{chance: 0.5}, c.refuted}, c.answer, c.search); math.Abs(float64(got-c.want)) > 1e-6 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSamplingKeepsAllTheChance(t *testing.T) {
	replies := slices.Repeat([]evaluation.Candidate{{Chance: 0.01}}, 51)
	replies[20].Chance = 0.5
	kept, total := appendSample(nil, replies, 6), 0.0
	for _, r := range kept {
		total += float64(r.Chance)
	}
	if len(kept) != 6 || kept[0].Chance != 0.5 || math.Abs(total-1) > 1e-6 {
		t.Errorf("%d replies with a chance of %v in all", len(kept), total)
	}
}
