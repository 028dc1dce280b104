package plot

import (
	"image/color"

	"colony/app/internal/wcag"
	"colony/core/life"
)

// inksOf returns the colour of each state of a rule: that of its file, darkened until it shows on
// the paper, or else one of stateInks. The marks of a History or Super rule are pale.
func inksOf(rule *life.Rule) []color.RGBA {
	const leastContrast = 1.5
	inks := make([]color.RGBA, rule.States())
	for state := 1; state < len(inks); state++ {
		ink, own := rule.Colour(uint8(state))
		for own && wcag.Contrast(ink, paper) < leastContrast {
			ink = mix(ink, textInk, 1, 10)
		}
		switch {
		case own:
		case state == 1: // its colour is kept for it alone
			ink = stateInks[0]
		default:
			ink = stateInks[1+(state-2)%(len(stateInks)-1)]
		}
		if !rule.Living(uint8(state)) && state != life.BoundaryState {
			ink = mix(paper, ink, 1, 3)
		}
		inks[state] = ink
	}
	return inks
}

// mix goes part of the way from one colour to another.
func mix(from, to color.RGBA, part, whole int) color.RGBA {
	between := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*part/whole) }
	return color.RGBA{between(from.R, to.R), between(from.G, to.G), between(from.B, to.B), 0xff}
}
