package labscreen

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"colony/app/internal/life/lab"
	"colony/app/internal/life/rules"
	"colony/app/internal/task"
	"colony/app/internal/text/i18n"
	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/core/life"
)

// namedRule is a rule of the settings, a script or a rule file. If it is broken, rule is nil.
type namedRule struct {
	name string
	rule *life.Rule
}

func (s *screen) rule() shell.Command {
	return s.job(tr.T("Change the rule…"), kit.IconSettings, func(e *lab.Editor) {
		present, side := e.Rule(), e.GridSide()
		task.Go(s.alive, func(context.Context) (known []namedRule, _ error) { // a script is slow to become a table
			for _, name := range rules.Names(s.shell.Config) {
				if rule, err := rules.Named(s.shell.Config, name, nil); err != nil || isHex(rule) == isHex(present) {
					known = append(known, namedRule{name, rule})
				}
			}
			return known, nil
		}, func(known []namedRule, _ error) {
			if s.shell.Window.Canvas().Overlays().Top() == nil && s.shell.Top() == s {
				s.showRules(known, side)
			}
		})
	}, "U")
}

// showRules keeps the grid apart from the rule, so that picking one never changes the other.
// A grid of the given side would hold the pattern.
func (s *screen) showRules(rules []namedRule, side int64) {
	var sheet *shell.Sheet
	problem := kit.Note("")
	problem.Importance, problem.Hidden = widget.DangerImportance, true
	done := func(err error) {
		if err == nil {
			sheet.Close()
			return
		}
		problem.SetText(scripttext.Error(err))
		problem.Show()
	}
	text, present := lab.SplitRule(s.now.Rule)
	grid := s.newGridPicker(present, side)
	apply := func(find func() (*life.Rule, error)) {
		if chosen, err := grid.value(); err != nil {
			done(err)
		} else {
			s.useRule(find, chosen, done)
		}
	}

	names := container.NewGridWithColumns(2)
	for _, named := range rules {
		present := named.rule != nil && isPresent(named.rule, s.now.Rule)
		names.Add(ruleButton(titleOf(named.name), present, func() { apply(s.ruleNamed(named.name)) }))
	}
	notation := s.shell.NewTextField("B3/S23")
	counts := kit.Column(kit.Gap)
	notation.OnSubmitted, notation.OnChanged = func(string) { grid.submitted() }, s.countPickers(counts, notation)
	notation.SetText(text)
	grid.submitted = func() { apply(s.ruleTyped(notation.Text)) }
	use := kit.NewButton(kit.Primary, "", tr.T("Use"), grid.submitted)
	sheet = s.shell.Sheet(tr.T("Rule"), kit.Column(kit.Gap,
		container.NewBorder(nil, nil, nil, use, notation), problem, grid.box,
		kit.Labelled(tr.T("Named rules"), names), s.largerThanLifeButtons(apply), counts))
}

func ruleButton(title string, selected bool, tapped func()) fyne.CanvasObject {
	button := kit.NewButton(kit.Plain, "", title, tapped)
	button.Selected = selected
	return kit.Arrange(fyne.NewSquareSize(kit.Target), button.Resize, button) // a long name shrinks to fit
}

func sameNotation(a, b *life.Rule) bool {
	first, _ := lab.SplitRule(a)
	second, _ := lab.SplitRule(b)
	return first == second
}

// isPresent is false for a script or a file that has been changed since the drawing took it up.
func isPresent(named, present *life.Rule) bool {
	name, script := named.Source()
	presentName, presentScript := present.Source()
	return sameNotation(named, present) && named.File() == present.File() && (name != presentName || script == presentScript)
}

// countPickers adds a row of numbers for birth and one for survival, which edit the notation.
// It returns the function that brings them up to date with it.
func (s *screen) countPickers(box *fyne.Container, notation *shell.TextField) func(string) {
	var conditions lab.Conditions
	var updates []func(rule *life.Rule, counted bool)
	picker := func(heading string, digits *string) {
		buttons := kit.Grid()
		for count := range len(s.now.Rule.Neighbourhood().Offsets()) + 1 {
			button := kit.NewButton(kit.Plain, "", strconv.Itoa(count), func() {
				*digits = lab.Toggled(*digits, count)
				notation.SetText(conditions.String())
			})
			buttons.Add(button)
			updates = append(updates, func(rule *life.Rule, counted bool) {
				button.SetSelected(strings.Contains(*digits, button.Name))
				button.SetEnabled(counted && count <= len(rule.Neighbourhood().Offsets()))
			})
		}
		box.Add(kit.Labelled(heading, buttons))
	}
	picker(tr.T("Neighbours to be born"), &conditions.Birth)
	picker(tr.T("Neighbours to survive"), &conditions.Survival)
	return func(text string) {
		rule, err := life.ParseRule(text)
		if err != nil { // a script, or half typed: the numbers start again from none
			if rule = life.Conway(); isHex(s.now.Rule) {
				rule = life.HexFloor()
			}
		}
		var counted bool
		conditions, counted = lab.ConditionsOf(rule)
		if err != nil {
			conditions.Birth, conditions.Survival = "", ""
		}
		for _, update := range updates {
			update(rule, counted)
		}
	}
}

// titles let the built-in rules be translated.
var titles = map[string]string{
	"life": i18n.Mark("Conway's Life"), "highlife": i18n.Mark("HighLife"), "seeds": i18n.Mark("Seeds"), "maze": i18n.Mark("Maze"),
	"day-and-night": i18n.Mark("Day and Night"), "life-without-death": i18n.Mark("Life without Death"),
	"replicator": i18n.Mark("Replicator"), "star-wars": i18n.Mark("Star Wars"), "brians-brain": i18n.Mark("Brian's Brain"),
	"hex-life": i18n.Mark("Hex Life"), "hex-gliders": i18n.Mark("Gliders"), "hex-oscillators": i18n.Mark("Oscillators"),
	"hex-replicator": i18n.Mark("Replicator"), "snowflake": i18n.Mark("Snowflake"),
}

// titleOf returns a rule's name as a button has it: "my-rule" is "My rule".
func titleOf(name string) string {
	if title, ok := titles[name]; ok {
		return tr.T(title)
	}
	return kit.Capital(strings.NewReplacer("-", " ", "_", " ").Replace(name))
}
