package config

import (
	"cmp"
	"strconv"

	"colony/ai/eval"
	"colony/ai/player"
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
	// CountFromOne calls the first generation in the laboratory 1.
	CountFromOne bool `toml:"count_from_one"`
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
	Dealt       bool     `toml:"dealt"`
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
	Networks      string                 `toml:"networks"`
	Weights       Weights                `toml:"weights"`
	Params        map[string]Params      `toml:"params"` // by the name of the script
	Levels        Levels                 `toml:"levels"`
	Personalities map[string]Personality `toml:"personalities"`
}

// Personality is a style of play.
type Personality struct {
	About   string  `toml:"about"`
	Script  string  `toml:"script"`
	Weights Weights `toml:"weights"`
}

// Weights holds weights by the names of their features.
type Weights map[string]float64

// Keys returns the names of the features.
func (Weights) Keys() (names []string) {
	for f := range eval.FeatureCount {
		names = append(names, f.String())
	}
	return names
}

// Levels holds levels by their numbers.
type Levels map[string]player.Level

// Keys returns the numbers of the levels.
func (Levels) Keys() (numbers []string) {
	for n := range player.Strongest {
		numbers = append(numbers, strconv.Itoa(n+1))
	}
	return numbers
}

// completed fills the gaps of a preset from another.
func (p Preset) completed(base Preset) Preset {
	return Preset{
		cmp.Or(p.Players, base.Players), cmp.Or(p.Tiles, base.Tiles), cmp.Or(p.Stack, base.Stack),
		cmp.Or(p.Tile, base.Tile), cmp.Or(p.Touch, base.Touch), cmp.Or(p.Slide, base.Slide),
		cmp.Or(p.Tiebreak, base.Tiebreak), p.Variant,
	}
}
