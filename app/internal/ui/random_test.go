package ui

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/game/board"
	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
)

// TestRandomTaps lets a toddler loose on each screen. It finds panics, hangs and, with -race, races.
// The taps are seeded; what the background work has finished by each tap is not.
func TestRandomTaps(t *testing.T) {
	const steps = 150
	for seed, start := range screens {
		t.Run(start.name, func(t *testing.T) {
			w := started(t, sizes[seed%len(sizes)])
			w.Browser = &uitest.Browser{} // a random tap must not write over a real file
			child := toddler{w, rand.New(rand.NewPCG(uint64(seed), 0))}
			for step := range steps {
				if step%50 == 0 {
					w.Home()
					start.visit(w)
				}
				child.act()
				w.Settle()
			}
			w.Until("the back key has led home", func() bool {
				w.Back()
				_, atHome := w.Top().(*home)
				return atHome
			})
		})
	}
}

type toddler struct {
	*uitest.Window
	random *rand.Rand
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (c toddler) act() {
	screen := c.Shell.Window.Canvas()
	somewhere := fyne.NewPos(c.random.Float32()*screen.Size().Width, c.random.Float32()*screen.Size().Height)
	switch n := c.random.IntN(100); {
	case n < 35:
		c.tapButton()
	case n < 50:
		c.tapOption()
	case n < 65:
		test.TapCanvas(screen, somewhere)
	case n < 72:
		test.Drag(screen, somewhere, c.random.Float32()*200-100, c.random.Float32()*200-100)
	case n < 75:
		test.Scroll(screen, somewhere, 0, c.random.Float32()*60-30)
	case n < 78:
		test.MoveMouse(screen, somewhere)
	case n < 95:
		c.pressKey()
	case n < 97:
		c.Shell.Window.Resize(oneOf(c.random, sizes))
	case n < 99:
		c.SetPaused(true)
		c.SetPaused(false)
	default:
		c.Back()
	}
}

func (c toddler) tapButton() {
	// The back button is left to chance, or the toddler would seldom get far.
	buttons := slices.DeleteFunc(uitest.All[*kit.Button](c.Window), func(b *kit.Button) bool {
		return b.Icon == kit.IconBack
	})
	if len(buttons) > 0 {
		test.Tap(oneOf(c.random, buttons))
	}
}

func (c toddler) tapOption() {
	for _, b := range uitest.All[*board.Board](c.Window) {
		if options := b.Scene().Options; len(options) > 0 {
			test.TapAt(b, b.Centre(oneOf(c.random, options)))
		}
	}
}

func (c toddler) pressKey() {
	keys := []string{"Return", "Return", "Return", "?"}
	for _, command := range c.Top().Commands() {
		keys = append(keys, command.Keys...)
	}
	c.Press(oneOf(c.random, keys))
}
