package tune

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/neural"
)

// Session is a trainee and what its games have to teach.
type Session struct {
	trainee
	first     *evaluation.Networks // where each training begins
	rng       *rand.Rand
	examples  []example
	decisions []decision
}

// The most that is kept, since older games come from weaker play. An example takes about 400 bytes,
// and a decision with its share of a field 2,500.
const (
	mostExamples  = 6_000_000
	mostDecisions = 1_500_000
)

var errNoGames = errors.New("there are no games to learn from")

// NewSession returns a session whose experts use the weights and the built-in networks, and search
// so many positions for each move.
func NewSession(weights eval.Weights, nodes int64, seed uint64) *Session {
	builtIn := evaluation.BuiltIn()
	return &Session{trainee: trainee{weights, builtIn, nodes}, first: builtIn, rng: rand.New(rand.NewPCG(seed, 0))}
}

// Forget makes training begin from blank networks, and not from the built-in ones.
func (s *Session) Forget() {
	s.first = &evaluation.Networks{Value: neural.Random(evaluation.Rows, s.rng), Policy: neural.Random(evaluation.Rows, s.rng)}
}

// Play plays games on so many threads and learns their examples. It returns the games in the form
// that [Session.Read] takes.
func (s *Session) Play(ctx context.Context, count, threads int) ([]byte, error) {
	seed := s.rng.Uint64()
	games, errs := make([]game, count), make([]error, count)
	budget.Share(threads, count, func(_, i int) {
		if ctx.Err() == nil {
			games[i], errs[i] = s.play(ctx, rand.New(rand.NewPCG(seed, uint64(i))))
		}
	})
	if err := cmp.Or(append(errs, ctx.Err())...); err != nil {
		return nil, err
	}
	for i := range games {
		if err := s.learn(&games[i]); err != nil {
			return nil, err
		}
	}
	return encodeGames(games)
}

func (s *Session) learn(g *game) error {
	positions, err := g.replay()
	if err != nil {
		return err
	}
	s.examples = latest(append(s.examples, g.examples(positions, s.rng)...), mostExamples)
	s.decisions = latest(append(s.decisions, g.decisions(positions)...), mostDecisions)
	return nil
}

func latest[Item any](items []Item, most int) []Item {
	extra := max(0, len(items)-most)
	clear(items[:extra])
	return items[extra:]
}

// FitWeights returns the weights that best predict the games without intuition, and their typical
// error in the expected result.
func (s *Session) FitWeights() (eval.Weights, float64, error) {
	if len(s.examples) == 0 {
		return eval.Weights{}, 0, errNoGames
	}
	weights, miss := fitWeights(s.weights, s.examples)
	return weights, miss, nil
}

// Training is the networks as files, and how they do on games that they have not seen.
type Training struct {
	Intuition, Appeal []byte
	// Miss is intuition's typical error in the expected result.
	Miss float64
	// Hit is the typical chance that appeal gives to a rival's step, among eight.
	Hit float64
}

// FitNetworks trains the networks, which from then on play the experts. Each is shown so many
// positions, drawn at random from all the games.
func (s *Session) FitNetworks(ctx context.Context, showings, threads int) (Training, error) {
	if len(s.examples) == 0 {
		return Training{}, errNoGames
	}
	s.networks = &evaluation.Networks{Value: s.first.Value.Clone(), Policy: s.first.Policy.Clone()}
	s.weights[eval.Intuition] = 1
	var result Training
	seed := s.rng.Uint64()
	budget.Share(threads, 2, func(_, job int) {
		if rng := rand.New(rand.NewPCG(seed, uint64(job))); job == 0 {
			result.Miss = fitValue(ctx, s.networks.Value, &s.weights, s.examples, showings, rng)
		} else {
			result.Hit = fitPolicy(ctx, s.networks.Policy, s.decisions, showings, rng)
		}
	})
	result.Intuition, result.Appeal = s.networks.Value.Encode(), s.networks.Policy.Encode()
	return result, ctx.Err()
}
