package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"colony/app/internal/user/config"
	"colony/core/split"
)

// NewSetup turns the names in the settings into a setup with a fresh seed.
func NewSetup(settings *config.Config, choices config.Play) (Setup, error) {
	rules, err := settings.Rules(fmt.Sprintf("%s players=%d", choices.Rules, len(choices.Seats)), choices.Variant)
	if err != nil {
		return Setup{}, err
	}
	setup := Setup{
		Rules:    rules,
		Opponent: choices.Opponent(),
		Think:    time.Duration(choices.ThinkMS) * time.Millisecond,
		Seed:     newSeed(),
		Dealt:    choices.Dealt,
	}
	for seat, kind := range choices.Seats {
		setup.Computer[seat] = kind == config.Computer
		if !setup.Computer[seat] && kind != config.Person {
			return Setup{}, fmt.Errorf("a seat is %q or %q, not %.40q", config.Person, config.Computer, kind)
		}
	}
	return setup, nil
}

// Seats returns the seats for so many people. One plays against the computer.
func Seats(people int) []string {
	return Resized(slices.Repeat([]string{config.Person}, people), max(people, split.MinPlayers))
}

// Resized returns a copy of the seats, cut short or filled up with the computer.
func Resized(seats []string, count int) []string {
	return slices.Concat(seats, slices.Repeat([]string{config.Computer}, count))[:count]
}

// Lesson returns the setup of a first game: short, and against the weakest level.
func Lesson() Setup {
	rules := split.Standard()
	rules.Tiles, rules.Stack = 3, 10
	return Setup{
		Rules: rules, Computer: [split.MaxPlayers]bool{1: true}, Opponent: config.Opponent{Level: 1}, Seed: newSeed(),
		Lesson: true,
	}
}

// Again returns the setup of another game like this one, in which the next seat begins.
func (s Setup) Again() Setup {
	seats := s.Computer
	for seat := range s.Rules.Players {
		s.Computer[seat] = seats[(seat+1)%s.Rules.Players]
	}
	s.Seed, s.Analysis, s.Sides = newSeed(), false, Sides{}
	return s
}

// newSeed is short enough to read in a saved game.
func newSeed() uint64 { return 1 + rand.Uint64N(999_999_999) }
