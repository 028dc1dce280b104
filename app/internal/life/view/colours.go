package view

import (
	"colony/app/internal/user/config"
	"colony/app/internal/wcag"
	"colony/core/life"
)

// Palette is a theme's colours as a rule has them.
type Palette struct {
	config.LifeColours                 // Cell is for writing on the background
	fills              []config.Colour // by state
}

var (
	lightInk = config.Colour{R: 255, G: 255, B: 255, A: 255}
	darkInk  = config.Colour{A: 255}

	// gollyGrey is the background for which a rule file that names none has chosen its colours.
	gollyGrey = config.Colour{R: 48, G: 48, B: 48, A: 255}
)

// NewPalette gives the states the colours of the rule's file, on its own background, if it has any.
// The marks of a History or Super rule are pale, so that the living cells stand out.
func NewPalette(theme config.LifeColours, rule *life.Rule) *Palette {
	p := &Palette{LifeColours: theme, fills: make([]config.Colour, rule.States())}
	if rule.HasColours() {
		p.Background = gollyGrey
		if own, ok := rule.Colour(0); ok {
			p.Background = config.Colour(own)
		}
		p.Cell = clearerOn(p.Background, lightInk, darkInk)
		p.Grid, p.Areal = over(p.Background, p.Cell, 0.14), over(p.Background, p.Cell, 0.18)
		p.Axes = over(p.Background, p.Cell, 0.5)
	}
	for state := range p.fills {
		own, ok := rule.Colour(uint8(state))
		switch {
		case ok:
			p.fills[state] = config.Colour(own)
		case rule.Living(uint8(state)) || state == 0 || state == life.BoundaryState:
			p.fills[state] = p.LifeColours.State(state)
		default:
			p.fills[state] = over(p.Background, p.LifeColours.State(state), 0.35)
		}
	}
	return p
}

// State returns the colour of the cells in a state.
func (p *Palette) State(state int) config.Colour { return p.fills[state] }

// clearerOn returns whichever of two inks can be read better on a colour.
func clearerOn(ground, first, second config.Colour) config.Colour {
	if wcag.Contrast(first, ground) >= wcag.Contrast(second, ground) {
		return first
	}
	return second
}
