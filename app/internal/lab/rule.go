package lab

import (
	"regexp"
	"strings"

	"colony/core/life"
)

// Conditions are the numbers of living neighbours with which a cell is born and survives, as digits.
type Conditions struct {
	Birth, Survival string
	rest            string // of the notation: states, neighbourhood and grid
}

var (
	twoStates  = regexp.MustCompile(`^B(\d*)/S(\d*)([HV]?(?::.*)?)$`)
	moreStates = regexp.MustCompile(`^(\d*)/(\d*)/(\d+[HV]?(?::.*)?)$`)
)

// ConditionsOf returns the conditions of a rule, if counting neighbours is all that it does.
func ConditionsOf(rule *life.Rule) (Conditions, bool) {
	if m := twoStates.FindStringSubmatch(rule.String()); m != nil {
		return Conditions{m[1], m[2], m[3]}, true
	}
	if m := moreStates.FindStringSubmatch(rule.String()); m != nil {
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
