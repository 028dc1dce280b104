package workshop

import (
	"context"
	"errors"
	"slices"

	"colony/ai/script"
	"colony/app/internal/game/experiment"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// verdict is what came of trying one text of a script.
type verdict struct {
	source   lua.Source
	printed  []string
	err      error
	subject  *experiment.Subject // of a player's script that works
	ruleName string              // of a Life rule that works
}

// verdictOn may take a second or two, and so runs in the background.
func verdictOn(ctx context.Context, cfg library, source lua.Source) verdict {
	v := verdict{source: source}
	v.printed, v.err = cfg.CheckScript(ctx, source, "")
	if v.err == nil && source.Kind() == lua.Player {
		v.subject, v.err = experiment.Load(cfg.Config, source, nil, nil)
	}
	v.ruleName = cfg.life.RuleName(config.ScriptName(source.Name))
	return v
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
		return tr.T("Line %d: %s", failure.Line, scripttext.Message(failure.Message)), kit.Colours().Error
	}
	switch {
	case v.err != nil:
		return scripttext.Error(v.err), kit.Colours().Error
	case v.source.Kind() == lua.LifeRule:
		return tr.T("It works. You will find it among the rules of Life, as %s.", v.ruleName), kit.Colours().Muted
	}
	return tr.T("It works."), kit.Colours().Muted
}

// status is the message, with what it means for the user's games.
func (w *screen) status() (string, config.Colour) {
	message, ink := w.verdict.message()
	overridden := func(p script.Param) bool { return w.valueOf(p) != p.Default }
	switch subject := w.verdict.subject; {
	case w.examination.Running():
		return tr.T("Checking…"), kit.Colours().Muted
	case w.verdict.err != nil && w.inUse():
		message = tr.T("Your games use this script!") + " " + message
	case subject != nil && slices.ContainsFunc(subject.Params, overridden):
		message += " " + tr.T("The sliders show the values from %s in the settings.", "ai.params."+w.draft.name)
	}
	return message, ink
}
