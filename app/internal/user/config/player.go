package config

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"colony/ai/player"
	"colony/ai/script"
	"colony/core/lua"
)

// Opponent names a computer player. The zero value is the strongest, with no quirks.
type Opponent struct {
	Level       int    // from 1, or 0 for the strongest
	Personality string // "" for none
	Script      string // a name or a path, which replaces the personality's, and then any ",NAME=VALUE"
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
		if settings.Networks, err = c.networks(ai.Networks); err != nil {
			return player.Settings{}, err
		}
	}

	name := o.Script
	if name == "" || name[0] == ',' { // values alone are for the personality's script
		name = personality.Script + name
	}
	if name == "" {
		return settings, nil
	}
	source, values, err := c.PlayerScript(name)
	if err != nil {
		return player.Settings{}, err
	}
	program, err := c.Compile(source)
	if err != nil {
		return player.Settings{}, err
	}
	scripted, _, err := script.Apply(program, settings, values)
	if set := ai.Params[ScriptName(name)]; err != nil && len(set) > 0 {
		if _, _, withDefaults := script.Apply(program, settings, nil); withDefaults == nil {
			err = fmt.Errorf("%w (the settings have values in ai.params.%s)", err, ScriptName(name))
		}
	}
	return scripted, err
}

// PlayerScript returns the script that a text such as "mine.lua,edge=0.5" names, and the values for
// its parameters: those of the text, over those of the settings.
func (c *Config) PlayerScript(text string) (lua.Source, Params, error) {
	name, values, err := CutParams(text)
	if err != nil {
		return lua.Source{}, nil, err
	}
	if name == "" {
		return lua.Source{}, nil, fmt.Errorf("%q is not a setting, and there is no script whose parameter it could be",
			strings.TrimPrefix(text, ","))
	}
	source, err := c.scriptFor(lua.Player, name)
	return source, values.over(c.Settings().AI.Params[ScriptName(name)]), err
}

// networks loads a folder of networks, and says which of its files the built-in ones replace.
func (c *Config) networks(folder string) (*player.Networks, error) {
	networks, err := player.LoadNetworks(os.DirFS(folder))
	if err != nil {
		return nil, fmt.Errorf(`ai.networks: %s: %w; make a folder with "colony tune --networks FOLDER", `+
			`or set ai.networks to "" for the built-in networks`, folder, err)
	}
	if printer := c.Printer(); printer != nil && len(networks.BuiltIn) > 0 {
		printer.print("ai.networks",
			fmt.Sprintf("%s lacks %s in this release's design, so that is built in; the rest is loaded",
				folder, strings.Join(networks.BuiltIn, ", ")))
	}
	return networks, nil
}
