package workshop

import (
	"context"
	"errors"
	"strings"

	"colony/ai/player"
	"colony/ai/script"
	"colony/app/internal/config"
	"colony/app/internal/ui/kit"
	"colony/core/lua"
)

// verdict is what came of trying one text of a script.
type verdict struct {
	source   lua.Source
	printed  []string
	err      error
	settings player.Settings // of a player's script that works
}

// examine may take a second or two, and so runs in the background.
func examine(ctx context.Context, cfg *config.Config, source lua.Source) verdict {
	v := verdict{source: source}
	v.printed, v.err = cfg.CheckScript(ctx, source, "")
	if v.err == nil && source.Kind() == lua.Player {
		v.settings, v.err = playerOf(cfg, source)
	}
	return v
}

func playerOf(cfg *config.Config, source lua.Source) (player.Settings, error) {
	settings, err := cfg.Player(config.Opponent{})
	if err != nil {
		return settings, err
	}
	program, err := lua.Compile(source)
	if err != nil {
		return settings, err
	}
	return script.Apply(program, settings)
}

// line returns the line of the error, or 0.
func (v verdict) line() int {
	if failure, ok := errors.AsType[*lua.Error](v.err); ok {
		return failure.Line
	}
	return 0
}

// message returns what to say of the script, and in what colour.
func (v verdict) message() (string, config.Colour) {
	if failure, ok := errors.AsType[*lua.Error](v.err); ok {
		return tr.T("Line %d: %s", failure.Line, failure.Message), kit.Colours().Error
	}
	switch {
	case v.err != nil:
		return v.err.Error(), kit.Colours().Error
	case len(v.printed) > 0:
		return tr.T("It works, and prints: %s", strings.Join(v.printed[:min(len(v.printed), 3)], "; ")), kit.Colours().Muted
	case v.source.Kind() == lua.LifeRule:
		return tr.T("It works. You will find it among the rules of Life."), kit.Colours().Muted
	}
	return tr.T("It works."), kit.Colours().Muted
}
