// Package plot draws generations of Life as PNG, SVG or animated GIF: on a dotted grid with axes,
// with true hexagons for rules on hexes.
package plot

import (
	"context"
	"fmt"
	"image/color"
	"math/big"

	"colony/core/life"
)

// The most generations that one picture can show.
const (
	MaxPanels = 100  // side by side
	MaxFrames = 1000 // in an animation
)

// Options say which generations to draw. They count from the universe's present one.
type Options struct {
	From  uint64 // the first
	Count int    // how many; 0 means 1
	Every uint64 // the step between them; 0 means 1
	YUp   bool   // label the axis as if y counted upward

	// FromOne numbers the generations as some courses do: they call the start generation 1.
	FromOne bool
}

// number returns what a picture of a universe is called.
func (o Options) number(present *life.Universe, picture int) *big.Int {
	start := present.Generation()
	if o.FromOne {
		start.Add(start, big.NewInt(1))
	}
	n := new(big.Int).SetUint64(max(o.Every, 1))
	n.Mul(n, big.NewInt(int64(picture)))
	return n.Add(n.Add(n, start), new(big.Int).SetUint64(o.From))
}

// scene is the generations to draw, and the view that holds them all.
type scene struct {
	present, first *life.Universe
	inks           []color.RGBA // by state
	Options
	view
}

// newScene runs through the generations once to find how much room they need. A panel is at most
// side pixels across.
func newScene(ctx context.Context, u *life.Universe, options Options, most int, side float64) (*scene, error) {
	options.Count, options.Every = max(options.Count, 1), max(options.Every, 1)
	if options.Count > most {
		return nil, fmt.Errorf("this kind of picture can show at most %d generations, not %d", most, options.Count)
	}
	s := &scene{present: u, first: u.Clone(), inks: inksOf(u.Rule()), Options: options}
	if err := s.first.Step(ctx, options.From); err != nil {
		return nil, err
	}
	var all life.Rect
	err := s.each(ctx, func(_ int, u *life.Universe) error {
		bounds, exact := u.Bounds()
		all = all.Union(bounds)
		if !exact {
			return fmt.Errorf("generation %v reaches beyond ±2^60, too far to draw", u.Generation())
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.view = newView(all, u.Rule().Neighbourhood() == life.Hexagonal, side)
	if s.hexes {
		err = s.each(ctx, func(_ int, u *life.Universe) error {
			s.widen(u)
			return nil
		})
	}
	s.fit(side)
	return s, err
}

// each visits the generations in turn.
func (s *scene) each(ctx context.Context, visit func(i int, u *life.Universe) error) error {
	u := s.first.Clone()
	for i := range s.Count {
		if i > 0 {
			if err := u.Step(ctx, s.Every); err != nil {
				return err
			}
		}
		if err := visit(i, u); err != nil {
			return err
		}
	}
	return nil
}

const panelsPerRow = 5

// newSheet returns a scene for panels side by side. The more there are, the smaller each is.
func newSheet(ctx context.Context, u *life.Universe, options Options) (*scene, error) {
	side := 360.0
	if options.Count <= 1 {
		side = 900
	}
	return newScene(ctx, u, options, MaxPanels, side)
}

// sheetSize returns the size in pixels of all the panels together.
func (s *scene) sheetSize() (width, height int) {
	panel := s.panelSize()
	return min(s.Count, panelsPerRow) * int(panel.x), (s.Count + panelsPerRow - 1) / panelsPerRow * int(panel.y)
}

func (s *scene) drawSheet(ctx context.Context, c canvas) error {
	panel := s.panelSize()
	return s.each(ctx, func(i int, u *life.Universe) error {
		s.drawPanel(c, point{float64(i%panelsPerRow) * panel.x, float64(i/panelsPerRow) * panel.y}, i, u)
		return nil
	})
}

// brief writes a number in full if it is short, and otherwise as 1.23e+45.
func brief(n *big.Int) string {
	if text := n.String(); len(text) <= 12 {
		return text
	}
	return new(big.Float).SetInt(n).Text('e', 2)
}
