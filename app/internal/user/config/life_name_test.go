package config

import (
	"slices"
	"testing"
)

func TestARuleIsFoundByTheNameThatPatternsGiveIt(t *testing.T) {
	const text = "states = 3 function next_state(cell, count) return count[2] == 1 and 1 or cell == 1 and 2 or 0 end"
	for _, name := range []string{"maze", "my rule", "B3S23", "v1.2", "plain"} {
		cfg, _ := Load(Sources{})
		if err := cfg.Folder().Write(ScriptFile(name), []byte(text)); err != nil {
			t.Fatal(err)
		}
		rule, err := cfg.LifeRule(name + ".lua")
		if err != nil {
			t.Fatal(err)
		}
		listed := cfg.LifeRuleName(name)
		if !slices.Contains(cfg.LifeRules(), listed) {
			t.Errorf("%s is not listed", listed)
		}
		for _, called := range []string{rule.String(), listed} {
			again, err := cfg.NamedLifeRule(called)
			if err != nil {
				t.Fatalf("%s, called %s: %v", name, called, err)
			}
			if _, source := again.Source(); source != text {
				t.Errorf("%s, called %s, is read as %v", name, called, again)
			}
		}
		if maze, _ := cfg.LifeRule("maze"); maze.String() != "B3/S12345" {
			t.Errorf("the built-in maze has become %v", maze)
		}
	}
}
