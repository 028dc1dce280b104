package view

import "colony/core/life"

// Miniature is a pattern to be shown whole, in a small picture whose size is not yet known.
type Miniature struct {
	Universe *life.Universe // it must not change any more
	Region   Region
}

// Scene returns the miniature in a picture of the given size.
func (m *Miniature) Scene(width, height int) *Scene {
	const points = 60 // about how large such a picture looks
	width, height = max(width, 1), max(height, 1)
	side := float64(min(width, height))
	camera := NewCamera(width, height, max(side/points, 1), m.Region.hex)
	return NewScene(camera.Fitted(m.Region, 0.9, side/5), m.Universe)
}
