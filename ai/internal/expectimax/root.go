package expectimax

import (
	"cmp"
	"slices"
	"sync"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/core/split"
)

// Root is a position with our seat to move, and the steps that are in the running there.
type Root struct {
	tree     *Tree
	position *split.Position

	mu     sync.Mutex
	edges  []edge
	visits int32
}

// Valued is a step, and the expected result after it against the rivals at hand.
type Valued struct {
	Step  split.Step
	Value float32
}

// Root evaluates the steps, and keeps the first of them and the best of each [evaluation.SizeGroup], up to so many.
func (t *Tree) Root(p *split.Position, steps []split.Step, most int, b budget.Budget) *Root {
	w, all := &t.workers[0], make([]edge, len(steps))
	w.begin(b)
	defer w.meter.Settle()
	for i, step := range steps {
		all[i].step = step
		w.evaluate(p, &all[i])
	}
	slices.SortStableFunc(all[1:], func(a, b edge) int { return cmp.Compare(b.value, a.value) })
	r, groups := &Root{tree: t, position: p, edges: all[:1]}, map[split.Step]bool{}
	for _, e := range all[1:] {
		if group := evaluation.SizeGroup(p, e.step); !groups[group] && len(r.edges) < most {
			r.edges, groups[group] = append(r.edges, e), true
		}
	}
	return r
}

// Grow visits the root until it has had so many visits, or the budget is spent. It reports whether more would help.
func (r *Root) Grow(visits int, b budget.Budget) bool {
	open := func() bool { return int(r.visits) < visits && !r.decided() }
	r.tree.onEachThread(b, func(_ int, w *worker) {
		r.mu.Lock()
		defer r.mu.Unlock()
		for !w.meter.Stopped() && open() {
			i := selectBest(r.edges, r.visits, 1, rootExploration*w.spread(r.edges))
			r.edges[i].busy++
			r.visits++
			e, after := r.edges[i], *r.position
			r.mu.Unlock()
			after.Advance(e.step)
			w.visit(&after, &e)
			r.mu.Lock()
			r.edges[i].merge(&e)
		}
	})
	return open()
}

// decided reports whether there is nothing left to choose: one step is left, all are settled, or one wins for sure.
func (r *Root) decided() bool {
	const won = 0.94
	open := false
	for i := range r.edges {
		if e := &r.edges[i]; e.settled && e.value > won {
			return true
		} else if !e.settled {
			open = true
		}
	}
	return !open || len(r.edges) == 1 && r.edges[0].visits > 0
}

// Drop takes a step out of the running. It must not be the last.
func (r *Root) Drop(step split.Step) {
	r.edges = slices.DeleteFunc(r.edges, func(e edge) bool { return e.step == step })
}

// Ranked returns the steps that have been searched, the best first. One with few visits ranks behind those with
// many, whatever its value, since that is not to be trusted yet.
func (r *Root) Ranked() (ranked []Valued) {
	most := slices.MaxFunc(r.edges, func(a, b edge) int { return cmp.Compare(a.visits, b.visits) }).visits
	worth := func(e edge) float32 {
		if e.visits < most/8 && !e.settled {
			return e.value - 2
		}
		return e.value
	}
	edges := slices.Clone(r.edges)
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(worth(b), worth(a)) })
	for i, e := range edges {
		if i == 0 || e.visits > 0 || e.settled {
			ranked = append(ranked, Valued{e.step, e.value})
		}
	}
	return ranked
}
