package expectimax

import (
	"cmp"
	"math"
	"slices"

	"colony/ai/internal/opponent"
	"colony/core/split"
)

// tree is the search tree of one candidate, whose node comes first. At our turns it expects our best
// step, and at a rival's the mean of its replies. It grows where that most affects the result.
type tree []node

// node is the position after a step. Values are our prospects.
type node struct {
	step    split.Step
	settled bool // nothing is left to find below it
	chance  float32
	// The value with no move looked at, with one, and with all that have been.
	static, shallow, value float32
	visits                 int32
	first, children        int32
}

func (tr tree) childrenOf(n *node) []node { return tr[n.first : n.first+n.children] }

// worker is a thread at work on one tree.
type worker struct {
	*Thread
	tree
	seat     int
	beliefs  *opponent.Beliefs
	shape    Shape
	imitates bool
}

// grow visits the tree, whose first step is played in p, until it has had so many visits or the budget is spent.
func (w *worker) grow(p *split.Position, visits int32) {
	for root := &w.tree[0]; root.visits < visits && !root.settled && !w.Exploiting.Stopped(); root = &w.tree[0] {
		position := *p
		w.visit(0, &position)
	}
}

// visit adds the children of one leaf below a node, whose step is played in p.
func (w *worker) visit(index int32, p *split.Position) {
	p.Advance(w.tree[index].step)
	mover, leaf := p.Turn(), w.tree[index].visits == 0
	switch n := &w.tree[index]; {
	case leaf:
		w.expand(index, p)
	case mover == w.seat:
		w.visit(n.first+selectByUCB(w.childrenOf(n), n.visits, w.shape.Exploration), p)
	default:
		w.visit(n.first+selectByChance(w.childrenOf(n)), p)
	}

	n := &w.tree[index]
	children := w.childrenOf(n)
	n.visits++
	n.settled = !slices.ContainsFunc(children, func(child node) bool { return !child.settled })
	if len(children) == 0 { // only a variant that has failed leaves no step
		return
	}
	var found float32
	if mover == w.seat {
		found = slices.MaxFunc(children, func(a, b node) int { return cmp.Compare(a.value, b.value) }).value
	} else {
		belief, fitted := &w.beliefs[mover], &w.Evaluator.Networks.Fitted
		found = expected(children, w.networkWeight()*belief.Mean(fitted.AnswerWeight), w.networkWeight()*belief.Mean(fitted.SearchWeight))
	}
	// The best of many noisy evaluations is biased upward, so the node's own counts as half a visit.
	shrinkage := 1 / float32(1+2*n.visits)
	if n.settled {
		shrinkage = 0
	}
	if n.value = found + float32(shrinkage*(n.static-found)); leaf {
		n.shallow = n.value
	}
}

func (w *worker) expand(index int32, p *split.Position) {
	first := len(w.tree)
	switch {
	case p.Turn() == w.seat:
		w.steps = w.Exploiting.AppendPromising(w.steps[:0], p, w.shape.Branches, false)
		w.tree = w.appendBest(w.tree, p, w.steps, w.shape.Branches)
	case index == 0:
		w.appendReplies(p, 2*w.shape.Branches) // an error here weighs most
	default:
		w.appendReplies(p, w.shape.Branches)
	}
	w.tree[index].first, w.tree[index].children = int32(first), int32(len(w.tree)-first)
}

// appendBest appends a node for each of the so many steps that look best, the best first.
func (t *Thread) appendBest(nodes []node, p *split.Position, steps []split.Step, most int) []node {
	first := len(nodes)
	for _, step := range steps {
		nodes = append(nodes, t.evaluate(p, step))
	}
	slices.SortStableFunc(nodes[first:], func(a, b node) int { return cmp.Compare(b.value, a.value) })
	return nodes[:first+min(most, len(steps))]
}

// evaluate returns the node for a step in p, and leaves the position after it in t.next.
func (t *Thread) evaluate(p *split.Position, step split.Step) node {
	t.next = *p
	t.next.Advance(step)
	value := float32(t.Exploiting.StaticEval(&t.next).Prospect())
	return node{step: step, settled: t.next.Over(), static: value, shallow: value, value: value}
}

// selectByUCB picks one of our steps: a good one, or one of which little is known.
func selectByUCB(steps []node, visits int32, exploration float64) (choice int32) {
	reach, best := exploration*math.Sqrt(math.Log(float64(visits+1))), math.Inf(-1)
	for i, n := range steps {
		if bound := float64(n.value) + reach/math.Sqrt(float64(n.visits+1)); !n.settled && bound > best {
			choice, best = int32(i), bound
		}
	}
	return choice
}

// selectByChance picks a reply so that each is visited about as often as it is played.
func selectByChance(replies []node) (choice int32) {
	best := float32(-1)
	for i, n := range replies {
		if due := n.chance / float32(n.visits+1); !n.settled && due > best {
			choice, best = int32(i), due
		}
	}
	return choice
}

// expected returns the mean value of the replies, of which those that prove to suit us grow less likely.
func expected(replies []node, answerWeight, searchWeight float64) float32 {
	sum, total := 0.0, math.SmallestNonzeroFloat64
	for _, n := range replies {
		weight := float64(n.chance)
		if n.visits > 0 {
			weight *= math.Exp(float64(answerWeight*float64(n.static-n.shallow)) + float64(searchWeight*float64(n.shallow-n.value)))
		}
		sum, total = sum+float64(weight*float64(n.value)), total+float64(weight)
	}
	return float32(sum / total)
}
