package cmd

import (
	"time"

	"github.com/spf13/cobra"

	"colony/ai/player"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

func (f *playFlags) newGame(cmd *cobra.Command, settings *config.Config) (*play.Game, error) {
	choices, given := settings.Settings().Play, cmd.Flags().Changed
	if err := f.check(given); err != nil {
		return nil, err
	}
	for name, take := range map[string]func(){
		"rules":       func() { choices.Rules = f.Rules },
		"variant":     func() { choices.Variant = f.Variant },
		"seats":       func() { choices.Seats = f.Seats },
		"players":     func() { choices.Seats = play.Seats(f.players) },
		"level":       func() { choices.Level = f.Level },
		"personality": func() { choices.Personality = f.Personality },
		"script":      func() { choices.Script = f.Script },
		"time":        func() { choices.ThinkMS = int(f.think.Milliseconds()) },
		"dealt":       func() { choices.Dealt = f.Dealt },
	} {
		if given(name) {
			take()
		}
	}
	seated := given("seats") || given("players")
	if rules, err := settings.Rules(choices.Rules, ""); err == nil && given("rules") && !seated {
		choices.Seats = play.Resized(choices.Seats, rules.Players)
	}
	start, err := f.start(&choices, given)
	if err != nil {
		return nil, err
	}
	setup, err := play.NewSetup(settings, choices)
	if err != nil {
		return nil, err
	}
	setup.Start = start
	// A wrong name is better told now than at the computer's first move.
	if _, err := settings.Player(setup.Opponent); err != nil {
		return nil, err
	}
	if given("seed") {
		setup.Seed = f.seed
	}
	return play.NewGame(setup)
}

// start returns the text of --position, and fits the seats to it: unless they are given, the person is to move.
func (f *playFlags) start(choices *config.Play, given func(string) bool) (string, error) {
	if !given("position") || f.position == "startpos" {
		return "", nil
	}
	p, err := play.ReadPosition(split.Standard(), f.position)
	if err != nil {
		return "", err
	}
	switch {
	case given("seats"):
	case given("players") && f.players > 1:
		choices.Seats = play.Resized(choices.Seats, max(f.players, p.Players()))
	default:
		choices.Seats = play.Resized(nil, p.Players())
		choices.Seats[p.Turn()] = config.Person
	}
	choices.Dealt = given("dealt") && f.Dealt
	return p.String(), nil
}

func (f *playFlags) check(given func(string) bool) error {
	switch {
	case given("players") && (f.players < 1 || f.players > split.MaxPlayers):
		return cmdutil.UsageErrorf("--players must be from 1 to %d, not %d", split.MaxPlayers, f.players)
	case given("level") && (f.Level < 1 || f.Level > player.Strongest):
		return cmdutil.UsageErrorf("--level must be from 1 to %d, not %d", player.Strongest, f.Level)
	case given("time") && (f.think < time.Millisecond || f.think > time.Hour):
		return cmdutil.UsageErrorf("--time must be from 1ms to 1h, not %v", f.think)
	}
	return nil
}
