package workshop

import (
	"strings"

	"colony/app/internal/config"
	"colony/app/internal/ui/shell"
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

// names reports whether the value of a setting means the script of that name.
func names(setting, script string) bool {
	named, _, _ := config.CutParams(setting) // one that cannot be read names nothing
	return strings.TrimSuffix(strings.TrimPrefix(named, "scripts/"), ".lua") == script
}

// inUse reports whether the next game uses the script.
func (w *screen) inUse() bool {
	play := w.shell.Config.Settings().Play
	return names(play.Script, w.draft.name) || names(play.Variant, w.draft.name)
}

// replaceUse makes the next games use another script in place of one, or none if that is "".
func (w *screen) replaceUse(old, other string) {
	w.shell.ChangeSettings(func(settings *config.Settings) {
		for _, use := range []*string{&settings.Play.Script, &settings.Play.Variant} {
			if names(*use, old) {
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
	w.wantsUse = true
	w.commit()
	w.useIfSound()
}

// useIfSound grants the wish to use the script, once its present text has been examined.
func (w *screen) useIfSound() {
	if !w.wantsUse || w.verdict.source != w.draft.source() {
		return
	}
	if w.wantsUse = false; w.verdict.err != nil {
		message, _ := w.verdict.message()
		w.shell.Ask(tr.T("Mend the script first"), message, shell.Answer{Name: tr.T("Go to the error"), Do: w.goToError, Primary: true})
		return
	}
	w.shell.ChangeSettings(func(settings *config.Settings) {
		if use := w.useOf(settings); use != nil {
			*use = w.draft.name
		}
	})
	w.shell.Toast(tr.T("Your next games will use %s", w.draft.name))
}

func (w *screen) askDelete() {
	warning := tr.T("This cannot be undone.")
	if w.inUse() {
		warning = tr.T("Your games use this script. New ones will do without it.") + " " + warning
	} else if key := w.keyThatNames(); key != "" {
		warning = tr.T("The setting %s needs this script.", key) + " " + warning
	}
	w.shell.Ask(tr.T("Delete %s?", w.draft.name), warning, shell.Cancel(), shell.Answer{Name: tr.T("Delete"), Do: w.deleteDraft})
}

// keyThatNames returns a personality, a preset or a rule of the settings that needs the script, or "".
func (w *screen) keyThatNames() string {
	for _, v := range w.shell.Config.Values() {
		takesScript := strings.HasSuffix(v.Key, ".script") || strings.HasSuffix(v.Key, ".variant") || strings.HasPrefix(v.Key, "life.rules.")
		if takesScript && names(strings.Trim(v.Text, `"`), w.draft.name) {
			return v.Key
		}
	}
	return ""
}

func (w *screen) deleteDraft() {
	name := w.draft.name
	if err := w.shell.Config.Folder().Remove(config.ScriptFile(name)); err != nil {
		w.shell.Fail(tr.T("The script was not deleted"), err)
		return
	}
	w.draft.stored = w.draft.text // so that leaving it does not save it again
	w.replaceUse(name, "")
	w.show(openDraft(w.shell.Config, firstScript))
}
