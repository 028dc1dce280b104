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

// pickRule offers the rules, if nothing has covered the screen by the time that they are found.
func pickRule(r ruleChanger, screen shell.Screen) {
	r.lab.Do(func(e *lab.Editor) {
		present, side := e.Rule(), e.GridSide()
		task.Go(r.alive, func(context.Context) (known []namedRule, _ error) { // a script is slow to become a table
			for _, name := range rules.Names(r.shell.Config) {
				rule, err := rules.Named(r.shell.Config, name, nil)
				if err != nil || lab.IsHex(rule) == lab.IsHex(present) {
					known = append(known, namedRule{name, rule})
				}
			}
			return known, nil
		}, func(known []namedRule, _ error) {
			if r.shell.Window.Canvas().Overlays().Top() == nil && r.shell.Top() == screen {
				showRules(r, known, side)
			}
		})
	})
}

// showRules keeps the grid apart from the rule, so that picking one never changes the other.
// A grid of the given side would hold the pattern.
func showRules(r ruleChanger, rules []namedRule, side int64) {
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
	text, present := lab.SplitRule(r.now.Rule)
	grid := newGridPicker(r.shell, present, side)
	apply := func(find func() (*life.Rule, error)) {
		if chosen, err := grid.value(); err != nil {
			done(err)
		} else {
			r.use(find, chosen, done)
		}
	}

	names := container.NewGridWithColumns(2)
	for _, named := range rules {
		present := named.rule != nil && isPresent(named.rule, r.now.Rule)
		names.Add(ruleButton(titleOf(named.name), present, func() { apply(r.named(named.name)) }))
	}
	notation := r.shell.NewTextField("B3/S23")
	counts := kit.Column(kit.Gap)
	notation.OnSubmitted = func(string) { grid.submitted() }
	notation.OnChanged = countPickers(r.now.Rule, counts, notation)
	notation.SetText(text)
	grid.submitted = func() { apply(r.typed(notation.Text)) }
	use := kit.NewButton(kit.Primary, "", tr.T("Use"), grid.submitted)
	sheet = r.shell.Sheet(tr.T("Rule"), kit.Column(kit.Gap,
		container.NewBorder(nil, nil, nil, use, notation), problem, grid.box,
		kit.Labelled(tr.T("Named rules"), names), largerThanLifeButtons(r.now.Rule, apply), counts))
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
	return sameNotation(named, present) && named.File() == present.File() &&
		(name != presentName || script == presentScript)
}

// countPickers adds a row of numbers for birth and one for survival, which edit the notation.
// It returns the function that brings them up to date with it.
func countPickers(present *life.Rule, box *fyne.Container, notation *shell.TextField) func(string) {
	var conditions lab.Conditions
	var updates []func(rule *life.Rule, counted bool)
	picker := func(heading string, digits *string) {
		buttons := kit.Grid()
		for count := range len(present.Neighbourhood().Offsets()) + 1 {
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
			rule = life.Conway()
			if lab.IsHex(present) {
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
	"life": i18n.Mark("Conway's Life"), "highlife": i18n.Mark("HighLife"), "seeds": i18n.Mark("Seeds"),
	"maze": i18n.Mark("Maze"), "day-and-night": i18n.Mark("Day and Night"), "replicator": i18n.Mark("Replicator"),
	"life-without-death": i18n.Mark("Life without Death"), "star-wars": i18n.Mark("Star Wars"),
	"brians-brain": i18n.Mark("Brian's Brain"), "hex-life": i18n.Mark("Hex Life"), "hex-gliders": i18n.Mark("Gliders"),
	"hex-oscillators": i18n.Mark("Oscillators"), "hex-replicator": i18n.Mark("Replicator"),
	"snowflake": i18n.Mark("Snowflake"),
}

// titleOf returns a rule's name as a button has it: "my-rule" is "My rule".
func titleOf(name string) string {
	if title, ok := titles[name]; ok {
		return tr.T(title)
	}
	return kit.Capital(strings.NewReplacer("-", " ", "_", " ").Replace(name))
}
