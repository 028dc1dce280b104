package script

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"colony/core/split"
)

func TestACheckPointsAtWhatIsNeverUsed(t *testing.T) {
	const life = "function next_state() return 0 end\n"
	for text, want := range map[string]string{
		"weights.tempo = 1\nfunction seat_bonuses() return 1 end":       `:2: seat_bonuses is not a hook`,
		"weights.tempo = 1\nevaluation = function() return 1 end":       `did you mean "evaluate"?`,
		"weights.tempo = 1\nlocal function bonus() return 1 end":        ":2: bonus is local",
		"function score() return 1 end\nfunction allow_splitting() end": `:2: allow_splitting is not a hook`,
		life + "Grid = 'hexes'":       `:2: Grid is not a hook: did you mean "grid"?`,
		life + "local grid = 'hexes'": ":2: grid is local",

		"function seat_bonuses() return 1 end function bonus() return seat_bonuses() end": "<nil>",
		"function seat_bonuses() end function seat_bonus() return 1 end":                  "<nil>",
		"weights.tempo = 1 local function seat_bonuses() end function helper() end":       "<nil>",
	} {
		err := Try(t.Context(), compile(t, text), split.Standard(), plain())
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestACheckNoticesAVariantThatChangesItsMind(t *testing.T) {
	program := compile(t, "local n = 0\nfunction allow_tile() n = n + 1 return n % 7 > 0 end")
	if err := Try(t.Context(), program, split.Standard(), plain()); !strings.Contains(fmt.Sprint(err), "in two ways") {
		t.Error(err)
	}
}

func TestACheckEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	program := compile(t, "print() while true do end")
	program.OnPrint(func(string) { cancel() })
	err := Try(ctx, program, split.Standard(), plain())
	_, _, stopped := Apply(program, plain(), nil)
	if !errors.Is(err, context.Canceled) || strings.Contains(stopped.Error(), "endless") {
		t.Errorf("the check gives %v, and the program %v", err, stopped)
	}
}
