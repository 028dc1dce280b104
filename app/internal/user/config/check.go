package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/ai/eval"
	"colony/ai/player"
	"colony/app/internal/user/tomlfile"
	"colony/core/message"
	"colony/core/spell"
	"colony/core/split"
)

// check judges the value that an entry has just set, beside all the others of its layer.
func (s *Settings) check(e tomlfile.Entry) error {
	switch key := e.Key.String(); {
	case key == "version":
		return checkVersion(s.Version)
	case key == "window.language":
		return checkName("language", s.Window.Language, []string{System, "en", "ru", "es"})
	case key == "play.rules":
		_, _, err := s.ParseRules(s.Play.Rules)
		return err
	case key == "play.seats":
		return checkSeats(s.Play.Seats)
	case key == "play.personality":
		_, err := lookUp("personality", s.Play.Personality, s.AI.Personalities)
		return err
	case key == "play.think_ms":
		return checkRange(key, s.Play.ThinkMS, 0, 3_600_000)
	case key == "ai.threads":
		return checkRange(key, s.AI.Threads, 0, player.MaxThreads)
	case key == "ai.hash_mb":
		return checkRange(key, s.AI.HashMB, 0, player.MaxHashMB)
	case key == "play.level":
		return checkRange(key, s.Play.Level, 1, player.Strongest)
	case e.IsTable():
		return nil
	case strings.HasPrefix(key, "life.rules."):
		return checkLifeRule(s.Life.Rules[e.Key[2]])
	case strings.HasPrefix(key, "ai.levels."):
		return checkLevelKey(e)
	case e.Key[0] == "ai" && e.Key[len(e.Key)-2] == "weights":
		weights := s.AI.Weights
		if e.Key[1] == "personalities" {
			weights = s.AI.Personalities[e.Key[2]].Weights
		}
		name := e.Key[len(e.Key)-1]
		_, err := new(eval.Weights).With(Weights{name: weights[name]})
		return err
	case strings.HasPrefix(key, "game.presets.") && len(e.Key) == 4 && e.Key[3] != "variant":
		_, err := split.Standard().With(e.Key[3] + "=" + withoutBlanks(fmt.Sprint(e.Value)))
		return err
	}
	return nil
}

// checkLevelKey tries one key on a sound level, so that a mistake is reported at its own line.
func checkLevelKey(e tomlfile.Entry) error {
	level := player.DefaultLevel(player.Strongest)
	e.Key = e.Key[len(e.Key)-1:]
	return errors.Join(tomlfile.Assign(&level, e), level.Validate())
}

func checkVersion(version int) error {
	if version > formatVersion {
		return fmt.Errorf("this file is of version %d, and needs a newer Colony", version)
	}
	return checkRange("version", version, 1, formatVersion)
}

func checkSeats(seats []string) error {
	err := checkRange("the number of seats", len(seats), split.MinPlayers, split.MaxPlayers)
	for _, seat := range seats {
		err = errors.Join(err, checkName("kind of seat", seat, []string{Person, Computer}))
	}
	return err
}

func checkRange(name string, value, least, most int) error {
	if value < least || value > most {
		return message.New("%s must be from %v to %v, not %v", name, least, most, value)
	}
	return nil
}

func checkName(kind, name string, names []string) error {
	if !slices.Contains(names, name) {
		return fmt.Errorf("no %s %q: %s", kind, name, spell.Hint(name, names).Error())
	}
	return nil
}
