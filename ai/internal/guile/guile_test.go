package guile

import (
	"math"
	"testing"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/search"
	"colony/ai/internal/testgames"
	"colony/core/split"
)

func newGuile() *Guile {
	table := search.NewTable(1 << 20)
	searcher := func(hopeful bool, intuition float64) *search.Searcher {
		e, w := &eval.Evaluator{Hopeful: hopeful}, PlainWeights()
		w[eval.Intuition] = intuition
		judge := func(p *split.Position, seat int) (float64, error) { return e.Score(p, seat, &w), nil }
		return search.New(search.Style{Judge: judge}, table)
	}
	g := &Guile{Threads: []Thread{{Sound: searcher(false, 1), Hopeful: searcher(true, 1), Plain: searcher(false, 0)}}}
	g.Forget()
	return g
}

func TestATrapNeverRisksMoreThanAllowed(t *testing.T) {
	const risk, depth = 0.05, 2
	g, traps := newGuile(), 0
	for _, p := range testgames.Positions(t, "tiles=5", 2) {
		b, sound := budget.New(t.Context(), 0, 0), search.Team{g.Threads[0].Sound}
		task := Task{Position: &p, Steps: p.AppendSteps(nil), Risk: risk, Depth: 1}
		sound.Begin(&p, p.Turn(), 0, b)
		task.Sound = sound.Rank(&p, task.Steps, search.Ask{Depth: depth, Lines: 1})
		choice := g.Choose(task, b)

		sound.Begin(&p, p.Turn(), 0, b)
		score, _ := sound[0].After(&p, choice.Step, depth, -search.Infinity, search.Infinity)
		if best := task.Sound.Best[0]; score < best.Score.Less(risk) {
			t.Errorf("%v scores %v, and the best %v, in %v", p.MoveOf(choice.Step), score, best.Score, p)
		} else if choice.Step != best.Step {
			traps++
		}
	}
	if traps == 0 {
		t.Error("it never left the sound move")
	}
}

func TestBeliefFollowsTheRivalsMoves(t *testing.T) {
	for _, truth := range []int{0, len(minds) - 1} {
		g, b := newGuile(), budget.New(t.Context(), 0, 0)
		g.Threads[0].budget = b
		for _, p := range testgames.Positions(t, "", 2) {
			if p.Turn() == 1 {
				now := p
				now.Advance(g.Threads[0].predict(minds[truth], &p, search.AppendSensible(nil, &p, true))[0].step)
				g.Watch(&p, &now, 0, b)
			}
		}
		if belief := g.Beliefs[1]; belief[truth] < 0.4 || g.Beliefs[0] != NewBelief() {
			t.Errorf("mind %d is believed to be %v", truth, belief)
		}
	}
}

func TestThinningKeepsAllTheChance(t *testing.T) {
	futures := []future{{chance: 0.5}}
	for range 50 {
		futures = append(futures, future{chance: 0.01})
	}
	kept, total := thin(futures, 6), 0.0
	for _, f := range kept {
		total += f.chance
	}
	if len(kept) != 6 || kept[0].chance != 0.5 || math.Abs(total-1) > 1e-9 {
		t.Errorf("%d futures with a chance of %v in all", len(kept), total)
	}
}
