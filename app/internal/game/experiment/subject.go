// Package experiment finds out what a player's script does: why it picks its moves, where it
// differs from the built-in player, whether it is stronger, and which values suit its parameters.
// It keeps the results of trials. The commands and the workshop share it.
package experiment

import (
	"fmt"
	"strings"

	"colony/ai/player"
	"colony/ai/script"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// Subject is a script, and the player that it changes.
type Subject struct {
	// BuiltIn is the player without the script, and Scripted the one with it.
	BuiltIn, Scripted player.Settings
	Params            []script.Param

	program   *lua.Program
	laysTiles bool
}

// Load applies a script to the strongest player. The printer may be nil.
func Load(cfg *config.Config, source lua.Source, values config.Params, printer *config.Printer) (*Subject, error) {
	builtIn, err := cfg.Player(config.Opponent{})
	if err != nil {
		return nil, err
	}
	program, err := lua.Compile(source)
	if err != nil {
		return nil, err
	}
	printer.Follow(program)
	builtIn.Threads, builtIn.HashMB = 1, 1 // plenty for searches so short
	s := &Subject{BuiltIn: builtIn, program: program}
	if s.Scripted, s.Params, err = script.Apply(program, builtIn, values); err != nil {
		return nil, err
	}
	hooks, err := hooksOf(s.Scripted)
	s.laysTiles = hooks.TileBonus != nil || hooks.ScoreTile != nil || hooks.Choose != nil
	return s, err
}

// With returns the subject with other values, one for each parameter.
func (s *Subject) With(values []float64) (_ *Subject, err error) {
	named := config.Params{}
	for i, p := range s.Params {
		named[p.Name] = values[i]
	}
	changed := *s
	changed.Scripted, changed.Params, err = script.Apply(s.program, s.BuiltIn, named)
	return &changed, err
}

// Describe returns values for the parameters as they are written after a script's name.
func (s *Subject) Describe(values []float64) string {
	texts := make([]string, len(s.Params))
	for i, p := range s.Params {
		texts[i] = fmt.Sprintf("%s=%v", p.Name, values[i])
	}
	return strings.Join(texts, ",")
}

func hooksOf(settings player.Settings) (player.Hooks, error) {
	if settings.Script == nil {
		return player.Hooks{}, nil
	}
	return settings.Script.NewHooks()
}
