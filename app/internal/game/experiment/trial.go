package experiment

import (
	"context"
	"slices"

	"colony/ai/match"
	"colony/ai/player"
	"colony/app/internal/game/play"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// The defaults of a trial. On the standard field equals nearly always draw, and on a smaller one
// they seldom do. Counting positions rather than time gives the same games on any machine.
const (
	TrialTiles = 5
	TrialGames = 800
	TrialNodes = 1000
)

// Trial is the conditions of the games that judge or tune a script.
type Trial struct {
	Rules split.Rules
	Games int
	Nodes int64 // for a move
	Jobs  int
	Seed  uint64
	// Opponent is nil for the built-in player. Tuning has none.
	Opponent *Subject
}

// NewTrial returns the default conditions.
func NewTrial(jobs int, seed uint64) Trial {
	rules := split.Standard()
	rules.Tiles = TrialTiles
	return Trial{Rules: rules, Games: TrialGames, Nodes: TrialNodes, Jobs: jobs, Seed: seed}
}

// Dealt reports whether games start on random fields. Those are fairer and quicker, unless the
// script has a say in the tiles.
func (s *Subject) Dealt() bool { return !s.laysTiles }

// Result is the games of a trial so far, in the order in which they ended.
type Result struct {
	Tally match.Tally
	Games []match.Game
	Rules split.Rules
	Dealt bool
}

// Play matches a script against the opponent. Progress, if not nil, is told of each game.
func (t Trial) Play(ctx context.Context, s *Subject, progress func(Result)) (Result, error) {
	r, them := Result{Rules: t.Rules, Dealt: s.Dealt()}, s.BuiltIn
	if t.Opponent != nil {
		r.Dealt, them = r.Dealt && t.Opponent.Dealt(), t.Opponent.Scripted
	}
	m := t.match(s.Scripted, them, r.Dealt)
	m.Record = func(g match.Game) error {
		r.Games = append(r.Games, g)
		return nil
	}
	_, err := match.Run(ctx, m, func(tally match.Tally) {
		r.Tally = tally
		if progress != nil {
			progress(Result{tally, slices.Clip(r.Games), r.Rules, r.Dealt})
		}
	})
	return r, err
}

func (t Trial) match(us, them player.Settings, dealt bool) match.Match {
	limits := player.Limits{Nodes: t.Nodes}
	return match.Match{
		Rules: t.Rules, Us: match.Computer(us, limits), Them: match.Computer(them, limits),
		Games: t.Games, Jobs: t.Jobs, Seed: t.Seed, Dealt: dealt,
	}
}

// Replay returns a game of a match in the form that is saved and shown.
func Replay(rules split.Rules, dealt bool, g match.Game) (*play.Game, error) {
	setup := play.Setup{Rules: rules, Opponent: config.Opponent{Level: player.Strongest}, Seed: g.Seed, Dealt: dealt}
	for seat := range rules.Players {
		setup.Computer[seat] = true
	}
	game, err := play.NewGame(setup)
	for i := 0; i < len(g.Moves) && err == nil; i++ {
		err = game.Play(g.Moves[i])
	}
	return game, err
}
