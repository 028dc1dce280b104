package tune

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/neural"
)

// Session is a trainee and the examples that its games have given.
type Session struct {
	trainee
	rng      *rand.Rand
	examples []example
}

// memory is the most examples kept, at about 400 bytes each. Older ones come from weaker play.
const memory = 6_000_000

var errNoGames = errors.New("there are no games to learn from")

// NewSession returns a session whose experts use the weights and the built-in network, and search
// so many positions for each move.
func NewSession(weights eval.Weights, nodes int64, seed uint64) *Session {
	return &Session{trainee: trainee{weights: weights, nodes: nodes}, rng: rand.New(rand.NewPCG(seed, 0))}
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
	examples, err := g.examples(s.rng)
	s.examples = append(s.examples, examples...)
	if extra := len(s.examples) - memory; extra > 0 {
		clear(s.examples[:extra])
		s.examples = s.examples[extra:]
	}
	return err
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

// FitNetwork trains the session's own network, which starts blank and from then on plays the
// experts, on so many examples drawn at random. It returns the network as a file, and its typical
// error in the expected result on games that it has not seen.
func (s *Session) FitNetwork(ctx context.Context, showings int) ([]byte, float64, error) {
	if len(s.examples) == 0 {
		return nil, 0, errNoGames
	}
	if s.network == nil {
		s.network, s.weights[eval.Intuition] = neural.Random(eval.NetworkRows, s.rng), 1
	}
	miss := fitNetwork(ctx, s.network, &s.weights, s.examples, showings, s.rng)
	return s.network.Encode(), miss, ctx.Err()
}
