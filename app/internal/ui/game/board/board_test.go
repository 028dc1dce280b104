package board

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"colony/app/internal/ui/kit"
	"colony/app/internal/ui/uitest"
	"colony/core/hex"
	"colony/core/split"
)

// played returns the position after some random moves.
func played(t *testing.T, seed uint64, players, moves int) split.Position {
	t.Helper()
	rules := split.Standard()
	rules.Players = players
	p, err := split.Start(rules)
	for random := rand.New(rand.NewPCG(seed, 0)); err == nil && moves > 0 && !p.Over(); moves-- {
		legal := p.Moves()
		p, err = p.Play(legal[random.IntN(len(legal))])
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryHexIsInViewAndAnswersToItsTap(t *testing.T) {
	uitest.New(t, uitest.Phone)
	for seed := range uint64(12) {
		for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape, uitest.Desktop} {
			position := played(t, seed, 2+int(seed%3), 3+4*int(seed))
			b := New()
			var tapped hex.Hex
			b.OnTapped = func(h hex.Hex) { tapped = h }
			b.Resize(size)
			b.Draw(Scene{Position: position})
			radius := float32(b.view().radius)
			for _, h := range position.Field().Hexes() {
				middle := b.Centre(h)
				if middle.X < radius || middle.Y < radius || middle.X > size.Width-radius ||
					middle.Y > size.Height-radius {
					t.Fatalf("seed %d: %v is drawn at %v in %v", seed, h, middle, size)
				}
				test.TapAt(b, middle.AddXY(radius*0.6, -radius*0.5))
				if tapped != h {
					t.Fatalf("seed %d: a tap on %v gave %v", seed, h, tapped)
				}
			}
		}
	}
}

func TestANearMissFindsTheOption(t *testing.T) {
	uitest.New(t, uitest.Phone)
	position := played(t, 1, 4, 32)
	option := position.Field().Hexes()[0]
	b := New()
	var tapped hex.Hex
	b.OnTapped = func(h hex.Hex) { tapped = h }
	b.Resize(fyne.NewSquareSize(250))
	b.Draw(Scene{Position: position, Options: []hex.Hex{option}})
	test.TapAt(b, b.Centre(option).AddXY(20, 0))
	if !b.Cramped() || tapped != option {
		t.Errorf("cramped is %v, and the tap gave %v for %v", b.Cramped(), tapped, option)
	}
}

func TestAPinchKeepsTheHexBetweenTheFingers(t *testing.T) {
	uitest.New(t, uitest.Phone)
	position, b, changes := played(t, 1, 2, 12), New(), 0
	b.OnZoomed = func() { changes++ }
	b.Resize(uitest.Phone)
	b.Draw(Scene{Position: position})
	held := position.Field().Hexes()[0]
	whole, to := b.Centre(held), fyne.NewPos(100, 200)
	near := func(want fyne.Position) bool { return (pointOf(b.Centre(held)) - pointOf(want)).length() < 0.1 }
	b.Pinched(kit.Pinch{From: whole, To: to, Scale: 2})
	if !b.Zoomed() || !near(to) {
		t.Errorf("the hex is at %v, want %v", b.Centre(held), to)
	}
	b.Pinched(kit.Pinch{From: to, To: to, Scale: 0.1})
	if b.Zoomed() || !near(whole) || changes != 2 {
		t.Errorf("after %d changes the hex is at %v, want %v", changes, b.Centre(held), whole)
	}
}

func TestEveryTileThatCanBeSuggestedIsInView(t *testing.T) {
	uitest.New(t, uitest.Phone)
	for laid := range 16 {
		for _, size := range []fyne.Size{uitest.Phone, uitest.Landscape} {
			position, b := played(t, uint64(laid), 2, laid), New()
			b.Resize(size)
			b.Draw(Scene{Position: position})
			radius := float32(b.view().radius) * 0.86 // to the middle of a side
			for _, move := range position.Moves() {
				for _, h := range move.Tile {
					if at := b.Centre(h); min(at.X, at.Y, size.Width-at.X, size.Height-at.Y) < radius {
						t.Fatalf("after %d tiles, %v is drawn at %v in %v", laid, h, at, size)
					}
				}
			}
		}
	}
}
