package analysis

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"colony/ai/player"
	"colony/core/split"
)

func analyst(tb testing.TB) *player.Player {
	tb.Helper()
	settings := player.DefaultSettings()
	settings.Threads, settings.HashMB, settings.Seed = 1, 2, 1
	pl, err := player.New(settings)
	if err != nil {
		tb.Fatal(err)
	}
	return pl
}

func startOf(tb testing.TB, settings string) split.Position {
	tb.Helper()
	rules, err := split.Standard().With(settings)
	if err != nil {
		tb.Fatal(err)
	}
	p, _ := split.Start(rules) // With has checked the rules
	return p
}

// dealtPosition returns a dealt field after so many random moves.
func dealtPosition(tb testing.TB, settings string, seed uint64, moves int) split.Position {
	tb.Helper()
	p, rng := startOf(tb, settings), rand.New(rand.NewPCG(seed, 1))
	tiles, err := player.RandomField(p, seed)
	for i := 0; err == nil && i < len(tiles); i++ {
		p, err = p.Play(tiles[i])
	}
	if err != nil {
		tb.Fatal(err)
	}
	for ; moves > 0 && !p.Over(); moves-- {
		steps := p.AppendSteps(nil)
		p.Advance(steps[rng.IntN(len(steps))])
	}
	return p
}

func studied(t *testing.T, p split.Position, q Query) Analysis {
	t.Helper()
	a, err := Study(t.Context(), analyst(t), p, q)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// minimax returns a seat's standing under best play after some moves, by looking at every game.
func minimax(p split.Position, seat int, moves ...split.Move) (best split.Standing) {
	for _, m := range moves {
		p.Advance(p.StepOf(m))
	}
	if p.Over() {
		return p.Standing(seat)
	}
	for i, m := range p.Moves() {
		if s := minimax(p, seat, m); i == 0 || (s.Lead+s.Result > best.Lead+best.Result) == (p.Turn() == seat) {
			best = s
		}
	}
	return best
}

func TestEveryProvenClaimAgreesWithMinimax(t *testing.T) {
	traps := 0
	for seed := range uint64(80) {
		p := dealtPosition(t, []string{"tiles=2 stack=6", "tiles=2 stack=6 tiebreak=herd"}[seed%2], seed, 5)
		if p.Over() {
			continue
		}
		seat, played := p.Turn(), p.Moves()[0]
		best := minimax(p, seat)
		a := studied(t, p, Query{
			Limits: player.Limits{Nodes: 200_000}, Lines: 3, BySlide: true, Trap: true, Played: &played,
		})
		for i, r := range a.Best {
			want := minimax(p, seat, r.Move)
			if !r.Exact || int(r.Score) != want.Lead || r.WDL[1-want.Result] != 1 || i == 0 && want != best ||
				minimax(p, seat, r.Line...) != want {
				t.Fatalf("%v: line %d is %+v, want %+v", p, i, r, want)
			}
			for _, m := range p.Moves() {
				if m.From == r.Move.From && m.To == r.Move.To &&
					slices.Contains(r.Sizes, m.Pieces) != (minimax(p, seat, m).Result == want.Result) {
					t.Fatalf("%v: the sizes %v are wrong about %v", p, r.Sizes, m)
				}
			}
		}
		if got := minimax(p, seat, played); a.Lost() != max(best.Lead-got.Lead, min(1, best.Result-got.Result)) {
			t.Fatalf("%v: %v lost %d, but gives %+v for %+v", p, played, a.Lost(), got, best)
		}
		if trap := a.Trap; trap != nil && trap.Proven {
			traps++
			if minimax(p, seat, trap.Move).Result != best.Result ||
				minimax(p, seat, trap.Move, trap.Reply).Result != 1 {
				t.Fatalf("%v: %+v is no trap", p, trap)
			}
		}
	}
	if traps == 0 {
		t.Error("no trap was found")
	}
}

func TestEstimatesRankDifferentMovesInEveryPhase(t *testing.T) {
	oneTile := startOf(t, "tiles=1")
	oneTile, _ = oneTile.Play(oneTile.Moves()[0])
	for _, p := range []split.Position{
		startOf(t, "tiles=2"), oneTile, dealtPosition(t, "", 1, 0), dealtPosition(t, "", 1, 4),
		dealtPosition(t, "players=3", 1, 5),
	} {
		q := Query{Limits: player.Limits{Nodes: 10_000}, Lines: 3, BySlide: true}
		a, slides := studied(t, p, q), map[split.Move]bool{}
		for i, r := range a.Best {
			slide := r.Move
			slide.Pieces = 0
			slides[slide] = true
			if math.Abs(r.WDL[0]+r.WDL[1]+r.WDL[2]-1) > 1e-9 || slices.Min(r.WDL[:]) <= 0 ||
				r.Prospect > a.Best[max(i-1, 0)].Prospect ||
				slices.Contains(r.Sizes, r.Move.Pieces) != (p.Phase() == split.Splitting) {
				t.Errorf("%v: line %d is %+v", p, i, r)
			}
		}
		q.Played = &p.Moves()[1]
		if again := studied(t, p, q); len(slides) != 3 || again.Played == nil || again.Best[0].Move != a.Best[0].Move {
			t.Errorf("%v gives %+v, and with a move to compare %+v", p, a, again)
		}
	}
}

func TestTurnsOfTheFirstTileAreEven(t *testing.T) {
	p := startOf(t, "tiles=4")
	a := studied(t, p, Query{Limits: player.Limits{Nodes: 20_000}, Lines: 3, Played: &p.Moves()[1]})
	a.Played.Score -= 2
	if !a.Even || a.Lost() > 0 { // near a sure result, noise makes a gap of whole hexes
		t.Errorf("the same field turned round is said to differ: %+v", a)
	}
}

func TestADifferenceInsideTheNoiseLosesNothing(t *testing.T) {
	for _, c := range []struct {
		best, played float64
		want         int
	}{{0.3, -0.3, 0}, {0.1, -1, 1}, {8, 6.5, 0}, {8, 3, 5}, {0, 2, 0}} {
		if a := (Analysis{Best: []player.Report{{Score: c.best}},
			Played: &player.Report{Score: c.played}}); a.Lost() != c.want {
			t.Errorf("%+v: lost %d", c, a.Lost())
		}
	}
}
