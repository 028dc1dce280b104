package tune

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
)

// Session is a trainee and what its games have to teach.
type Session struct {
	trainee
	anchor                    *evaluation.Networks // where training began
	rng                       *rand.Rand
	games                     int
	examples, compact, fields examples
	decisions                 dataset[decision]
}

// The most that is kept. An example takes about 400 bytes, and a decision with its share of a field 2,500.
const (
	mostExamples  = 4_000_000
	mostFields    = 300_000
	mostDecisions = 1_500_000
)

var errNoGames = errors.New("there are no games to learn from")

// NewSession returns a session whose experts use the weights and the built-in networks, and search
// so many positions for each move.
func NewSession(weights eval.Weights, nodes int64, seed uint64) *Session {
	s := &Session{trainee: trainee{weights: weights, nodes: nodes, exploration: 0.02}, rng: rand.New(rand.NewPCG(seed, 0))}
	s.beginWith(evaluation.BuiltIn())
	return s
}

// Forget makes the games and the training begin from untrained networks, and not from the built-in ones.
func (s *Session) Forget() { s.beginWith(evaluation.Untrained(s.rng)) }

func (s *Session) beginWith(n *evaluation.Networks) {
	s.anchor, s.networks, s.earlier = n, n, []*evaluation.Networks{n}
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
	s.games++
	hash := positions[0].Field().Hash()
	positionExamples, field := g.examples(positions, s.rng)
	values := &s.examples
	if evaluation.Compact(&positions[0]) {
		values = &s.compact
	}
	values.of(g.Rivals).add(hash, mostExamples, positionExamples...)
	s.fields.of(g.Rivals).add(hash, mostFields, field)
	s.decisions.add(hash, mostDecisions, g.decisions(positions)...)
	return nil
}

// FitWeights returns the weights that best predict the games without intuition, and their typical
// error in the expected result.
func (s *Session) FitWeights() (eval.Weights, float64, error) {
	examples := slices.Concat(s.examples.equals.training, s.compact.equals.training)
	if s.games == 0 {
		return eval.Weights{}, 0, errNoGames
	}
	weights, miss := fitWeights(s.weights, examples)
	return weights, miss, nil
}

// Training is the networks as files, and how they do on games that they have not seen.
type Training struct {
	// Intuition is the value network, and Appeal the policy network.
	Intuition, Appeal []byte
	// Files holds those two, the other networks and the fitted constants, by the names that they have in a folder.
	Files map[string][]byte
	// Miss is the value network's typical error in the expected result, and FieldMiss the field network's.
	Miss, FieldMiss float64
	// Hit is the typical probability that the policy network gives to a rival's step, among eight.
	Hit float64
}

// FitNetworks trains the networks and fits the constants that go with them. From then on
// they play the experts. Each is shown so many positions at most, drawn at random from all the games.
func (s *Session) FitNetworks(ctx context.Context, showings, threads int) (Training, error) {
	if s.games == 0 {
		return Training{}, errNoGames
	}
	old := s.networks
	s.networks = &evaluation.Networks{
		Value: s.anchor.Value.Clone(), CompactValue: s.anchor.CompactValue.Clone(),
		Policy: old.Policy.Clone(), Field: s.anchor.Field.Clone(), Fitted: old.Fitted,
	}
	s.weights[eval.Intuition] = 1
	var result Training
	s.inParallel(threads, 3, func(job int, rng *rand.Rand) {
		switch job {
		case 0:
			result.Hit = s.fitPolicy(ctx, showings, rng)
		case 1:
			result.Miss = s.fitValue(ctx, s.networks.Value, s.anchor.Value, &s.examples, showings, rng)
		default:
			s.fitValue(ctx, s.networks.CompactValue, s.anchor.CompactValue, &s.compact, showings, rng)
			result.FieldMiss = s.fitField(ctx, showings, rng)
		}
	})
	s.fitConstants(ctx, min(1, float64(showings)/fullEffort), threads)

	const kept = 4
	s.earlier = append(s.earlier[max(0, len(s.earlier)+1-kept):], s.networks)
	result.Files = s.networks.Files()
	result.Intuition, result.Appeal = result.Files[evaluation.ValueFile], result.Files[evaluation.PolicyFile]
	return result, ctx.Err()
}

// fullEffort is the showings from which the constants get all the work that they need.
const fullEffort = 3_000_000

func (s *Session) fitConstants(ctx context.Context, effort float64, threads int) {
	const decisions = 2000
	fitted := s.networks.Fitted
	s.inParallel(threads, evaluation.Kinds, func(job int, rng *rand.Rand) {
		kind := evaluation.Kind(job)
		fitted.Styles[kind] = fitStyle(ctx, s.networks, kind, effort, rng)
		fitted.StaticWeight[kind], fitted.SearchWeight[kind] = s.fitReplyWeights(ctx, kind, s.decisions.training, int(effort*decisions), rng)
	})
	s.networks.Fitted = fitted
}

// inParallel gives each job a generator of its own, so that the number of threads changes nothing.
func (s *Session) inParallel(threads, jobs int, do func(job int, rng *rand.Rand)) {
	seed := s.rng.Uint64()
	budget.Share(threads, jobs, func(_, job int) { do(job, rand.New(rand.NewPCG(seed, uint64(job)))) })
}
