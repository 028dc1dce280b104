package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"colony/app/internal/tomlfile"
	"colony/core/spell"
	"colony/core/split"
)

// formatVersion is the version of the files that this release reads and writes.
const formatVersion = 1

// System is the language or theme that follows the system's.
const System = "system"

// Who may sit in a seat.
const (
	Person   = "person"
	Computer = "computer"
)

// Settings are the values of every key. defaults.toml explains them.
type Settings struct {
	Version int    `toml:"version"`
	Window  Window `toml:"window"`
	Play    Play   `toml:"play"`
	Game    Game   `toml:"game"`
	Life    Life   `toml:"life"`
	AI      AI     `toml:"ai"`
}

// Window is how the window looks.
type Window struct {
	Language string `toml:"language"`
	Theme    string `toml:"theme"`
}

// Play is the next game that a person plays.
type Play struct {
	Rules       string   `toml:"rules"`
	Variant     string   `toml:"variant"`
	Seats       []string `toml:"seats"`
	Level       int      `toml:"level"`
	Personality string   `toml:"personality"`
	Script      string   `toml:"script"`
	ThinkMS     int      `toml:"think_ms"`
}

// Game holds the named rules of the splitting game.
type Game struct {
	Presets map[string]Preset `toml:"presets"`
}

// Preset is a set of rules for the splitting game.
type Preset struct {
	Players  int    `toml:"players"`
	Tiles    int    `toml:"tiles"`
	Stack    int    `toml:"stack"`
	Tile     string `toml:"tile"`
	Touch    string `toml:"touch"`
	Slide    string `toml:"slide"`
	Tiebreak string `toml:"tiebreak"`
	Variant  string `toml:"variant"`
}

// Life holds the names of Life rules.
type Life struct {
	Rules map[string]string `toml:"rules"`
}

// AI is how the computer plays.
type AI struct {
	Threads       int                    `toml:"threads"`
	HashMB        int                    `toml:"hash_mb"`
	Personalities map[string]Personality `toml:"personalities"`
}

// Personality is a style of play.
type Personality struct {
	About  string `toml:"about"`
	Script string `toml:"script"`
}

// completed fills the gaps of a preset from another.
func (p Preset) completed(base Preset) Preset {
	return Preset{
		cmp.Or(p.Players, base.Players), cmp.Or(p.Tiles, base.Tiles), cmp.Or(p.Stack, base.Stack),
		cmp.Or(p.Tile, base.Tile), cmp.Or(p.Touch, base.Touch), cmp.Or(p.Slide, base.Slide),
		cmp.Or(p.Tiebreak, base.Tiebreak), p.Variant,
	}
}

// check judges the value that an entry has just set, beside all the others of its layer.
func (s *Settings) check(e tomlfile.Entry) error {
	switch key := e.Key.String(); {
	case key == "version":
		return checkVersion(s.Version)
	case key == "window.language":
		return checkName("language", s.Window.Language, []string{System, "en", "ru", "es"})
	case key == "play.rules":
		_, _, err := s.rules(s.Play.Rules)
		return err
	case key == "play.seats":
		return checkSeats(s.Play.Seats)
	case key == "play.personality":
		_, err := lookUp("personality", s.Play.Personality, s.AI.Personalities)
		return err
	case key == "play.think_ms":
		return checkRange(key, s.Play.ThinkMS, 0, 3_600_000)
	case key == "ai.threads":
		return checkRange(key, s.AI.Threads, 0, 256)
	case key == "ai.hash_mb":
		return checkRange(key, s.AI.HashMB, 0, 16384)
	case strings.HasPrefix(key, "game.presets.") && len(e.Key) == 4 && e.Key[3] != "variant":
		_, err := split.Standard().With(e.Key[3] + "=" + withoutBlanks(fmt.Sprint(e.Value)))
		return err
	}
	return nil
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
		return fmt.Errorf("%s must be from %d to %d, not %d", name, least, most, value)
	}
	return nil
}

func checkName(kind, name string, names []string) error {
	if !slices.Contains(names, name) {
		return fmt.Errorf("no %s %q: %s", kind, name, spell.Hint(name, names))
	}
	return nil
}
