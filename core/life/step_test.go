package life

import (
	"context"
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"colony/core/life/internal/tiles"
)

var (
	glider     = draw(".o", "..o", "ooo")
	rPentomino = draw(".oo", "oo", ".o")
	acorn      = draw(".o", "...o", "oo..ooo")
	gosperGun  = draw(
		"........................o", "......................o.o", "............oo......oo............oo",
		"...........o...o....oo............oo", "oo........o.....o...oo", "oo........o...o.oo....o.o",
		"..........o.....o.......o", "...........o...o", "............oo")
)

// soup returns a half-full square whose side is a multiple of 64.
func soup(tb testing.TB, rule *Rule, side int64, options Options) *Universe {
	tb.Helper()
	u, random := New(rule), rand.New(rand.NewPCG(4, 4))
	u.SetOptions(options)
	for i := range side * side / 64 {
		must(tb, u.SetRow(Point{i * 64 % side, i * 64 / side}, random.Uint64(), 1))
	}
	return u
}

func sameCells(tb testing.TB, a, b *Universe) bool {
	tb.Helper()
	aRuns, err := a.Runs()
	must(tb, err)
	bRuns, err := b.Runs()
	must(tb, err)
	return slices.Equal(slices.Collect(aRuns), slices.Collect(bRuns))
}

func TestKnownPopulations(t *testing.T) {
	for _, engine := range engines {
		for _, known := range []struct {
			colony
			generations uint64
			population  int64
		}{{rPentomino, 1103, 116}, {acorn, 5206, 633}, {gosperGun, 3000, 536}} {
			u := known.universe(t, Conway(), Options{Engine: engine})
			must(t, u.Step(t.Context(), known.generations))
			if u.Population().Int64() != known.population {
				t.Errorf("%v: %v cells at generation %v, want %d",
					engine, u.Population(), u.Generation(), known.population)
			}
		}
	}
}

func TestBigNumbersAreExact(t *testing.T) {
	periods := new(big.Int).Exp(big.NewInt(10), big.NewInt(30), nil)
	for _, engine := range []Engine{Hash, Auto} {
		gun := gosperGun.universe(t, Conway(), Options{Engine: engine})
		must(t, gun.StepBig(t.Context(), new(big.Int).Mul(periods, big.NewInt(30))))
		if want := "5000000000000000000000000000036"; gun.Population().String() != want {
			t.Errorf("%v: the gun has %v cells, want %s", engine, gun.Population(), want)
		}
		if _, err := gun.Runs(); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%v: listing the gun's cells gives %v", engine, err)
		}

		ship := glider.universe(t, Conway(), Options{Engine: engine})
		must(t, ship.StepBig(t.Context(), new(big.Int).Mul(periods, big.NewInt(4))))
		if e := ship.Extent(); e.Left.Cmp(periods) != 0 || e.Top.Cmp(periods) != 0 || e.Width.Int64() != 3 {
			t.Errorf("%v: the glider is at %v", engine, e)
		}
		back := new(big.Int).Neg(periods)
		must(t, ship.Move(back, back))
		if !maps.Equal(cellsOf(ship), glider) {
			t.Errorf("%v: the glider came back as %v", engine, cellsOf(ship))
		}
	}
}

func TestRunsThatRepeatAreSkipped(t *testing.T) {
	odd := new(big.Int).Add(powerOfTwo(100), big.NewInt(1))
	blinker := draw("", "ooo").universe(t, Conway(), Options{Engine: Tiles})
	must(t, blinker.StepBig(t.Context(), odd))
	if !maps.Equal(cellsOf(blinker), draw(".o", ".o", ".o")) {
		t.Errorf("the blinker is %v", cellsOf(blinker))
	}

	// A glider goes round this torus in 28 generations, and 2^100 + 1 leaves 17 of them.
	far := glider.universe(t, mustParse(t, "Life:T7"), Options{})
	near := glider.universe(t, mustParse(t, "Life:T7"), Options{})
	must(t, errors.Join(far.StepBig(t.Context(), odd), near.Step(t.Context(), 17)))
	if !sameCells(t, far, near) || far.Generation().Cmp(odd) != 0 {
		t.Errorf("at generation %v the torus has %v, want %v", far.Generation(), cellsOf(far), cellsOf(near))
	}
}

func TestTilesFollowTheCells(t *testing.T) {
	u := glider.universe(t, Conway(), Options{Engine: Tiles})
	must(t, u.Set(Point{1e9, -1e9}, 1))
	must(t, u.Step(t.Context(), 40_000))
	if bounds, _ := u.Bounds(); bounds != (Rect{Point{10_000, 10_000}, Point{10_003, 10_003}}) {
		t.Errorf("the glider is at %v", bounds)
	}
	if n := u.cells.BlockCount(); n > 32 {
		t.Errorf("it has left %v tiles behind", n)
	}
}

func TestThreadsChangeNothing(t *testing.T) {
	one, many := soup(t, Conway(), 1280, Options{Engine: Tiles, Threads: 1}), soup(t, Conway(), 1280, Options{})
	must(t, one.Step(t.Context(), 70))
	many.cells.(tileEngine).Run(70, 0, tiles.Limits{Work: 1 << 40, Bytes: 1 << 40, Threads: 3})
	if !sameCells(t, one, many) {
		t.Error("three threads give other cells than one")
	}
}

func TestHashLifeKeepsWithinItsMemory(t *testing.T) {
	const limit = 400_000
	want := soup(t, Conway(), 128, Options{Engine: Tiles})
	free := soup(t, Conway(), 128, Options{Engine: Hash})
	capped := soup(t, Conway(), 128, Options{Engine: Hash, MaxBytes: limit})
	for _, u := range []*Universe{want, free, capped} {
		must(t, u.Step(t.Context(), 3000))
	}
	if !sameCells(t, capped, want) || capped.Bytes() > limit || free.Bytes() < 2*limit {
		t.Errorf("%v cells in %d bytes, want %v; without a cap it takes %d",
			capped.Population(), capped.Bytes(), want.Population(), free.Bytes())
	}
}

func TestRunningOutOfMemoryLeavesTheUniverseWhole(t *testing.T) {
	for _, engine := range engines {
		u := soup(t, mustParse(t, "B2/S"), 128, Options{Engine: engine, MaxBytes: 200_000})
		if err := u.Step(t.Context(), 1<<20); !errors.Is(err, ErrMemory) {
			t.Fatalf("%v: got %v", engine, err)
		}
		want := soup(t, u.Rule(), 128, Options{Engine: Tiles})
		must(t, want.StepBig(t.Context(), u.Generation()))
		if !sameCells(t, u, want) {
			t.Errorf("%v: the cells are not those of generation %v", engine, u.Generation())
		}
	}
}

func TestACancelledStepCanBeResumed(t *testing.T) {
	const generations = 1024
	want := soup(t, HexFloor(), 256, Options{Engine: Tiles})
	must(t, want.Step(t.Context(), generations))
	for _, engine := range engines {
		ctx, cancel := context.WithCancel(t.Context())
		u := soup(t, HexFloor(), 256, Options{Engine: engine, Progress: func(*big.Int) { cancel() }})
		if err := u.Step(ctx, generations); !errors.Is(err, context.Canceled) {
			t.Fatalf("%v: got %v at generation %v", engine, err, u.Generation())
		}
		must(t, u.Step(t.Context(), generations-u.Generation().Uint64()))
		if !sameCells(t, u, want) {
			t.Errorf("%v: %v cells, want %v", engine, u.Population(), want.Population())
		}
	}
}

func TestAutoSwitchesWhenItIsWrong(t *testing.T) {
	gun := gosperGun.universe(t, Conway(), Options{})
	must(t, gun.Step(t.Context(), 1e9))
	if gun.Engine() != Hash {
		t.Error("a gun was left on tiles")
	}
	chaos := soup(t, HexFloor(), 256, Options{})
	chaos.toHash()
	must(t, chaos.Step(t.Context(), 1000))
	if chaos.Engine() != Tiles {
		t.Error("chaos was left on HashLife")
	}
}

func BenchmarkSoup(b *testing.B) {
	start := soup(b, Conway(), 2048, Options{Engine: Tiles, Threads: 1})
	for b.Loop() {
		must(b, start.Clone().Step(b.Context(), 1000))
	}
}
