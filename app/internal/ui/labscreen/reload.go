package labscreen

import (
	"strings"

	"colony/app/internal/lab"
)

// followScripts takes up the rule again whenever the user saves the script that it came from.
func (s *screen) followScripts() {
	read := func() map[string]string {
		texts := map[string]string{}
		for _, script := range s.shell.Config.Scripts() {
			source, _ := s.shell.Config.Script(script.Name) // useRule explains one that cannot be read
			texts[strings.ToLower(script.Name)] = source.Text
		}
		return texts
	}
	before := read()
	// Without a watch, picking the rule again does the same.
	_ = s.shell.Config.Watch(s.ctx, func() {
		old, now := before, read()
		before = now
		s.later(func() {
			text := s.ruleText()
			name, _, _ := strings.Cut(strings.ToLower(text), ":")
			if name = strings.TrimSuffix(strings.TrimSpace(name), ".lua"); now[name] != old[name] {
				s.useRule(text, func(err error) {
					if err != nil {
						s.shell.Fail(tr.T("The rule stays as it was"), err)
					} else {
						s.shell.Toast(tr.T("The rule has changed"))
					}
				})
			}
		})
	})
}

// ruleText returns what the user called the present rule. A script that equals a B/S rule loses
// its name in the rule itself.
func (s *screen) ruleText() string {
	if text, picked := s.picked[s.now.Rule]; picked {
		return text
	}
	return s.now.Rule.String()
}

// useRule changes to the rule that a text names, and then calls done on the UI thread.
func (s *screen) useRule(text string, done func(error)) {
	go func() { // a script takes a moment to become a table
		rule, err := s.shell.Config.LifeRule(text)
		s.later(func() {
			if err == nil {
				s.picked[rule] = text
				s.replace(func(e *lab.Editor) { e.SetRule(rule) })
			}
			done(err)
		})
	}()
}
