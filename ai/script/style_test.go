package script

import (
	"testing"

	"colony/ai/player"
	"colony/core/split"
)

// style is what an onlooker would see of the first seat in the middle of a game, on average.
type style struct{ contacts, herd float64 }

func styleOf(t *testing.T, settings player.Settings) (s style) {
	t.Helper()
	const games, middle = 6, 16
	for seed := range uint64(games) {
		game, err := playOut(t, dealt(t, split.Standard(), seed+1), settings, plain())
		if err != nil {
			t.Fatal(err)
		}
		p := game[middle]
		s.contacts += float64(p.Field().Around(p.Owned(1)).And(p.Owned(0)).Len()) / games
		s.herd += float64(p.Herd(0)) / games
	}
	return s
}

func TestPersonalitiesPlayVisiblyDifferently(t *testing.T) {
	of := func(name string) style { return styleOf(t, apply(t, builtIn(t, name), plain())) }
	native, hunter, hermit, shepherd := styleOf(t, plain()), of("hunter"), of("hermit"), of("shepherd")
	t.Logf("native %.1f, hunter %.1f, hermit %.1f, shepherd %.1f", native, hunter, hermit, shepherd)
	if hunter.contacts <= native.contacts || hermit.contacts >= native.contacts ||
		hunter.contacts < hermit.contacts+2 ||
		shepherd.herd < native.herd+1.5 {
		t.Error("a personality plays much like the native player")
	}
}

// Here fewer hexes win, so every habit of the plain game leads astray.
func TestTheComputerPlaysToWinUnderAVariant(t *testing.T) {
	rules, err := split.Classic().With("tiles=2 stack=5")
	if err != nil {
		t.Fatal(err)
	}
	if rules.Variant, err = compile(t, "function score(p, seat) return -p:held(seat) end").Variant(); err != nil {
		t.Fatal(err)
	}
	random := apply(t, "function choose(_, moves) return moves[math.random(#moves)] end", plain())
	solver := plain()
	solver.Level.Solves = true
	lead := 0
	for seed := range uint64(6) {
		game, err := playOut(t, dealt(t, rules, seed+1), solver, random)
		if err != nil {
			t.Fatal(err)
		}
		lead += game[len(game)-1].Standing(0).Lead
	}
	if lead < 3 {
		t.Errorf("it leads a random player by %d points in six games", lead)
	}
}
