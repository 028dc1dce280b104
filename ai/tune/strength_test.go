package tune

import (
	"math/rand/v2"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/evaluation"
	"colony/ai/internal/expectimax"
	"colony/ai/internal/layout"
	"colony/ai/internal/opponent"
	"colony/ai/internal/search"
	"colony/ai/player"
	"colony/core/split"
)

// These tests play seeded games with a limit of nodes, so their results never vary. Each holds level 8
// against itself without one skill.

type series struct {
	kind         evaluation.Kind
	rules        split.Rules
	games, nodes int
	change       func(*player.Level)
}

type score struct {
	points     int // a win is 1 and a loss -1
	lengths    int // of the fields
	recognised int // games after which the player named the rival's kind
}

func (s series) play(t *testing.T) (total score) {
	t.Helper()
	const length, tileNodes = 10, 15_000
	settings := player.DefaultSettings()
	if settings.Threads, settings.HashMB = 1, 1; s.change != nil {
		s.change(&settings.Level)
	}
	league := trainee{weights: settings.Weights, nodes: 300}
	scores := make([]score, s.games/length)
	budget.Share(2, len(scores), func(_, i int) {
		own, rng := settings, rand.New(rand.NewPCG(1, uint64(i)))
		own.Seed = uint64(i + 1)
		pl, _ := player.New(own) // the settings are the built-in ones
		rival := league.rival(randomMember(s.kind, rng), 1, search.NewTransTable(1<<16))
		for game := range length {
			pl.Rematch()
			p, err := split.Start(s.rules)
			for err == nil && !p.Over() {
				var r player.Report
				switch {
				case p.Turn() == game%2 && p.Phase() == split.Building:
					r, err = pl.Choose(t.Context(), p, player.Limits{Nodes: tileNodes}, nil)
				case p.Turn() == game%2:
					r, err = pl.Choose(t.Context(), p, player.Limits{Nodes: int64(s.nodes)}, nil)
				case p.Phase() == split.Building:
					r.Move = layout.ByHabit(&p, p.Moves(), layout.Snug(), nil, rng)
				default:
					r.Move = p.MoveOf(rival.choose(&p, budget.New(t.Context(), 0, 0), rng).Step)
				}
				if err == nil {
					p, err = p.Play(r.Move)
				}
			}
			if err != nil {
				t.Error(err)
				return
			}
			scores[i].points += p.Standing(game % 2).Result
			scores[i].lengths += evaluation.Length(p.Field())
			if pl.Memory().Kind() == s.kind.String() {
				scores[i].recognised++
			}
		}
	})
	for _, s := range scores {
		total = score{total.points + s.points, total.lengths + s.lengths, total.recognised + s.recognised}
	}
	return total
}

func (s series) mustGain(t *testing.T, without func(*player.Level), points int) {
	t.Helper()
	with := s.play(t).points
	change := s.change
	s.change = func(l *player.Level) {
		if without(l); change != nil {
			change(l)
		}
	}
	other := s.play(t).points
	if t.Logf("%d points in %d games, and %d without", with, s.games, other); with < other+points {
		t.Errorf("the gain is under %d", points)
	}
}

func laysSnugly(l *player.Level) { l.PlansField = false }

func TestTheValueNetworkWinsGames(t *testing.T) {
	s := series{kind: evaluation.AlphaBeta, rules: split.Classic(), games: 60, nodes: 1000, change: laysSnugly}
	s.mustGain(t, func(l *player.Level) { l.Intuition = 0 }, 10)
}

func TestTrapsWinGames(t *testing.T) {
	s := series{kind: evaluation.Shallow, rules: split.Standard(), games: 60, nodes: 3000, change: laysSnugly}
	s.mustGain(t, func(l *player.Level) { l.SetsTraps = false }, 8)
}

func TestPlannedFieldsWinGames(t *testing.T) {
	s := series{kind: evaluation.Spreading, rules: split.Standard(), games: 40, nodes: 3000}
	s.mustGain(t, laysSnugly, 8)
}

func TestImitatingARivalWinsGames(t *testing.T) {
	const rivals, games, nodes = 4, 12, 4000
	league := trainee{weights: player.DefaultSettings().Weights, networks: evaluation.BuiltIn()}
	var points [2][rivals]int // without and with
	budget.Share(2, 2*rivals, func(_, job int) {
		rng, table := rand.New(rand.NewPCG(1, uint64(job/2))), search.NewTransTable(1<<16)
		rival := &noisySeat{searcher: search.New(search.Style{Evaluate: byEstimate(randomVoronoi(1, rng).estimate, 0)}, table), depth: 2, noise: 0.03}
		expert := league.trapper(opponent.Prior(), table).threads
		var observer opponent.Observer
		for game := range games {
			observer.NewGame()
			p, err := player.Deal(split.Standard(), uint64(job/2*games+game))
			if err != nil {
				t.Error(err)
				return
			}
			for !p.Over() {
				if p.Turn() != game%2 {
					p.Advance(rival.choose(&p, budget.New(t.Context(), 0, 0), rng).Step)
					continue
				}
				observer.Observe(&p, expert[0].Evaluator, budget.New(t.Context(), 0, 0))
				task := expectimax.Task{Position: &p, Steps: shuffledSteps(&p, rng), Beliefs: observer.Beliefs, Depth: search.MaxDepth, Shape: narrow}
				if task.Shortlisted = 20; job%2 == 1 {
					task.Imitation = observer.Imitation(&p)
				}
				best, _ := expert.Choose(task, budget.New(t.Context(), 0, nodes))
				p.Advance(best.Step)
				observer.Moved(p)
			}
			points[job%2][job/2] += p.Standing(game % 2).Result
		}
	})
	gain := 0
	for rival := range rivals {
		gain += points[1][rival] - points[0][rival]
	}
	if t.Logf("points without and with: %v", points); gain < 6 {
		t.Error("the gain is under 6")
	}
}

func TestEachRivalIsRecognisedAndGetsItsOwnField(t *testing.T) {
	const games = 20
	against := func(kind evaluation.Kind) score {
		return series{kind: kind, rules: split.Standard(), games: games, nodes: 500}.play(t)
	}
	spreading, defensive := against(evaluation.Spreading), against(evaluation.Defensive)
	t.Logf("%+v against spreading and %+v against defensive", spreading, defensive)
	if spreading.recognised+defensive.recognised <= games || spreading.lengths < defensive.lengths+3*games {
		t.Error("the rival must be known for what it is after most games, and the spreading one get longer fields")
	}
}
