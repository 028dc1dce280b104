package layout

import (
	"math/rand/v2"
	"testing"

	"colony/ai/internal/budget"
	"colony/ai/internal/search"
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

func TestSketchedFieldsAreLegalAndFollowTheHabit(t *testing.T) {
	trailing := Habit{Contact: -2, Reach: 2.5}
	rng, rims := rand.New(rand.NewPCG(1, 1)), map[Habit]int{}
	for _, habit := range []Habit{Round(), {}, trailing} {
		p := start(t, "tile=0,0+1,0+2,0+2,1")
		field, err := Finish(&p, Habits{habit, habit}, rng)
		for hexes := field.Field().Hexes(); len(hexes) > 0 && err == nil; hexes = hexes[split.TileSize:] {
			p, err = p.Play(split.Lay(split.Tile(hexes)))
		}
		if err != nil || p.Hash() != field.Hash() {
			t.Fatalf("%+v: %v in %v", habit, err, field)
		}
		rims[habit] = field.Field().Outer().Len()
	}
	if rims[Round()] >= rims[Habit{}] || rims[Habit{}] >= rims[trailing] {
		t.Errorf("the rims are %v", rims)
	}
}

func TestThePlannerLaysWhatItsJudgeRewards(t *testing.T) {
	p := testgames.Parse(t, "players 2 turn 2 left 1 cells 0,0 1,0 0,1 1,1 stacks")
	for _, wanted := range []hex.Hex{{Q: 3}, {Q: -2}, {R: 3}, {Q: -1, R: -1}} {
		judge := func(p *split.Position, _ int) (float64, error) {
			if p.Field().Has(wanted) {
				return 1, nil
			}
			return 0, nil
		}
		planner := Planner{ThreadPool: search.ThreadPool{search.New(search.Style{Evaluate: judge}, search.NewTransTable(1<<10))}}
		move := planner.Plan(&p, p.Moves(), budget.New(t.Context(), 0, 1e6), rand.New(rand.NewPCG(1, 1)))
		if next, err := p.Play(move); err != nil || !next.Field().Has(wanted) {
			t.Errorf("got %v, %v, want a tile on %v", move, err, wanted)
		}
	}
}
