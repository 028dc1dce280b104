package gauntlet

import (
	"math/rand/v2"
	"testing"

	"colony/ai/internal/evaluation"
	"colony/ai/internal/league"
	"colony/ai/player"
	"colony/core/split"
)

// These tests play seeded games with a limit of nodes, so their results never vary. Most hold level 8 against
// itself without one skill.

func against(s style, games int, nodes int64) gauntlet {
	return gauntlet{
		rules: split.Standard(), styles: []style{s}, games: games,
		tiles: player.Limits{Nodes: 15_000}, steps: player.Limits{Nodes: nodes},
	}
}

func (g gauntlet) playWith(t *testing.T, changes ...func(*player.Level)) results {
	t.Helper()
	g.newPlayer = changed(func(s *player.Settings) {
		s.HashMB = 2
		for _, change := range changes {
			change(&s.Level)
		}
	})
	return g.play(t)
}

func mustGain(t *testing.T, with, without results, points int) {
	t.Helper()
	t.Logf("wins, draws and losses: %v, and %v without", with, without)
	if with.points() < without.points()+points {
		t.Errorf("the gain is under %d", points)
	}
}

func laysSnugly(l *player.Level) { l.PlansField = false }

func TestTheValueNetworkWinsGames(t *testing.T) {
	g := against(style{tiles: snugly, steps: reading(league.Hostile(packing, 1), 4, 0)}, 60, 1000)
	g.rules = split.Classic()
	mustGain(t, g.playWith(t, laysSnugly), g.playWith(t, laysSnugly, func(l *player.Level) { l.Intuition = 0 }), 10)
}

func TestTrapsWinGamesAgainstARivalThatTrainingNeverMet(t *testing.T) {
	g := against(attacker, 60, 3000)
	mustGain(t, g.playWith(t, laysSnugly), g.playWith(t, laysSnugly, func(l *player.Level) { l.SetsTraps = false }), 8)
}

func TestPlannedFieldsWinGames(t *testing.T) {
	spreading := func() league.Rival {
		var l league.League
		return l.Seat(l.Member(evaluation.Spreading, rand.New(rand.NewPCG(1, 1))), 1, nil)
	}
	g := against(style{tiles: snugly, steps: spreading}, 40, 3000)
	mustGain(t, g.playWith(t), g.playWith(t, laysSnugly), 8)
}

func TestCopyingEveryMoveDoesNotDraw(t *testing.T) {
	careless := style{tiles: snugly, steps: reading(league.Hostile(influence, 1), 1, 0.3), copies: true}
	if r := against(careless, 20, 3000).playWith(t); r[0] < 17 {
		t.Errorf("wins, draws and losses: %v", r)
	}
}
