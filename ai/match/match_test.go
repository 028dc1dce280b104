package match_test

import (
	"context"
	"errors"
	"math"
	"testing"

	"colony/ai/internal/testgames"
	"colony/ai/match"
	"colony/ai/player"
	"colony/core/split"
)

func level(number int) match.Entrant {
	settings := player.DefaultSettings()
	settings.Level, settings.HashMB, settings.Threads = player.DefaultLevel(number), 1, 1
	return match.Computer(settings, player.Limits{Nodes: 1000})
}

func TestAMatchIsTheSameOnAnyNumberOfJobs(t *testing.T) {
	m := match.Match{Rules: testgames.Rules(t, "tiles=3"), Us: level(8), Them: level(1), Games: 12, Seed: 1}
	var tallies [2]match.Tally
	for i := range tallies {
		m.Jobs = 1 + 2*i
		var err error
		if tallies[i], err = match.Run(t.Context(), m, nil); err != nil {
			t.Fatal(err)
		}
		tallies[i].Slowest = 0
	}
	if tallies[0] != tallies[1] || tallies[0].Games() != 12 || tallies[0].Wins < 9 {
		t.Errorf("got %+v", tallies)
	}
}

func TestADecidedTestEndsTheMatch(t *testing.T) {
	test := &match.SPRT{Elo0: 0, Elo1: 100}
	m := match.Match{
		Rules: testgames.Rules(t, "tiles=3"), Us: level(1), Them: level(7), Games: math.MaxInt, Jobs: 2, Dealt: true,
		Test: test,
	}
	tally, err := match.Run(t.Context(), m, nil)
	if err != nil || tally.Games() > 100 || test.Decide(tally) != match.Rejected {
		t.Errorf("got %v, %v", tally, err)
	}
}

type cheat struct{}

func (cheat) Choose(context.Context, split.Position, player.Limits, func(player.Report)) (player.Report, error) {
	return player.Report{}, nil
}

func TestAnIllegalMoveEndsTheMatch(t *testing.T) {
	them := match.Entrant{New: func(uint64) (match.Player, error) { return cheat{}, nil }}
	_, err := match.Run(t.Context(), match.Match{Rules: split.Standard(), Us: level(1), Them: them, Games: 4, Jobs: 2},
		nil)
	if !errors.Is(err, split.ErrShape) {
		t.Errorf("got %v", err)
	}
}

func TestStatistics(t *testing.T) {
	// The variance of a game is 0.125, so the margin is 1.96 × √(0.125 / 10000).
	even := match.Tally{Wins: 2500, Draws: 5000, Losses: 2500}
	if low, high := even.Interval(); math.Abs(high-0.50693) > 1e-4 || math.Abs(low-0.49307) > 1e-4 {
		t.Errorf("got %v to %v", low, high)
	}
	if low, _ := (match.Tally{Wins: 3}).Interval(); low > 0.5 {
		t.Errorf("three wins prove a score above %v", low)
	}
	test := match.SPRT{Elo0: 0, Elo1: 10}
	for want, tally := range map[match.Decision]match.Tally{
		match.Rejected: even, match.Accepted: {Wins: 300, Draws: 500, Losses: 200},
		match.Undecided: {Wins: 30, Draws: 50, Losses: 20},
	} {
		if got := test.Decide(tally); got != want {
			t.Errorf("%v: got %s (%.2f), want %s", tally, got, test.LLR(tally), want)
		}
	}
}
