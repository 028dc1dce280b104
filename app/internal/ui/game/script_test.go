package game

import (
	"testing"

	"colony/app/internal/ui/uitest"
)

func TestTheScreenNamesTheScriptAndTheVariant(t *testing.T) {
	w := uitest.New(t, uitest.Desktop)
	g := open(t, w, "script \"hunter,zeal=0.1\"\nvariant \"far.lua\"\n| function allow_split() return true end")
	if expect(t, w, "hunter · Level 1"); g.Title() != "Variant: far" {
		t.Errorf("the title is %q", g.Title())
	}
}
