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
	"colony/ai/internal/neural"
)

// Session is a trainee and what its games have to teach.
type Session struct {
	trainee
	rng                     *rand.Rand
	games, fittedGames      int
	trainers                trainers
	roomy, cramped          valueData
	fields                  dataset[example]
	expertMoves, rivalMoves dataset[decision]
	replySets               [evaluation.Kinds][][]reply
}

type trainers struct{ roomy, cramped, policy, reranker, field *neural.Trainer }

var errNoGames = errors.New("there are no games to learn from")

// NewSession returns a session whose experts use the weights and the built-in networks, and search
// so many positions for each move.
func NewSession(weights eval.Weights, nodes int64, seed uint64) *Session {
	s := &Session{trainee: trainee{weights: weights, nodes: nodes}, rng: rand.New(rand.NewPCG(seed, 0))}
	// These take about 5 GB, and the collector doubles that: an example has 450 bytes, and a decision with its share of a field 2,000.
	s.roomy.played.most, s.roomy.siblings.most = 4_000_000, 1_000_000
	s.cramped.played.most, s.cramped.siblings.most = 1_000_000, 200_000
	s.fields.most, s.expertMoves.most, s.rivalMoves.most = 200_000, 400_000, 400_000
	s.beginWith(evaluation.BuiltIn())
	return s
}

// Forget makes the games and the training begin from untrained networks, and not from the built-in ones.
func (s *Session) Forget() { s.beginWith(evaluation.Untrained(s.rng)) }

func (s *Session) beginWith(n *evaluation.Networks) {
	s.networks, s.earlier = n, []*evaluation.Networks{n}
	s.trainers = trainers{
		roomy: neural.NewTrainer(n.Value), cramped: neural.NewTrainer(n.CrampedValue),
		policy: neural.NewTrainer(n.Policy), reranker: neural.NewTrainer(n.Reranker), field: neural.NewTrainer(n.Field),
	}
}

// Games returns the number of games that the session has played or read.
func (s *Session) Games() int { return s.games }

// Play plays games on so many threads and learns their examples. It returns the games in the form
// that [Session.Read] takes.
func (s *Session) Play(ctx context.Context, count, threads int) ([]byte, error) {
	games := make([]game, count)
	series := slices.Collect(slices.Chunk(games, seriesLength))
	errs := make([]error, len(series))
	s.inParallel(threads, len(series), func(i int, rng *rand.Rand) {
		if ctx.Err() == nil {
			errs[i] = s.playSeries(ctx, series[i], rng)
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
	played, field := g.examples(positions, s.rng)
	values := &s.roomy
	if evaluation.Cramped(&positions[0]) {
		values = &s.cramped
	}
	values.played.add(hash, played...)
	values.siblings.add(hash, g.siblings(positions, s.rng)...)
	s.fields.add(hash, field)
	experts, rivals := g.decisions(positions)
	s.expertMoves.add(hash, experts...)
	s.rivalMoves.add(hash, rivals...)
	return nil
}

// FitWeights returns the weights that best predict the games without intuition, and their typical
// error in the expected result.
func (s *Session) FitWeights() (eval.Weights, float64, error) {
	examples := slices.Concat(s.roomy.played.training, s.cramped.played.training)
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
	// Hit is the typical probability that the policy network and the reranker give to a rival's step.
	Hit float64
}

// FitNetworks trains the networks further and fits the constants that go with them. From then on they play
// the experts. The work follows the number of new games, but each is shown so many positions at most.
func (s *Session) FitNetworks(ctx context.Context, showings, threads int) (Training, error) {
	if s.games == 0 {
		return Training{}, errNoGames
	}
	const stepsOfADecision = 8 // that take as long as one does
	var result Training
	n, rivalMoves := &evaluation.Networks{Fitted: s.networks.Fitted}, s.rivalMoves.fresh()
	s.weights[eval.Intuition] = 1
	s.inParallel(threads, 2, func(job int, rng *rand.Rand) {
		if job == 0 {
			n.Policy = s.fitPolicy(ctx, showings/stepsOfADecision, rng)
			n.Reranker = s.fitReranker(ctx, n, min(rivalMoves, showings/stepsOfADecision), rng)
			result.Hit = typicalHit(n, s.rivalMoves.heldOut)
			return
		}
		n.Value, result.Miss = s.fitValue(ctx, s.trainers.roomy, &s.roomy, showings, rng)
		n.CrampedValue, _ = s.fitValue(ctx, s.trainers.cramped, &s.cramped, showings, rng)
		n.Field, result.FieldMiss = s.fitField(ctx, showings, rng)
	})
	s.networks = n
	s.fitConstants(ctx, s.games-s.fittedGames, threads)
	s.fittedGames = s.games

	const kept = 8
	s.earlier = append(s.earlier[max(0, len(s.earlier)+1-kept):], s.networks)
	result.Files = s.networks.Files()
	result.Intuition, result.Appeal = result.Files[evaluation.ValueFile], result.Files[evaluation.PolicyFile]
	return result, ctx.Err()
}

func (s *Session) fitConstants(ctx context.Context, newGames, threads int) {
	rollouts, decisions := min(2000, newGames/3), min(2000, newGames/40)
	fitted := s.networks.Fitted
	s.inParallel(threads, evaluation.Kinds, func(job int, rng *rand.Rand) {
		kind := evaluation.Kind(job)
		fitted.Styles[kind] = fitStyle(ctx, s.networks, kind, rollouts, rng)
		w := s.fitReplyWeights(ctx, kind, decisions, rng)
		fitted.StaticWeight[kind], fitted.AnswerWeight[kind], fitted.SearchWeight[kind] = float32(hundredths(w[0])), float32(hundredths(w[1])), float32(hundredths(w[2]))
	})
	s.networks.Fitted = fitted
}

// inParallel gives each job a generator of its own, so that the number of threads changes nothing.
func (s *Session) inParallel(threads, jobs int, do func(job int, rng *rand.Rand)) {
	seed := s.rng.Uint64()
	budget.Share(threads, jobs, func(_, job int) { do(job, rand.New(rand.NewPCG(seed, uint64(job)))) })
}
