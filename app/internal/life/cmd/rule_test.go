package cmd_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"colony/app/internal/cli"
	"colony/app/internal/life/cmd"
)

func TestASavedPatternTakesItsRuleFileAlong(t *testing.T) {
	const header = "@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n"
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", fstest.MapFS{
		"in/Grow.rule": {Data: []byte(header + "0202")}, "in/seed.rle": {Data: []byte("x = 1, y = 1, rule = Grow\nB!")},
		"out/other": {}, "taken/Grow.rule": {Data: []byte(header)},
	}); err != nil {
		t.Fatal(err)
	}
	if code, _, errs := runLife(t.Context(), t, "", "run", "in/seed.rle", "--gens", "2", "--out",
		"out/later.mc"); code != 0 || !strings.Contains(errs, "Grow.rule") {
		t.Errorf("exit %d: %s", code, errs)
	}
	if _, got, errs := runLife(t.Context(), t, "", "run", "out/later.mc", "--gens",
		"1"); got != "generation 3: population 7 (Grow)\n" {
		t.Errorf("got %s%s", got, errs)
	}
	code, _, errs := runLife(t.Context(), t, "", "run", "in/seed.rle", "--out", "taken/later.rle")
	if kept, _ := os.ReadFile("taken/Grow.rule"); code != cli.ExitBadInput || !strings.Contains(errs, "another rule") ||
		string(kept) != header || cmd.Exists("taken/later.rle") {
		t.Errorf("exit %d: %s", code, errs)
	}
}

func TestMarksSurviveAConversionThatCanHoldThem(t *testing.T) {
	const marked = "x = 5, y = 1, rule = LifeHistory\nABCDF!"
	t.Chdir(t.TempDir())
	runLife(t.Context(), t, marked, "run", "-", "--gens", "0", "--out", "p.mc")
	if _, got, errs := runLife(t.Context(), t, "", "run", "p.mc", "--gens", "0", "--out", "-"); !strings.Contains(got,
		marked) {
		t.Errorf("got %s%s", got, errs)
	}
	_, _, errs := runLife(t.Context(), t, marked, "run", "-", "--gens", "0", "--rule", "Life", "--out", "p.cells")
	if cells, _ := os.ReadFile("p.cells"); !strings.HasSuffix(string(cells), "\nO.O\n") {
		t.Errorf("plaintext has %q: %s", cells, errs)
	}
	if _, got, errs := runLife(t.Context(), t, marked, "run", "-", "--gens", "0", "--rule",
		"345/2/4"); !strings.Contains(got, "population 2 ") {
		t.Errorf("under another rule: %s%s", got, errs)
	}
}

func TestALifeRulePrints(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("loud.lua", []byte("print('made')\nfunction next_state(state, count) return state end"),
		0o644); err != nil {
		t.Fatal(err)
	}
	if code, _, errs := runLife(t.Context(), t, "3o!", "run", "-", "--rule", "loud.lua", "--out", "p.rle"); code != 0 ||
		errs != "loud.lua: made\n" {
		t.Errorf("exit %d: %q", code, errs)
	}
}
