package workshop

import (
	"context"
	"errors"

	"colony/app/internal/game/experiment"
	"colony/app/internal/task"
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

// checker tries the open script's text in the background, and keeps the last verdict.
type checker struct {
	alive   task.Task
	library library
	source  func() lua.Source // the present text
	// asked is called after each request, and decided when a verdict has come.
	asked, decided func()

	verdict verdict
	task    task.Task
	trying  lua.Source // by that task
}

// current reports whether the verdict is on the present text.
func (c *checker) current() bool { return c.verdict.source == c.source() }

// check tries the present text, in place of any other that is being tried.
func (c *checker) check() {
	source := c.source()
	if c.task.Running() && c.trying == source {
		return
	}
	defer c.asked()
	c.task.Stop()
	if c.current() {
		return
	}
	c.task, c.trying = c.alive.Sub(), source
	task.Go(c.task, func(ctx context.Context) (verdict, error) {
		return verdictOn(ctx, c.library, source), nil
	}, func(v verdict, _ error) {
		c.task.Stop()
		if source != c.source() {
			c.check()
			return
		}
		c.verdict = v
		c.decided()
	})
}
