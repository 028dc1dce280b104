// Package expectimax plays for a win where sound play would only draw.
//
// It grows one best-first tree. At our turns the tree takes the best step, and at a rival's the mean of the replies
// by their chances in the opponent model, as in A-MCTS (Wang and others, "Adversarial Policies Beat Superhuman Go
// AIs"). Against an equal it takes the worst reply, and is then best-first minimax.
package expectimax

import (
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
	"colony/ai/internal/opponent"
	"colony/core/split"
)

// Score gives a seat's expected lead in hexes, from the features of a game that is not over.
type Score func(p *split.Position, seat int, features eval.Features) (float64, error)

// Tree is the search of one player. All its threads share it, and it is kept from move to move.
type Tree struct {
	Game
	table       table
	workers     []worker
	slow        bool
	movers      [split.MaxPlayers]mover
	amongEquals bool
	copies      bool // some rival may
}

// Game says for whom the tree searches, and against whom.
type Game struct {
	Seat, Players int
	Rivals        opponent.Predictions
	// Salt is added to the hashes. A new one voids the tree.
	Salt uint64
}

// mover is a seat's prediction in the form that the search asks for most.
type mover struct {
	opponent.Prediction
	proposers   evaluation.Belief // the kinds whose policies propose its steps
	reranker    neural.Head
	rationality float32
}

// New returns a tree of at most so many bytes, with a thread for each way to score. If those may be slow, the clock is
// read after each.
func New(bytes int, networks *evaluation.Networks, slow bool, scores ...Score) *Tree {
	t := &Tree{table: newTable(bytes), workers: make([]worker, len(scores)), slow: slow}
	for i, score := range scores {
		t.workers[i].Tree, t.workers[i].score, t.workers[i].evaluator.Networks = t, score, networks
	}
	return t
}

// Begin sets the game for the searches that follow. What earlier ones found with the same seat and salt is kept,
// though the predictions may have moved a little since.
func (t *Tree) Begin(g Game) {
	t.Game, t.copies = g, false
	t.table.generation++
	against := g.Rivals.Against(g.Seat, g.Players)
	t.amongEquals = against == evaluation.Belief{}
	if t.amongEquals {
		t.Salt++ // values against an equal are other values
	}
	for i := range t.workers {
		t.workers[i].evaluator.Rivals = against
	}
	for seat := range g.Players {
		t.movers[seat] = mover{}
		if seat != g.Seat && !t.amongEquals {
			t.movers[seat] = newMover(g.Rivals[seat], t.workers[0].evaluator.Networks)
			t.copies = t.copies || g.Rivals[seat].Copying > 0
		}
	}
}

func newMover(pr opponent.Prediction, n *evaluation.Networks) mover {
	// Each kind that proposes costs time. Colony's own policy has a share, so that the best defence is a reply.
	const leastProposer, ownShare = 0.07, 0.05
	m := mover{Prediction: pr, reranker: pr.Kinds.Head(n.Reranker)}
	m.proposers[evaluation.Equal] = ownShare
	for kind, probability := range pr.Kinds {
		if probability >= leastProposer {
			m.proposers[kind] = probability
		}
		m.rationality += float32(float32(probability) * n.Rationality[kind])
	}
	return m
}

// errs reports whether the seat to move follows the opponent model.
func (t *Tree) errs(p *split.Position) bool { return p.Turn() != t.Seat && !t.amongEquals }

func (t *Tree) sign(p *split.Position) float32 {
	if p.Turn() == t.Seat {
		return 1
	}
	return -1
}

func (t *Tree) keyOf(p *split.Position, last split.Step) uint64 {
	key := p.Hash() ^ (t.Salt + uint64(t.Seat+1)*0xd6e8feb86659fd93)
	if t.copies {
		key = ^key
		if p.Turn() != t.Seat {
			key += stepHash(last)
		}
	}
	return key
}

// onEachThread runs the work, which should end soon after the worker's meter has stopped.
func (t *Tree) onEachThread(b budget.Budget, work func(thread int, w *worker)) {
	budget.Share(len(t.workers), len(t.workers), func(_, i int) {
		w := &t.workers[i]
		w.begin(b)
		work(i, w)
		w.meter.Settle()
	})
}

func (w *worker) begin(b budget.Budget) {
	interval := 32
	if w.slow {
		interval = 1
	}
	w.meter = b.Meter(interval)
}

// Explore grows the tree below a position with any seat to move, and returns its value.
func (t *Tree) Explore(p *split.Position, b budget.Budget) float32 {
	values := make([]float32, len(t.workers))
	t.onEachThread(b, func(thread int, w *worker) {
		e := edge{static: w.staticValue(p), settled: p.Over()}
		if last, ok := p.LastMove(); ok && last.Phase != split.Building {
			e.step = p.StepOf(last)
		}
		for e.value = e.static; !w.meter.Stopped() && !e.settled; {
			w.visit(p, &e)
		}
		values[thread] = e.value
	})
	return values[0]
}

// Describe returns the choice of a rival's step in p, with the values that a short search finds.
func (t *Tree) Describe(
	p *split.Position, played split.Step, b budget.Budget, rng *rand.Rand,
) (opponent.Choice, float64) {
	const visits = 16
	w := &t.workers[0]
	w.begin(b)
	defer w.meter.Settle()
	choice, chance := opponent.NewChoice(&w.evaluator, p, played, t.Seat, rng)
	edges := make([]edge, len(choice))
	for i := range edges {
		edges[i].step = choice[i].Step
		w.evaluate(p, &edges[i])
	}
	// All alternatives grow at the same pace, so that they can be compared wherever the budget ends.
	for round := int32(0); round < visits && !w.meter.Stopped(); round++ {
		for i := range edges {
			if e := &edges[i]; e.visits <= round && !e.settled {
				after := *p
				after.Advance(e.step)
				w.visit(&after, e)
			}
		}
	}
	for i := range edges {
		choice[i].Value = edges[i].value
	}
	return choice, chance
}
