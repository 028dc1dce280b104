package labscreen

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"colony/app/internal/life/lab"
	"colony/app/internal/ui/kit"
	"colony/core/life"
)

const largerThanLife = "Larger than Life"

type knownRule struct{ name, notation string }

// largerThanLifeRules are the best known of that family, by Kellie Evans, David Griffeath and Mirek Wojtowicz.
// They are not among the settings' names, which would hide a user's own script or file called "majority".
var largerThanLifeRules = []knownRule{
	{"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
	{"Majority", "R4,C0,M1,S41..81,B41..81,NM"},
	{"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
	{"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
	{"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
}

func (k knownRule) rule() (*life.Rule, error) { return life.ParseRule(k.notation) }

// largerThanLifeRule finds a rule by its name. That of the family stands for its first, as Life does for Conway's.
func largerThanLifeRule(name string) (knownRule, bool) {
	name = strings.Join(strings.Fields(strings.ToLower(name)), "")
	if slices.Contains([]string{"largerthanlife", "ltl", "bosco", "bosco'srule"}, name) {
		return largerThanLifeRules[0], true
	}
	i := slices.IndexFunc(largerThanLifeRules, func(k knownRule) bool { return strings.EqualFold(k.name, name) })
	return largerThanLifeRules[max(i, 0)], i >= 0
}

// largerThanLifeButtons is hidden on hexes, where these rules do not run.
func largerThanLifeButtons(present *life.Rule, apply func(find func() (*life.Rule, error))) fyne.CanvasObject {
	names := container.NewGridWithColumns(2)
	for _, known := range largerThanLifeRules {
		rule, err := known.rule()
		names.Add(ruleButton(known.name, err == nil && sameNotation(rule, present), func() { apply(known.rule) }))
	}
	section := kit.Labelled(largerThanLife, names)
	section.Hidden = lab.IsHex(present)
	return section
}
