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

// ruleChanger finds rules in the background, and puts them on the editor.
type ruleChanger struct {
	*session
	replace func(job func(*lab.Editor)) // as an opener does it
}

// followScripts takes up the rule again whenever the user saves the script that it came from.
func (r ruleChanger) followScripts() {
	read := func() map[string]string {
		texts := map[string]string{}
		for _, script := range r.shell.Config.Scripts() {
			source, _ := r.shell.Config.Script(script.Name) // use explains one that cannot be read
			texts[strings.ToLower(script.Name)] = source.Text
		}
		return texts
	}
	before := read()
	// Without a watch, picking the rule again does the same.
	_ = r.shell.Config.Watch(r.alive.Context(), func() {
		old, now := before, read()
		before = now
		r.alive.Post(func() {
			name, inUse := r.now.Rule.Source()
			saved, exists := now[strings.ToLower(name)]
			if !exists || saved == old[strings.ToLower(name)] || saved == inUse {
				return
			}
			_, grid := lab.SplitRule(r.now.Rule)
			r.use(r.named(name), grid, r.report)
		})
	})
}

// use changes to the rule that find returns, and then calls done on the UI thread. The grid is
// for a rule that has none of its own.
func (r ruleChanger) use(find func() (*life.Rule, error), grid string, done func(error)) {
	task.Go(r.alive, func(context.Context) (*life.Rule, error) { // a script takes a moment to become a table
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
		r.replace(func(e *lab.Editor) {
			if !e.Fits(rule) {
				r.alive.Post(func() { done(errors.New(tr.T("The pattern does not fit in this grid."))) })
				return
			}
			e.SetRule(rule)
			r.alive.Post(func() { done(nil) })
		})
	})
}

func (r ruleChanger) named(name string) func() (*life.Rule, error) {
	return func() (*life.Rule, error) { return rules.Named(r.shell.Config, name, nil) }
}

// typed keeps the present rule if the text still names it, since only the drawing may have its script or file.
func (r ruleChanger) typed(text string) func() (*life.Rule, error) {
	present := r.now.Rule
	return func() (*life.Rule, error) {
		if notation, _ := lab.SplitRule(present); strings.TrimSpace(text) == notation {
			return present.OnGrid("")
		}
		rule, err := rules.Find(r.shell.Config, text, nil)
		if known, ok := largerThanLifeRule(text); ok && errors.Is(err, life.ErrUnknownRule) {
			return known.rule()
		}
		return rule, err
	}
}

// open takes up a .rule file, and keeps it for the patterns that name it.
func (r ruleChanger) open(file shell.File) {
	_, grid := lab.SplitRule(r.now.Rule)
	r.use(func() (*life.Rule, error) {
		rule, err := rules.ParseFile(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		if err := rules.Keep(r.shell.Config, rule); err != nil {
			r.shell.Do(func() { r.shell.Fail(tr.T("The rule file was not kept"), err) })
		}
		return rule, nil
	}, grid, r.report)
}

func (r ruleChanger) report(err error) {
	if err != nil {
		r.shell.Fail(tr.T("The rule stays as it was"), err)
	} else {
		r.shell.Toast(tr.T("The rule has changed"))
	}
}
