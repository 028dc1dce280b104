package workshop

import (
	"strings"

	"colony/ai/script"
	"colony/app/internal/game/experiment"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
)

// paramValues is the values of the open script's parameters. One under ai.params in the settings replaces a
// default in games. So that the workshop tries what games will play, it uses that value too, and changes it
// along with the default.
type paramValues struct {
	shell *shell.Shell
	draft *draft
	// Of each parameter: its value when it was first seen, and its default when it was last.
	first, lastDefaults config.Params
}

// setting returns the key and the value that the settings have for a parameter, if any.
func (v *paramValues) setting(param string) (key string, value float64, ok bool) {
	for key, value := range v.shell.Config.Settings().AI.Params[v.draft.name] {
		if strings.EqualFold(key, param) {
			return key, value, true
		}
	}
	return "", 0, false
}

func (v *paramValues) valueOf(p script.Param) float64 {
	if _, value, ok := v.setting(p.Name); ok && value >= p.Least && value <= p.Most {
		return value
	}
	return p.Default
}

func (v *paramValues) updateSetting(param string, value float64) {
	if key, old, ok := v.setting(param); ok && old != value {
		v.shell.ChangeSettings(func(s *config.Settings) { s.AI.Params[v.draft.name][key] = value })
	}
}

// note takes up the parameters of a text that has just been checked.
func (v *paramValues) note(params []script.Param) {
	for _, p := range params {
		if last, seen := v.lastDefaults[p.Name]; !seen {
			v.first[p.Name] = v.valueOf(p)
		} else if last != p.Default {
			v.updateSetting(p.Name, p.Default)
		}
		v.lastDefaults[p.Name] = p.Default
	}
}

// version returns the present script. It has values only if it has been checked and works.
func (w *screen) version() experiment.Version {
	v := experiment.Version{Text: w.draft.text, Values: config.Params{}}
	if subject := w.checker.verdict.subject; subject != nil && w.checker.verdict.source.Text == v.Text {
		for _, p := range subject.Params {
			v.Values[p.Name] = w.params.valueOf(p)
		}
	}
	return v
}

// setValues makes a text the script's, with values written into it as the defaults of its parameters.
func (w *screen) setValues(text string, values config.Params) {
	present := w.version().Values
	for name, value := range values {
		var written bool
		text, written = withParam(text, name, value)
		if !written && value != present[name] {
			w.shell.Toast(tr.T("Set %s to %s in the code: its default is not a plain number", name, numeral(value)))
		}
		if !w.draft.builtIn { // a copy starts with no settings
			w.params.updateSetting(name, value)
		}
	}
	w.rewrite(text)
}
