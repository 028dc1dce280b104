package lab

import (
	"regexp"
	"strings"

	"colony/app/internal/life/view"
	"colony/core/life"
)

// SetRule changes the rule from this generation on. Going from squares to hexes or back starts a new
// drawing with the same cells, since they then make another picture.
func (e *Editor) SetRule(rule *life.Rule) {
	before := e.Rule()
	if sameRule(rule, before) {
		return
	}
	if IsHex(rule) != IsHex(before) {
		d := e.Document()
		if err := d.Universe.SetRule(rule); err != nil {
			e.fail(err)
			return
		}
		d.About = d.edited()
		e.Open(d)
		return
	}
	e.History.edit(func() error { return e.field.universe.SetRule(rule) })
	e.adaptToRule()
	old, _ := before.Grid()
	if grid, _ := e.Rule().Grid(); grid != old && max(grid.Width(), grid.Height()) < life.Reach {
		e.View.show(view.Around(e.field.hex(), grid))
	}
}

// Rule returns the present rule.
func (e *Editor) Rule() *life.Rule { return e.field.universe.Rule() }

// Fits reports whether every cell lies on a rule's grid, as SetRule requires.
func (e *Editor) Fits(rule *life.Rule) bool {
	grid, bounded := rule.Grid()
	bounds, _ := e.field.universe.Bounds()
	return !bounded || grid.Union(bounds) == grid
}

// GridSide returns a round size for a bounded grid that holds the pattern with room to spare.
func (e *Editor) GridSide() int64 {
	const least, step = 30, 10
	bounds, _ := e.field.universe.Bounds()
	furthest := max(-bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y) // a grid is centred on the origin
	return max((2*furthest/step+2)*step, least)
}

// sameRule reports whether two rules have the same notation or name, grid, script and file.
func sameRule(a, b *life.Rule) bool {
	_, script := a.Source()
	_, other := b.Source()
	return a.String() == b.String() && script == other && a.File() == b.File()
}

// SplitRule returns the two sides of the colon in a rule such as B3/S23:T20,20.
func SplitRule(rule *life.Rule) (notation, grid string) {
	notation, grid, _ = strings.Cut(rule.String(), ":")
	return notation, grid
}

// IsHex reports whether a rule runs on hexes.
func IsHex(rule *life.Rule) bool { return rule.Neighbourhood() == life.Hexagonal }

func unbounded(rule *life.Rule) *life.Rule {
	rule, _ = rule.OnGrid("") // that grid is always valid
	return rule
}

// Conditions are the numbers of living neighbours with which a cell is born and survives, as digits.
type Conditions struct {
	Birth, Survival string
	rest            string // of the notation: states, neighbourhood, marks and grid
}

var (
	twoStates  = regexp.MustCompile(`^B(\d*)/S(\d*)([HV]?(?:History|Super)?(?::.*)?)$`)
	moreStates = regexp.MustCompile(`^(\d*)/(\d*)/(\d+[HV]?(?::.*)?)$`)
)

// ConditionsOf returns the conditions of a rule, if counting neighbours is all that it does.
func ConditionsOf(rule *life.Rule) (Conditions, bool) {
	text := rule.String()
	if rule.Marked() {
		text = strings.Replace(text, "Life", "B3/S23", 1)
	}
	if m := twoStates.FindStringSubmatch(text); m != nil {
		return Conditions{m[1], m[2], m[3]}, true
	}
	if m := moreStates.FindStringSubmatch(text); m != nil {
		return Conditions{m[2], m[1], "/C" + m[3]}, true
	}
	return Conditions{}, false
}

// String returns the rule in a notation that life.ParseRule reads.
func (c Conditions) String() string { return "B" + c.Birth + "/S" + c.Survival + c.rest }

// Toggled adds a count to a list of digits, or takes it away.
func Toggled(digits string, count int) string {
	var list strings.Builder
	for digit := '0'; digit <= '8'; digit++ {
		if strings.ContainsRune(digits, digit) != (digit == '0'+rune(count)) {
			list.WriteRune(digit)
		}
	}
	return list.String()
}
