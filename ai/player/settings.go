package player

import (
	_ "embed"
	"errors"
	"runtime"
	"strconv"
	"sync"

	"github.com/BurntSushi/toml"

	"colony/ai/eval"
)

// The limits of the settings.
const (
	Strongest  = 8 // levels count from 1
	MaxThreads = 16
	MaxHashMB  = 1024
)

// Defaults is the built-in TOML: the tables ai.weights and ai.levels.N.
//
//go:embed defaults.toml
var Defaults string

// Settings describe a player.
type Settings struct {
	Level   Level
	Weights eval.Weights
	Script  Script // nil for none
	// BuiltInChances makes reports give the chances by the built-in weights, for Weights that need
	// not be hexes. A Script that judges positions implies it.
	BuiltInChances bool
	// Networks replaces the built-in networks, unless it is nil.
	Networks *Networks
	Threads  int
	HashMB   int
	// Seed makes play repeatable on one thread with a limit of depth or nodes. 0 picks one at random.
	Seed uint64
}

// DefaultSettings returns the strongest built-in player.
func DefaultSettings() Settings {
	const mostUseful = 4 // more would only warm a phone
	return Settings{
		Level: DefaultLevel(Strongest), Weights: builtIn().weights,
		Threads: min(runtime.NumCPU(), mostUseful), HashMB: 64,
	}
}

// DefaultLevel returns a built-in level, or the nearest one if there is no such level.
func DefaultLevel(number int) Level {
	return builtIn().levels[strconv.Itoa(max(1, min(Strongest, number)))]
}

// Validate names every setting that is out of range.
func (s *Settings) Validate() error {
	return errors.Join(
		s.Level.Validate(),
		checkRange("threads", s.Threads, 1, MaxThreads),
		checkRange("hash", s.HashMB, 1, MaxHashMB),
	)
}

type defaults struct {
	weights eval.Weights
	levels  map[string]Level
}

var builtIn = sync.OnceValue(func() defaults {
	var file struct {
		AI struct {
			Weights map[string]float64
			Levels  map[string]Level
		}
	}
	_, decodeErr := toml.Decode(Defaults, &file)
	weights, weightsErr := new(eval.Weights).With(file.AI.Weights)
	if err := errors.Join(decodeErr, weightsErr); err != nil {
		panic("player: defaults.toml: " + err.Error())
	}
	return defaults{weights, file.AI.Levels}
})
