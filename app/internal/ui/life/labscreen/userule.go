package labscreen

import (
	"context"
	"errors"
	"strings"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/rules"
	"colony/app/internal/task"
	"colony/app/internal/ui/shell"
	"colony/core/life"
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
	_ = s.shell.Config.Watch(s.alive.Context(), func() {
		old, now := before, read()
		before = now
		s.alive.Post(func() {
			name, inUse := s.now.Rule.Source()
			saved, exists := now[strings.ToLower(name)]
			if !exists || saved == old[strings.ToLower(name)] || saved == inUse {
				return
			}
			_, grid := lab.SplitRule(s.now.Rule)
			s.useRule(s.ruleNamed(name), grid, s.reportRuleChange)
		})
	})
}

// useRule changes to the rule that find returns, and then calls done on the UI thread. The grid is
// for a rule that has none of its own.
func (s *screen) useRule(find func() (*life.Rule, error), grid string, done func(error)) {
	task.Go(s.alive, func(context.Context) (*life.Rule, error) { // a script takes a moment to become a table
		rule, err := find()
		if err != nil {
			return nil, err
		}
		if _, bounded := rule.Grid(); bounded {
			return rule, nil
		}
		return rule.OnGrid(grid)
	}, func(rule *life.Rule, err error) {
		if err != nil {
			done(err)
			return
		}
		s.replace(func(e *lab.Editor) {
			if !e.Fits(rule) {
				s.alive.Post(func() { done(errors.New(tr.T("The pattern does not fit in this grid."))) })
				return
			}
			e.SetRule(rule)
			s.alive.Post(func() { done(nil) })
		})
	})
}

func (s *screen) ruleNamed(name string) func() (*life.Rule, error) {
	return func() (*life.Rule, error) { return rules.Named(s.shell.Config, name, nil) }
}

// ruleTyped keeps the present rule if the text still names it, since only the drawing may have its script or file.
func (s *screen) ruleTyped(text string) func() (*life.Rule, error) {
	present := s.now.Rule
	return func() (*life.Rule, error) {
		if notation, _ := lab.SplitRule(present); strings.TrimSpace(text) == notation {
			return present.OnGrid("")
		}
		rule, err := rules.Find(s.shell.Config, text, nil)
		if known, ok := largerThanLifeRule(text); ok && errors.Is(err, life.ErrUnknownRule) {
			return known.rule()
		}
		return rule, err
	}
}

// openRule takes up a .rule file, and keeps it for the patterns that name it.
func (s *screen) openRule(file shell.File) {
	_, grid := lab.SplitRule(s.now.Rule)
	s.useRule(func() (*life.Rule, error) {
		rule, err := rules.ParseFile(file.Name, file.Data)
		if err == nil {
			keepRuleFile(s.shell, rule)
		}
		return rule, err
	}, grid, s.reportRuleChange)
}

func (s *screen) reportRuleChange(err error) {
	if err != nil {
		s.shell.Fail(tr.T("The rule stays as it was"), err)
	} else {
		s.shell.Toast(tr.T("The rule has changed"))
	}
}

// keepRuleFile puts a rule's file among the user's, if a pattern that names it would not find it.
func keepRuleFile(host *shell.Shell, rule *life.Rule) {
	if err := rules.KeepFile(host.Config, rule); err != nil {
		host.Do(func() { host.Fail(tr.T("The rule file was not kept"), err) })
	}
}
