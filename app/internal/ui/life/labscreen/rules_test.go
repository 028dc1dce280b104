package labscreen

import (
	"slices"
	"testing"

	"colony/app/internal/ui/shell"
	"colony/core/life"
)

func TestARuleFileIsOpenedListedExplainedAndDrawnIn(t *testing.T) {
	u := onPhone(t)
	const file = "@TABLE\nn_states:9\nneighborhood:oneDimensional\nsymmetries:none\n8,0,0,2\n@NAMES\n8 spark"
	u.Deliver(shell.File{Name: "Sparks.rule", Data: []byte(file)})
	u.Until("the rule has changed", func() bool { return u.s.now.Rule.String() == "Sparks" })
	u.open("one.rle", "o!")
	u.s.buttonCommands().rule.Do()
	u.tap("Sparks", "Draw", "More states", "State 8")
	u.tapCell(0, 2)
	if cells := u.wait(); cells[life.Point{Y: 2}] != 8 {
		t.Fatalf("the field shows %v", cells)
	}
	u.tap("Explain")
	u.Until("the state is written on the cell", func() bool { return slices.Contains(u.s.now.Scene.Counts, 8) })
	u.tapCell(0, 2)
	u.sees("goes from state 8 (spark) to state 2.")
}

func TestLargerThanLifeAndHistoryAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		"x = 1, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\no!": "A cell is born with 34–45. A cell survives " +
			"with 33–57.",
		"x = 1, y = 1, rule = LifeHistory\nAB!": "Pale cells are only marks. A cell is born with 3.",
	} {
		u := onPhone(t)
		u.open("one.rle", text)
		u.tap("Explain")
		u.sees(want)
	}
}

func TestLargerThanLifeRulesAreListedAndCanBeTyped(t *testing.T) {
	u := onPhone(t)
	becomes := func(notation string) {
		t.Helper()
		want, err := life.ParseRule(notation)
		if err != nil {
			t.Fatal(err)
		}
		u.Until("the rule is "+notation, func() bool {
			return u.s.now.Rule.String() == want.String() && !u.Says("Named rules")
		})
	}
	for _, known := range largerThanLifeRules {
		u.s.buttonCommands().rule.Do()
		u.tap(known.name)
		becomes(known.notation)
	}
	for typed, want := range map[string]string{
		"Larger than Life": "R5,C0,M1,S34..58,B34..45,NM", " majority": "R4,C0,M1,S41..81,B41..81,NM",
	} {
		u.s.buttonCommands().rule.Do()
		u.sees("Named rules")
		u.write(typed)
		u.tap("Use")
		becomes(want)
	}
}
