package view

import (
	"testing"

	"colony/app/internal/user/config"
	"colony/app/internal/wcag"
	"colony/core/life"
)

func TestARuleFileBringsItsColoursAndItsBackground(t *testing.T) {
	theme := config.LifeColours{Background: lightInk, Cell: darkInk}
	for section, background := range map[string]config.Colour{
		"2 255 255 255": gollyGrey, "0 250 250 200\n2 255 255 255": {R: 250, G: 250, B: 200, A: 255},
	} {
		rule, err := life.ParseRuleFile("Mine",
			"@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n@COLORS\n"+section)
		if err != nil {
			t.Fatal(err)
		}
		p := NewPalette(theme, rule)
		if p.State(0) != background || p.State(2) != lightInk || wcag.Contrast(p.State(1), background) < 7 {
			t.Errorf("%q gives %v", section, p.fills)
		}
	}
}
