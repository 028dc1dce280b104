package cmd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"colony/ai/match"
	"colony/ai/player"
	"colony/ai/ugi"
	"colony/app/internal/cli/cmdutil"
	"colony/app/internal/user/config"
	"colony/core/split"
)

// entrant reads the description of a player that the match command's help explains.
func (f *matchFlags) entrant(
	cmd *cobra.Command, printer *config.Printer, text, script string, limits player.Limits,
) (match.Entrant, error) {
	if command, ok := strings.CutPrefix(text, "ugi:"); ok {
		return f.programEntrant(cmd, command, limits)
	}
	d := description{
		sources: cmdutil.SettingsSources(cmd), opponent: config.Opponent{Level: player.Strongest, Script: script},
		threads: 1,
	}
	for part := range strings.SplitSeq(text, ",") {
		if err := d.add(strings.TrimSpace(part)); err != nil {
			return match.Entrant{}, err
		}
	}
	cfg, err := config.Load(d.sources)
	if err != nil {
		return match.Entrant{}, err
	}
	cfg.PrintTo(printer)
	d.opponent.Script += d.params
	settings, err := cfg.Player(d.opponent)
	if err != nil {
		return match.Entrant{}, err
	}
	settings.Threads = d.threads
	return match.Computer(settings, limits), settings.Validate()
}

type description struct {
	sources  config.Sources
	opponent config.Opponent
	threads  int
	params   string // each ",NAME=VALUE"
}

func (d *description) add(part string) (err error) {
	key, value, named := strings.Cut(part, "=")
	_, numberErr := strconv.Atoi(part)
	switch {
	case part == "":
	case numberErr == nil:
		return d.add("level=" + part)
	case strings.HasSuffix(part, ".lua") && !named:
		d.opponent.Script = part
	case !named:
		d.opponent.Personality = part
	case key == "level":
		d.opponent.Level, err = strconv.Atoi(value)
	case key == "threads":
		d.threads, err = strconv.Atoi(value)
	case key == "personality":
		d.opponent.Personality = value
	case key == "script":
		d.opponent.Script = value
	case key == "config":
		d.sources.File = value
	case !strings.Contains(key, ".") && !strings.Contains(value, "{"): // a setting is in a table
		d.params += "," + part
	default:
		d.sources.Flags = append(slices.Clone(d.sources.Flags), part)
	}
	if err != nil {
		return fmt.Errorf("%s must be a whole number, not %q", key, value)
	}
	return nil
}

func (f *matchFlags) programEntrant(cmd *cobra.Command, text string, limits player.Limits) (match.Entrant, error) {
	command, settings, err := splitProgram(text)
	if err != nil {
		return match.Entrant{}, err
	}
	var options []ugi.Option
	// A position's text tells an engine the players and the tiles, and no other rule.
	implied := split.Standard()
	implied.Players, implied.Tiles, implied.Variant = f.Rules.Players, f.Rules.Tiles, f.Rules.Variant
	if f.Rules != implied {
		options = append(options, ugi.Option{Name: "Rules", Value: f.Rules.String()})
	}
	if f.variant != "" {
		options = append(options, ugi.Option{Name: "Variant", Value: f.variant})
	}
	for _, option := range settings {
		name, value, _ := strings.Cut(option, "=")
		options = append(options, ugi.Option{Name: name, Value: cmp.Or(value, "<empty>")})
	}
	return match.Entrant{Limits: limits, New: func(uint64) (match.Player, error) {
		return ugi.Start(cmd.Context(), command, options)
	}}, nil
}
