package league

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"colony/core/split"
)

// mcts is a rival that knows only the rules: Monte Carlo tree search, with Kocsis and Szepesvári's
// upper confidence bounds.
type mcts struct {
	playout
	exploration float64
	playouts    int
	nodes       []mctsNode // the first is the position itself
	steps       []split.Step
}

type mctsNode struct {
	step            split.Step
	first, children int
	visits, reward  float64 // of the seat that plays the step
}

func (m *mcts) Choose(p *split.Position, rng *rand.Rand) split.Step {
	m.nodes = append(m.nodes[:0], mctsNode{})
	m.expand(0, p, rng)
	for range playoutsFor(p, m.playouts) {
		position := *p
		m.visit(0, &position, rng)
	}
	steps := m.nodes[1 : 1+m.nodes[0].children]
	return slices.MaxFunc(steps, func(a, b mctsNode) int { return cmp.Compare(a.reward, b.reward) }).step
}

func (m *mcts) expand(index int, p *split.Position, rng *rand.Rand) {
	m.steps = m.appendSteps(m.steps[:0], p, index == 0)
	m.nodes[index].first, m.nodes[index].children = len(m.nodes), len(m.steps)
	for _, i := range rng.Perm(len(m.steps)) {
		m.nodes = append(m.nodes, mctsNode{step: m.steps[i]})
	}
}

// visit plays p to its end by way of a node.
func (m *mcts) visit(index int, p *split.Position, rng *rand.Rand) {
	const visitsBeforeExpanding = 8
	m.nodes[index].visits++
	if m.nodes[index].visits == visitsBeforeExpanding && index > 0 {
		m.expand(index, p, rng)
	}
	parent := m.nodes[index]
	if parent.children == 0 {
		m.finish(p, rng)
		return
	}
	choice, best, reach := 0, -1.0, m.exploration*math.Sqrt(math.Log(parent.visits))
	for i := parent.first; i < parent.first+parent.children; i++ {
		n := &m.nodes[i]
		if n.visits == 0 {
			choice = i
			break
		}
		if bound := n.reward/n.visits + reach/math.Sqrt(n.visits); bound > best {
			choice, best = i, bound
		}
	}
	mover := p.Turn()
	p.Advance(m.nodes[choice].step)
	m.visit(choice, p, rng)
	m.nodes[choice].reward += m.reward(p, mover)
}
