package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"colony/app/internal/text/scripttext"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/shell"
	"colony/app/internal/user/config"
	"colony/core/lua"
	"colony/core/split"
)

// The rules are kept as the settings write them: a preset, then whatever differs from it.

func (c *chooser) preset() string {
	words := slices.DeleteFunc(strings.Fields(c.choices.Rules), func(word string) bool {
		return strings.Contains(word, "=")
	})
	return cmp.Or(strings.Join(words, " "), "standard")
}

// presetRules returns the preset's rules without its variant, whose script may be slow to load, and whether it has
// one. What is wrong with the rules is told when the game starts.
func (c *chooser) presetRules() (rules split.Rules, hasVariant bool) {
	settings := c.shell.Config.Settings()
	rules, variant, err := settings.ParseRules(c.preset())
	if err != nil {
		return split.Standard(), false
	}
	return rules, variant != ""
}

func with(rules split.Rules, settings string) split.Rules {
	if changed, err := rules.With(settings); err == nil {
		return changed
	}
	return rules
}

func (c *chooser) rules() split.Rules {
	base, _ := c.presetRules()
	return with(base, strings.TrimPrefix(c.choices.Rules, c.preset()))
}

func (c *chooser) changeRules(change func(*split.Rules)) {
	preset, _ := c.presetRules()
	rules, base := c.rules(), strings.Fields(preset.String())
	change(&rules)
	changes := slices.DeleteFunc(strings.Fields(rules.String()), func(setting string) bool {
		return slices.Contains(base, setting)
	})
	c.choices.Rules = strings.Join(append([]string{c.preset()}, changes...), " ")
}

func (c *chooser) rulesName() string {
	name := kit.Capital(tr.T(c.preset()))
	if strings.Contains(c.choices.Rules, "=") {
		name = tr.T("Your own")
	}
	switch variant := config.ScriptName(c.choices.Variant); {
	case c.choices.Variant == "":
		return name
	case c.choices.Rules == "" || c.choices.Rules == "standard":
		return variant
	default:
		return variant + " · " + name
	}
}

func (c *chooser) editRules() {
	form := kit.Column(12)
	var fill func()
	fill = func() {
		presets := slices.Sorted(maps.Keys(c.shell.Config.Settings().Game.Presets))
		slices.Reverse(presets) // the standard one comes before the classic
		title := func(name string) string { return kit.Capital(tr.T(name)) }
		preset := kit.Choice(presets, c.preset(), title, func(name string) {
			c.choices.Rules = name
			fill()
		})
		variant := picker(tr.T("Variant"), cmp.Or(c.choices.Variant, tr.T("None")), func() { c.pickVariant(fill) })
		c.shell.Window.Canvas().Unfocus()
		form.Objects = slices.Concat([]fyne.CanvasObject{preset}, c.ruleControls(), []fyne.CanvasObject{variant})
		form.Refresh()
	}
	fill()
	c.shell.Sheet(tr.T("Rules"), kit.Pad(4, form), shell.Answer{Name: tr.T("Done"), Primary: true}).OnClosed = c.fill
}

func (c *chooser) ruleControls() []fyne.CanvasObject {
	rules := c.rules()
	tiles := kit.Stepper(rules.Tiles, 1, split.MaxTiles, strconv.Itoa, func(n int) {
		c.changeRules(func(r *split.Rules) { r.Tiles = n })
	})
	stack := kit.Stepper(rules.Stack, split.MinStack, split.MaxStack, strconv.Itoa, func(n int) {
		c.changeRules(func(r *split.Rules) { r.Stack = n })
	})
	bar, _ := split.ParseTile("0,0+1,0+2,0+3,0") // it is well formed
	return []fyne.CanvasObject{
		kit.Grid(kit.Labelled(tr.T("Tiles each"), tiles), kit.Labelled(tr.T("Pieces each"), stack)),
		either(c, tr.T("Tile"), func(r *split.Rules) *split.Tile { return &r.Tile },
			split.Rhombus(), tr.T("Rhombus"), bar, tr.T("Bar")),
		either(c, tr.T("A new tile touches"), func(r *split.Rules) *split.Touch { return &r.Touch },
			split.TouchField, tr.T("The field"), split.TouchPrevious, tr.T("The last tile")),
		either(c, tr.T("Pieces slide"), func(r *split.Rules) *split.Slide { return &r.Slide },
			split.SlideFarthest, tr.T("All the way"), split.SlideAny, tr.T("Any distance")),
		either(c, tr.T("Equal scores"), func(r *split.Rules) *split.Tiebreak { return &r.Tiebreak },
			split.TiebreakNone, tr.T("A draw"), split.TiebreakHerd, tr.T("Largest herd")),
	}
}

// either is the control of a setting with two values.
func either[T comparable](
	c *chooser, heading string, setting func(*split.Rules) *T, a T, nameOfA string, b T, nameOfB string,
) fyne.CanvasObject {
	name := func(value T) string { return map[T]string{a: nameOfA, b: nameOfB}[value] }
	return kit.Labelled(heading, kit.Choice([]T{a, b}, *setting(new(c.rules())), name, func(value T) {
		c.changeRules(func(r *split.Rules) { *setting(r) = value })
	}))
}

func (c *chooser) pickVariant(done func()) {
	options := []option{{tr.T("None"), "", c.choices.Variant == "", func() { c.choices.Variant = "" }}}
	for _, script := range c.shell.Config.Scripts(lua.Variant) {
		options = append(options, option{
			script.Name, scripttext.About(script.About), c.choices.Variant == script.Name,
			func() { c.choices.Variant = script.Name },
		})
	}
	offer(c.shell, tr.T("Variant"), options, done)
}
