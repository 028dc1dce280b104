package expectimax

import (
	"slices"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/search"
	"colony/core/split"
)

// The search gains little from the exact values of these.
const (
	// exploration and rootExploration scale the bonus of a step with few visits.
	exploration, rootExploration = 0.08, 0.16
	// A new node evaluates so many of our steps, or of a rival's, and one more with each visit.
	firstSteps, firstReplies = 5, 5
)

// worker is one thread at work on the tree.
type worker struct {
	*Tree
	evaluator evaluation.Evaluator
	score     Score
	meter     budget.Meter
	next      split.Position
}

// visit expands one leaf below an edge that leads to p, and updates the edge.
func (w *worker) visit(p *split.Position, e *edge) {
	key := w.keyOf(p, e.step)
	b := w.table.bucket(key)
	b.Lock()
	defer b.Unlock()
	n := b.find(key)
	switch {
	case n == nil:
		n = b.replace(key, w.table.generation)
		w.expand(n, p)
	case n.visits > e.visits: // another path or an earlier search knows more, which costs nothing to take over
		w.meter.Tick()
	default:
		w.evaluateUpTo(n, p, int(n.evaluated)+1)
		if !w.descend(b, key, n, p) {
			e.visits++
			return
		}
	}
	n.generation = w.table.generation
	w.backUp(n, p, e)
}

// descend visits one edge of a node, with the bucket unlocked meanwhile. It reports false if the node has made way.
func (w *worker) descend(b *bucket, key uint64, n *node, p *split.Position) bool {
	i := w.selectEdge(n, p)
	n.visits++
	if i < 0 {
		w.meter.Tick()
		return true
	}
	n.edges[i].busy++
	child, next := n.edges[i], *p
	b.Unlock()
	next.Advance(child.step)
	w.visit(&next, &child)
	b.Lock()
	if b.find(key) != n || i >= int(n.evaluated) || n.edges[i].step != child.step {
		return false
	}
	n.edges[i].merge(&child)
	w.weigh(&n.edges[i], p)
	return true
}

func (w *worker) selectEdge(n *node, p *split.Position) int {
	if w.errs(p) {
		return selectReply(n.open(), n.copying)
	}
	return selectBest(n.open(), n.visits, w.sign(p), exploration*w.spread(n.open()))
}

// spread scales the exploration among our steps by how open the result still is.
func (w *worker) spread(edges []edge) float32 {
	if w.amongEquals {
		return 1
	}
	best := edges[0].value
	for i := range edges {
		if edges[i].value > best {
			best = edges[i].value
		}
	}
	return deviation(best)
}

func (w *worker) backUp(n *node, p *split.Position, e *edge) {
	e.visits = max(e.visits+1, n.visits)
	e.settled = n.evaluated == n.count && !slices.ContainsFunc(n.open(), func(child edge) bool {
		return !child.settled
	})
	switch {
	case n.count == 0: // only a variant that has failed leaves no step
		return
	case w.errs(p):
		e.backUpMean(n.open(), n.copying)
	default:
		e.backUpBest(n.open(), w.sign(p))
	}
	if !e.settled { // the best of many noisy evaluations is biased upward, so the position's own counts too
		e.value += (e.static - e.value) / float32(1+6*n.visits)
	}
}

// expand lists the likeliest steps of p in a node, and evaluates the first few.
func (w *worker) expand(n *node, p *split.Position) {
	mover, first := &w.movers[p.Turn()], firstSteps
	candidates := w.evaluator.Candidates(p, &mover.proposers)
	w.meter.Add(search.PolicyCost)
	n.visits, n.count, n.evaluated, n.copying = 1, 0, 0, 0
	var copied split.Step
	if w.errs(p) {
		first = firstReplies
		if move, ok := mover.Copy(p); ok {
			copied = p.StepOf(move)
			n.edges[0], n.count, n.copying = edge{step: copied}, 1, float32(mover.Copying)
		}
	} else if w.mirrorHolds(p) {
		w.favourBreaks(p, candidates)
	}
	for _, c := range evaluation.Likeliest(candidates, mostEdges-int(n.count)) {
		if c.Step == copied {
			n.edges[0].prior = c.Chance
			continue
		}
		n.edges[n.count] = edge{step: c.Step, prior: c.Chance}
		n.count++
	}
	w.evaluateUpTo(n, p, first)
}

func (w *worker) evaluateUpTo(n *node, p *split.Position, edges int) {
	for ; int(n.evaluated) < min(edges, int(n.count)); n.evaluated++ {
		e := &n.edges[n.evaluated]
		w.evaluate(p, e)
		if w.errs(p) {
			var features neural.Features
			w.evaluator.RerankerFeatures(&w.next, w.Seat, &features)
			e.prior *= neural.Exp(clamp(w.movers[p.Turn()].reranker.Answer(&features)))
			w.weigh(e, p)
		}
	}
}

// evaluate gives an edge out of p its static value, and leaves the position after it in w.next.
func (w *worker) evaluate(p *split.Position, e *edge) {
	w.next = *p
	w.next.Advance(e.step)
	e.static, e.settled = w.staticValue(&w.next), w.next.Over()
	e.value = e.static
}

func (w *worker) staticValue(p *split.Position) float32 {
	w.meter.Tick()
	features := w.evaluator.Features(p, w.Seat)
	switch {
	case p.Over():
		return float32(search.Final(p, w.Seat).Prospect())
	case w.slow && w.meter.Stopped():
		return 0
	}
	hexes, err := w.score(p, w.Seat, features)
	w.meter.Fail(err)
	return w.discountMirror(p, float32(search.Estimate(hexes).Prospect()))
}

// weigh lowers a reply's chance by what the search has found after it.
func (w *worker) weigh(e *edge, p *split.Position) {
	if w.errs(p) {
		e.weight = e.prior * neural.Exp(clamp(-w.movers[p.Turn()].rationality*e.value))
	}
}

// clamp keeps the product of two exponentials well within a float32.
func clamp(logit float32) float32 {
	const limit = 35
	return max(-limit, min(limit, logit))
}
