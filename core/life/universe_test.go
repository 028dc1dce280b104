package life

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// eachField runs a test on random cells of several states, as each engine holds them.
func eachField(t *testing.T, test func(t *testing.T, u *Universe, want colony)) {
	t.Helper()
	random := rand.New(rand.NewPCG(5, 5))
	for _, engine := range []Engine{Tiles, Hash} {
		for _, text := range []string{"B3/S23", "345/2/6"} {
			rule := mustParse(t, text)
			want := randomColony(random, rule, Rect{Point{-150, -70}, Point{90, 40}}, 2000)
			want[Point{-1e12, 5e11}] = 1
			t.Run(engine.String()+" "+text, func(t *testing.T) {
				test(t, want.universe(t, rule, Options{Engine: engine}), want)
			})
		}
	}
}

func TestReadingCells(t *testing.T) {
	eachField(t, func(t *testing.T, u *Universe, want colony) {
		t.Helper()
		area, within, bounds := Rect{Point{-77, -3}, Point{65, 20}}, colony{}, Rect{}
		for cell, state := range want {
			bounds = bounds.Union(Rect{cell, cell.Add(Point{1, 1})})
			if area.Contains(cell) {
				within[cell] = state
			}
			if u.Get(cell) != state {
				t.Fatalf("cell %v is %d, want %d", cell, u.Get(cell), state)
			}
		}
		if got, exact := u.Bounds(); got != bounds || !exact {
			t.Errorf("bounds %v, want %v", got, bounds)
		}
		if got := colony(maps.Collect(u.Cells(area))); !maps.Equal(got, within) {
			t.Errorf("%d cells in the area, want %d", len(got), len(within))
		}
	})
}

func TestRender(t *testing.T) {
	eachField(t, func(t *testing.T, u *Universe, cells colony) {
		t.Helper()
		for _, shift := range []int{0, 1, 2, 3, 4, 5, 6, 7, 9, 35, 41, 70} {
			view := View{Corner: Point{-37, -11}, Width: 50, Height: 30, Shift: shift}
			want := make([]uint8, 50*30)
			for cell, state := range cells {
				if x, y := cell.X>>shift+37, cell.Y>>shift+11; x >= 0 && x < 50 && y >= 0 && y < 30 {
					want[y*50+x] = state
					if shift > 0 {
						want[y*50+x] = 1
					}
				}
			}
			if !slices.Equal(u.Render(view, nil), want) {
				t.Errorf("the picture is wrong at shift %d", shift)
			}
		}
	})
}

func TestSnapshots(t *testing.T) {
	eachField(t, func(t *testing.T, u *Universe, want colony) {
		t.Helper()
		snapshot := u.Clone()
		must(t, u.Step(t.Context(), 5))
		later := u.Clone()
		u.Restore(snapshot)
		if !maps.Equal(cellsOf(u), want) || u.Generation().Sign() != 0 {
			t.Fatal("the snapshot was not restored")
		}
		must(t, u.Step(t.Context(), 5))
		if !sameCells(t, u, later) || !maps.Equal(cellsOf(snapshot), want) {
			t.Error("the universe and its snapshots are not independent")
		}
	})
}

func TestMoveAndQuadtree(t *testing.T) {
	eachField(t, func(t *testing.T, u *Universe, cells colony) {
		t.Helper()
		must(t, u.Move(big.NewInt(-12345), big.NewInt(7)))
		squares, err := u.Quadtree()
		must(t, err)
		back, err := FromQuadtree(u.Rule(), squares)
		must(t, err)
		want := colony{}
		for cell, state := range cells {
			want[cell.Add(Point{-12345, 7})] = state
		}
		if !maps.Equal(cellsOf(u), want) || !maps.Equal(cellsOf(back), want) {
			t.Error("the cells are not where they were moved to")
		}
	})
}

func TestSetRule(t *testing.T) {
	eachField(t, func(t *testing.T, u *Universe, want colony) {
		t.Helper()
		if err := u.SetRule(mustParse(t, "Life:T500")); err == nil || !maps.Equal(cellsOf(u), want) {
			t.Errorf("a grid that is too small gives %v", err)
		}
		must(t, u.SetRule(mustParse(t, "/2/3")))
		maps.DeleteFunc(want, func(_ Point, state uint8) bool { return state > 2 })
		if !maps.Equal(cellsOf(u), want) {
			t.Error("the cells have changed")
		}
	})
}

func TestCellsThatCannotBeSet(t *testing.T) {
	u := New(mustParse(t, "Life:P8,0"))
	for _, err := range []error{
		u.Set(Point{4, 0}, 1), u.Set(Point{0, Reach}, 1), u.Set(Point{}, 2), u.SetRow(Point{}, 0b10001, 1),
	} {
		if err == nil || u.Population().Sign() != 0 {
			t.Errorf("got %v and %v cells", err, u.Population())
		}
	}
	u.SetOptions(Options{MaxBytes: 1})
	if err := u.Set(Point{}, 1); !errors.Is(err, ErrMemory) {
		t.Errorf("without memory: %v", err)
	}
}

func TestNextForetellsTheStep(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, family := range slices.Sorted(maps.Keys(ruleFamilies)) {
		for range 6 {
			rule, err := ruleFamilies[family](random).OnGrid("T6,5")
			must(t, err)
			area, _ := rule.Grid()
			u := randomColony(random, rule, area, 15).universe(t, rule, Options{})
			for range 2 {
				before := u.Clone()
				must(t, u.Step(t.Context(), 1))
				for i := range int64(30) {
					if cell := area.Min.Add(Point{i % 6, i / 6}); before.Next(cell) != u.Get(cell) {
						t.Fatalf("%v, cell %v: foretold %d, got %d", rule, cell, before.Next(cell), u.Get(cell))
					}
				}
			}
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, engine := range []Engine{Tiles, Hash} {
		u := soup(b, Conway(), 4096, Options{Engine: engine})
		must(b, u.Step(b.Context(), 1))
		for _, shift := range []int{0, 1, 2, 4} {
			b.Run(fmt.Sprint(engine, " shift ", shift), func(b *testing.B) {
				var pixels []uint8
				for b.Loop() {
					pixels = u.Render(View{Width: 1280, Height: 800, Shift: shift}, pixels)
				}
			})
		}
	}
}
