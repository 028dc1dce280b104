package layout

import (
	"math/rand/v2"
	"slices"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/testgames"
	"colony/core/hex"
	"colony/core/split"
)

func start(t *testing.T, settings string) split.Position {
	t.Helper()
	p, err := split.Start(testgames.Rules(t, settings))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func newRNG() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func TestRolloutsLayLegalTilesAndFollowTheHabit(t *testing.T) {
	trailing := Habit{Contact: -2, Reach: 2.5}
	for _, settings := range []string{"", "tile=0,0+1,0+2,0+2,1", "touch=previous players=3"} {
		first, rng, rims := start(t, settings), newRNG(), map[Habit]int{}
		roller := NewRoller(&first)
		for _, habit := range []Habit{Round(), {}, trailing} {
			p, style := first, Always(habit)
			field, err := roller.Finish(&Styles{style, style, style}, rng)
			for hexes := field.Field().Hexes(); len(hexes) > 0 && err == nil; hexes = hexes[split.TileSize:] {
				p, err = p.Play(split.Lay(split.Tile(hexes)))
			}
			if err != nil || p.Hash() != field.Hash() {
				t.Fatalf("%s, %+v: %v in %v", settings, habit, err, field)
			}
			rims[habit] = field.Field().Outer().Len()
		}
		if rims[Round()] >= rims[Habit{}] || rims[Habit{}] >= rims[trailing] {
			t.Errorf("%s: the rims are %v", settings, rims)
		}
	}
}

func TestTheFeaturesOfATile(t *testing.T) {
	// The tile closes the mouth of a C, round the hole at 1,1.
	p := testgames.Parse(t, "players 2 turn 1 left 1 cells -1,1 0,1 1,0 2,0 0,2 1,2 -2,1 -3,1 stacks")
	tile, _ := split.ParseTile("2,1+3,1+2,2+3,2")
	for feature, want := range map[int]float64{Contact: 3, Neck: 0, Holes: 1, Line: 2, Crowding: 3} {
		var h Habit
		h[feature] = 1
		if got := Scores(&p, []split.Move{split.Lay(tile)}, h)[0][0]; got != want {
			t.Errorf("feature %d: got %v, want %v", feature, got, want)
		}
	}
}

func TestThePlannerLaysWhatItsValueRewards(t *testing.T) {
	for _, left := range []string{"1", "2"} {
		p := testgames.Parse(t, "players 2 turn 2 left "+left+" cells 0,0 1,0 0,1 1,1 stacks")
		for _, wanted := range []hex.Hex{{Q: 3}, {Q: -2}, {R: 3}, {Q: -1, R: -1}} {
			value := func(field *split.Position) float64 {
				if field.Field().Has(wanted) {
					return 1
				}
				return 0
			}
			planner := Planner{
				Styles: []Style{Always(Round())}, Rival: func(int, *rand.Rand) Style { return Always(Snug()) },
				Value: []func(*split.Position) float64{value, value},
			}
			move := planner.Rank(&p, p.Moves(), budget.New(t.Context(), 0, 100_000), newRNG())[0]
			if !slices.Contains(move.Tile[:], wanted) {
				t.Errorf("with %s left: got %v, want a tile on %v", left, move, wanted)
			}
		}
	}
}
