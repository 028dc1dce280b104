package workshop

import (
	"context"
	"strings"

	"colony/app/internal/task"
	"colony/app/internal/ui/game"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
)

// useOf returns the setting through which the next game uses a script of this kind, or nil.
func (w *screen) useOf(settings *config.Settings) *string {
	switch w.draft.source().Kind() {
	case lua.Player:
		return &settings.Play.Script
	case lua.Variant:
		return &settings.Play.Variant
	default:
		return nil
	}
}

// inUse reports whether the next game uses the script.
func (w *screen) inUse() bool {
	play := w.shell.Config.Settings().Play
	return w.shell.Config.Refers(play.Script, w.draft.name) || w.shell.Config.Refers(play.Variant, w.draft.name)
}

// replaceUse makes the next games use another script in place of one, or none if that is "".
func (w *screen) replaceUse(old, other string) {
	w.shell.ChangeSettings(func(settings *config.Settings) {
		for _, use := range []*string{&settings.Play.Script, &settings.Play.Variant} {
			if w.shell.Config.Refers(*use, old) {
				*use = other
			}
		}
	})
}

func (w *screen) toggleUse() {
	if w.inUse() {
		w.replaceUse(w.draft.name, "")
		w.shell.Toast(tr.T("Your next games will not use %s", w.draft.name))
		return
	}
	w.whenValid(w.use)
}

func (w *screen) use() {
	w.shell.ChangeSettings(func(settings *config.Settings) {
		if use := w.useOf(settings); use != nil {
			*use = w.draft.name
		}
	})
	w.shell.Toast(tr.T("Your next games will use %s", w.draft.name))
}

// keyThatNames returns a personality, a preset or a rule of the settings that needs the script, or "".
func (w *screen) keyThatNames() string {
	for _, v := range w.shell.Config.Values() {
		takesScript := strings.HasSuffix(v.Key, ".script") || strings.HasSuffix(v.Key, ".variant") ||
			strings.HasPrefix(v.Key, "life.rules.")
		if takesScript && w.shell.Config.Refers(strings.Trim(v.Text, `"`), w.draft.name) {
			return v.Key
		}
	}
	return ""
}

// try runs the script: a player in a trial, a variant in a game, and a rule in the laboratory.
func (w *screen) try() {
	switch w.draft.source().Kind() {
	case lua.Player:
		w.toggleTrial()
	case lua.Variant:
		w.whenValid(func() { game.TryVariant(w.shell, w.draft.name, !strings.Contains(w.draft.text, "allow_tile")) })
	case lua.LifeRule:
		w.whenValid(w.tryRule)
	}
}

func (w *screen) tryRule() {
	name := w.checker.verdict.ruleName
	load := func(context.Context) (func() shell.Screen, error) { return w.library.life.Load(name) }
	task.Go(w.alive, load, func(open func() shell.Screen, err error) {
		if err != nil {
			w.shell.Fail(tr.T("The script did not open"), err)
		} else if w.shell.Top() == w {
			w.shell.Push(open())
		}
	})
}
