package config

import (
	"cmp"
	"fmt"
	"os"
	"strconv"

	"colony/ai/player"
	"colony/ai/script"
	"colony/core/lua"
)

// Opponent names a computer player. The zero value is the strongest, with no quirks.
type Opponent struct {
	Level       int    // from 1, or 0 for the strongest
	Personality string // "" for none
	Script      string // a name or a path; it replaces the personality's
}

// Opponent returns the computer player of the game.
func (p Play) Opponent() Opponent { return Opponent{p.Level, p.Personality, p.Script} }

// Player returns the settings of a computer player. Weights come from the settings, then from the
// personality, then from the script. The script is read afresh on each call.
func (c *Config) Player(o Opponent) (player.Settings, error) {
	ai, settings := c.Settings().AI, player.DefaultSettings()
	level := cmp.Or(o.Level, player.Strongest)
	err := checkRange("level", level, 1, player.Strongest)
	var personality Personality
	if err == nil && o.Personality != "" {
		personality, err = lookUp("personality", o.Personality, ai.Personalities)
	}
	for _, weights := range []Weights{ai.Weights, personality.Weights} {
		if err == nil {
			settings.Weights, err = settings.Weights.With(weights)
		}
	}
	if err != nil {
		return player.Settings{}, err
	}
	settings.Level = ai.Levels[strconv.Itoa(level)]
	settings.Threads, settings.HashMB = cmp.Or(ai.Threads, settings.Threads), cmp.Or(ai.HashMB, settings.HashMB)
	if ai.Networks != "" {
		if settings.Networks, err = player.LoadNetworks(os.DirFS(ai.Networks)); err != nil {
			return player.Settings{}, fmt.Errorf("ai.networks: %s: %w", ai.Networks, err)
		}
	}

	name := cmp.Or(o.Script, personality.Script)
	if name == "" {
		return settings, nil
	}
	program, err := c.program(lua.Player, name)
	if err != nil {
		return player.Settings{}, err
	}
	return script.Apply(program, settings)
}
