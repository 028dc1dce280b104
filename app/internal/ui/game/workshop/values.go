package workshop

import (
	"strings"

	"colony/ai/script"
	"colony/app/internal/game/experiment"
	"colony/app/internal/user/config"
)

// A value under ai.params in the settings replaces a parameter's default in games. So that the workshop
// tries what games will play, it uses that value too, and changes it along with the default.

// setting returns the key and the value that the settings have for a parameter, if any.
func (w *screen) setting(param string) (key string, value float64, ok bool) {
	for key, value := range w.shell.Config.Settings().AI.Params[w.draft.name] {
		if strings.EqualFold(key, param) {
			return key, value, true
		}
	}
	return "", 0, false
}

func (w *screen) valueOf(p script.Param) float64 {
	if _, value, ok := w.setting(p.Name); ok && value >= p.Least && value <= p.Most {
		return value
	}
	return p.Default
}

func (w *screen) updateSetting(param string, value float64) {
	if key, old, ok := w.setting(param); ok && old != value {
		w.shell.ChangeSettings(func(s *config.Settings) { s.AI.Params[w.draft.name][key] = value })
	}
}

// noteParams takes up the parameters of a text that has just been examined.
func (w *screen) noteParams(params []script.Param) {
	for _, p := range params {
		if last, seen := w.lastDefaults[p.Name]; !seen {
			w.firstValues[p.Name] = w.valueOf(p)
		} else if last != p.Default {
			w.updateSetting(p.Name, p.Default)
		}
		w.lastDefaults[p.Name] = p.Default
	}
}

// version returns the present script. It has values only if it has been examined and works.
func (w *screen) version() experiment.Version {
	v := experiment.Version{Text: w.draft.text, Values: config.Params{}}
	if subject := w.verdict.subject; subject != nil && w.verdict.source.Text == v.Text {
		for _, p := range subject.Params {
			v.Values[p.Name] = w.valueOf(p)
		}
	}
	return v
}

// setValues makes a text the script's, with values written into it as the defaults of its parameters.
func (w *screen) setValues(text string, values config.Params) {
	present := w.version().Values
	for name, value := range values {
		var written bool
		if text, written = withParam(text, name, value); !written && value != present[name] {
			w.shell.Toast(tr.T("Set %s to %s in the code: its default is not a plain number", name, numeral(value)))
		}
		if !w.draft.builtIn { // a copy starts with no settings
			w.updateSetting(name, value)
		}
	}
	w.rewrite(text)
}
