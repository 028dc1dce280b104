// Package train fits the evaluation and the opponent model to games that the computer plays.
//
// Some games are between equals. In the others an expert sets traps for members of a league. That teaches the networks
// what such rivals play, and where they go wrong. From time to time a new defender is trained against the expert and
// joins the league, as in policy-space response oracles. Every search is limited by nodes and every series of games
// has its own seed, so a run can be repeated on any number of threads.
package train

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"colony/ai/eval"
	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/league"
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

	observed   [][]observedGame // by series
	unobserved [][]game
	suited     int // series that could have been sampled
	sampling   bool
}

type trainers struct{ roomy, cramped, policy, reranker, field *neural.Trainer }

var errNoGames = errors.New("there are no games to learn from")

// NewSession returns a session whose experts use the weights and the built-in networks, and search
// so many positions for each move.
func NewSession(weights eval.Weights, nodes int64, seed uint64) *Session {
	s := &Session{trainee: trainee{weights: weights, nodes: nodes}, rng: rand.New(rand.NewPCG(seed, 0))}
	s.league = league.League{Weights: weights}
	// These take about 5 GB, and the collector doubles that: an example has 450 bytes, and a decision with its share of
	// a field 2,000.
	s.roomy.played.most, s.roomy.siblings.most = 4_000_000, 1_000_000
	s.cramped.played.most, s.cramped.siblings.most = 1_000_000, 200_000
	s.fields.most, s.expertMoves.most, s.rivalMoves.most = 200_000, 400_000, 400_000
	s.beginWith(evaluation.BuiltIn())
	return s
}

// Forget makes the games and the training begin from untrained networks, and not from the built-in ones.
func (s *Session) Forget() { s.beginWith(evaluation.Untrained(s.rng)) }

func (s *Session) beginWith(n *evaluation.Networks) {
	s.networks = n
	s.trainers = trainers{
		roomy: neural.NewTrainer(n.Value), cramped: neural.NewTrainer(n.CrampedValue),
		policy: neural.NewTrainer(n.Policy), reranker: neural.NewTrainer(n.Reranker), field: neural.NewTrainer(n.Field),
	}
}

// Games returns the number of games that the session has played or read.
func (s *Session) Games() int { return s.games }

// Play plays games on so many threads and learns their examples. It returns the games in the form that
// [Session.Read] takes: those that were finished, if the context ends first.
func (s *Session) Play(ctx context.Context, count, threads int) ([]byte, error) {
	all := make([]series, (count+seriesLength-1)/seriesLength)
	errs := make([]error, len(all))
	s.inParallel(threads, len(all), func(i int, rng *rand.Rand) {
		errs[i] = ctx.Err()
		if errs[i] == nil {
			all[i], errs[i] = s.playSeries(ctx, min(seriesLength, count-i*seriesLength), rng)
		}
	})
	var games []game
	for _, one := range all {
		games = append(games, one.games...)
		if one.played >= seriesLength-1 {
			s.league.Record(one.last, one.losses, one.played)
		}
	}
	for i := range games {
		errs = append(errs, s.learn(&games[i]))
	}
	archive, err := encodeGames(games)
	return archive, cmp.Or(append(errs, err)...)
}

func (s *Session) learn(g *game) error {
	positions, err := g.replay()
	if err != nil {
		return err
	}
	s.games++
	s.sample(g, &positions[0])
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
	// Files holds the networks and the fitted constants, by the names that they have in a folder.
	Files map[string][]byte
	// Miss is the value network's typical error in the expected result, and FieldMiss the field network's.
	Miss, FieldMiss float64
	// Hit is the typical probability that the policy network gives to a rival's step.
	Hit float64
}

// Replaces returns the names of the files in a folder whose place these take, those of earlier releases too.
func (t *Training) Replaces() []string {
	return slices.AppendSeq(slices.Collect(maps.Keys(t.Files)), maps.Values(evaluation.FormerNames))
}

// FitNetworks trains the networks further and fits the constants that go with them. From then on they play
// the experts. The work follows the number of new games, but each is shown so many positions at most.
func (s *Session) FitNetworks(ctx context.Context, showings, threads int) (Training, error) {
	if s.games == 0 {
		return Training{}, errNoGames
	}
	const stepsOfADecision = 8 // that take as long as one does
	var result Training
	n, decisions := &evaluation.Networks{Fitted: s.networks.Fitted}, showings/stepsOfADecision
	experts, rivals := s.expertMoves.takeFresh(), s.rivalMoves.takeFresh()
	s.weights[eval.Intuition] = 1
	s.inParallel(threads, 2, func(job int, rng *rand.Rand) {
		if job == 0 {
			n.Policy = s.fitPolicy(ctx, min(decisions/3, 3*experts/2), min(decisions*2/3, 3*rivals), rng)
			n.Reranker = s.fitReranker(ctx, n, min(decisions, 2*rivals), rng)
			result.Hit = typicalHit(n, s.rivalMoves.heldOut)
			return
		}
		n.Value, result.Miss = s.fitValue(ctx, s.trainers.roomy, &s.roomy, showings, rng)
		n.CrampedValue, _ = s.fitValue(ctx, s.trainers.cramped, &s.cramped, showings, rng)
		n.Field, result.FieldMiss = s.fitField(ctx, showings, rng)
		s.addDefender(ctx, showings, rng)
	})
	s.networks = n
	s.fitStyles(ctx, min(2000, (s.games-s.fittedGames)/8), threads)
	s.fitOpponentModel(ctx, threads)
	s.fittedGames, result.Files = s.games, s.networks.Files()
	return result, ctx.Err()
}

// addDefender does so after the first games, and again after every so many. The league keeps the latest few.
func (s *Session) addDefender(ctx context.Context, showings int, rng *rand.Rand) {
	const every, kept, most = 20_000, 8, 2_000_000
	if len(s.league.Defenders) == 0 || s.games/every > s.fittedGames/every {
		s.league.Defenders = append(s.league.Defenders, s.fitDefender(ctx, min(showings, most), rng))
		s.league.Defenders = s.league.Defenders[max(0, len(s.league.Defenders)-kept):]
	}
}

func (s *Session) fitOpponentModel(ctx context.Context, threads int) {
	s.observe(ctx, threads)
	fitted := &s.networks.Fitted
	budget.Share(threads, evaluation.Kinds, func(_, kind int) {
		fitted.Rationality[kind] = fitRationality(fitted.Rationality[kind], evaluation.Kind(kind), s.observed)
	})
	fitRates(fitted, s.observed)
}

// inParallel gives each job a generator of its own, so that the number of threads changes nothing.
func (s *Session) inParallel(threads, jobs int, do func(job int, rng *rand.Rand)) {
	seed := s.rng.Uint64()
	budget.Share(threads, jobs, func(_, job int) { do(job, rand.New(rand.NewPCG(seed, uint64(job)))) })
}
