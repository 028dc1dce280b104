package rules

import (
	"slices"
	"testing"

	"colony/app/internal/user/config"
)

func TestARuleIsFoundByTheNameThatPatternsGiveIt(t *testing.T) {
	const text = "states = 3 function next_state(cell, count) return count[2] == 1 and 1 or cell == 1 and 2 or 0 end"
	for _, name := range []string{"maze", "my rule", "B3S23", "v1.2", "plain"} {
		cfg, _ := config.Load(config.Sources{})
		if err := cfg.Folder().Write(config.ScriptFile(name), []byte(text)); err != nil {
			t.Fatal(err)
		}
		rule, err := Find(cfg, name+".lua", nil)
		if err != nil {
			t.Fatal(err)
		}
		listed := NameOfScript(cfg, name)
		if !slices.Contains(Names(cfg), listed) {
			t.Errorf("%s is not listed", listed)
		}
		for _, called := range []string{rule.String(), listed} {
			again, err := Named(cfg, called, nil)
			if err != nil {
				t.Fatalf("%s, called %s: %v", name, called, err)
			}
			if _, source := again.Source(); source != text {
				t.Errorf("%s, called %s, is read as %v", name, called, again)
			}
		}
		if maze, _ := Find(cfg, "maze", nil); maze.String() != "B3/S12345" {
			t.Errorf("the built-in maze has become %v", maze)
		}
	}
}
