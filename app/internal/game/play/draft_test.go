package play

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"colony/core/hex"
	"colony/core/split"
)

// enter makes a move in a draft with nothing but picks and turns, and reports whether it could.
func enter(d *Draft, move split.Move) bool {
	switch move.Phase {
	case split.Building:
		for range hex.Directions {
			d.Adjust(1)
			if shapeOf(d.Move().Tile) == shapeOf(move.Tile) {
				break
			}
		}
		for _, h := range move.Tile {
			d.Aim(h)
			if *d.Move() == move {
				return true
			}
		}
		return false
	case split.Splitting:
		_, _ = d.Pick(move.From) // the result shows below
	}
	_, _ = d.Pick(move.To)
	d.SetPieces(move.Pieces)
	return d.Ready() && *d.Move() == move
}

func TestEveryLegalMoveCanBeTappedIn(t *testing.T) {
	for seed, settings := range []string{
		"tiles=4", "tiles=3 slide=any players=3", "tiles=3 touch=previous", "tiles=3 tile=0,0+1,0+2,0+3,0",
	} {
		game, random := newGame(t, settings+" stack=6"), rand.New(rand.NewPCG(uint64(seed), 0))
		for playAtRandom(t, game, random, 1); !game.Position().Over(); playAtRandom(t, game, random, 1) {
			for _, move := range game.Position().Moves() {
				if !enter(NewDraft(game.Position()), move) {
					t.Fatalf("no taps make %s in %s", move, game.Position())
				}
			}
		}
	}
}

func TestASplitWaitsForASecondTap(t *testing.T) {
	d := NewDraft(onTwoTiles(t, "", "@0,0", "@3,1").Position())
	for _, tap := range []struct {
		at        hex.Hex
		confirmed bool
		err       error
	}{
		{hex.Hex{Q: 3, R: 1}, false, split.ErrNotYours},
		{hex.Hex{}, false, nil},
		{hex.Hex{Q: 2}, false, split.ErrPath},
		{hex.Hex{Q: 3}, false, nil},
		{hex.Hex{Q: 3}, true, nil},
	} {
		if confirmed, err := d.Pick(tap.at); confirmed != tap.confirmed || !errors.Is(err, tap.err) {
			t.Fatalf("a tap on %v gave %v, %v", tap.at, confirmed, err)
		}
	}
	for step, want := range map[int]int{99: 15, -99: 1} {
		d.Adjust(step)
		if d.Move().Pieces != want {
			t.Errorf("adjusted by %d, it sends %d", step, d.Move().Pieces)
		}
	}
}

func TestSlidingAndTurningReachEveryTile(t *testing.T) {
	game := newGame(t, "")
	playAtRandom(t, game, rand.New(rand.NewPCG(3, 3)), 7)
	d, missing := NewDraft(game.Position()), game.Position().Moves()
	for range 3 {
		for range len(d.legal) {
			d.Slide(1)
			missing = slices.DeleteFunc(missing, func(m split.Move) bool { return m == *d.Move() })
		}
		d.Adjust(1)
	}
	if len(missing) > 0 {
		t.Errorf("never reached %v", missing)
	}
}
