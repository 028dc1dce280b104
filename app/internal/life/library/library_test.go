package library

import (
	"maps"
	"slices"
	"testing"

	"colony/app/internal/text/i18n"
	"colony/core/life"
)

func step(t *testing.T, u *life.Universe, generations int) (population int64) {
	t.Helper()
	if err := u.Step(t.Context(), uint64(generations)); err != nil {
		t.Fatal(err)
	}
	return u.Population().Int64()
}

func cellsOf(u *life.Universe) map[life.Point]uint8 { return maps.Collect(u.Cells(life.Everywhere())) }

func TestEveryEntryDoesWhatItSays(t *testing.T) {
	checks := map[Kind]func(*testing.T, Entry, *life.Universe){
		StillLife: checkCycle, Oscillator: checkCycle, Spaceship: checkCycle, Vanishing: checkCycle,
		Gun: checkGun, Methuselah: checkMethuselah, Replicator: checkReplicator, Growing: checkGrowth,
	}
	for _, e := range Search("", false) {
		t.Run(e.Name, func(t *testing.T) {
			u := e.Pattern().Universe
			if hex := u.Rule().Neighbourhood() == life.Hexagonal; hex != slices.Contains(hexes, e) {
				t.Errorf("%v is in the wrong list", u.Rule())
			}
			checks[e.Kind](t, e, u)
		})
	}
}

func checkCycle(t *testing.T, e Entry, u *life.Universe) {
	t.Helper()
	want := map[Kind]life.Identity{
		StillLife:  {Kind: life.StillLife, Period: 1},
		Oscillator: {Kind: life.Oscillator, Period: e.Generations},
		Spaceship:  {Kind: life.Spaceship, Period: e.Generations},
		Vanishing:  {Kind: life.Dies, After: e.Generations},
	}[e.Kind]
	got, err := life.Identify(t.Context(), u, 1000)
	if err != nil || got.Kind != want.Kind || got.Period != want.Period || got.After != want.After {
		t.Errorf("it is %+v (%v), want %+v", got, err, want)
	}
}

func checkGun(t *testing.T, e Entry, u *life.Universe) {
	t.Helper()
	const glider = 5
	before := step(t, u, e.Generations)
	for shot := range 5 {
		after := step(t, u, e.Generations)
		if after != before+glider {
			t.Errorf("shot %d takes the population from %d to %d", shot, before, after)
		}
		before = after
	}
}

// The ash of these has a population of period 2, and the stated generation is the first that keeps to it.
func checkMethuselah(t *testing.T, e Entry, u *life.Universe) {
	t.Helper()
	counts := []int64{step(t, u, e.Generations-1)}
	for range 100 {
		counts = append(counts, step(t, u, 1))
	}
	if counts[0] == counts[2] || !slices.Equal(counts[1:99], counts[3:]) {
		t.Errorf("from the generation before, the populations are %v", counts)
	}
}

func checkReplicator(t *testing.T, e Entry, u *life.Universe) {
	t.Helper()
	original := slices.SortedFunc(maps.Keys(cellsOf(u)), life.Point.Compare)
	step(t, u, e.Generations)
	left, copies := cellsOf(u), 0
	for ; len(left) > 0; copies++ {
		first := slices.MinFunc(slices.Collect(maps.Keys(left)), life.Point.Compare)
		for _, cell := range original {
			at := cell.Add(life.Point{X: first.X - original[0].X, Y: first.Y - original[0].Y})
			if left[at] == 0 {
				t.Fatalf("copy %d lacks %v", copies, at)
			}
			delete(left, at)
		}
	}
	if copies < 2 {
		t.Errorf("it makes %d copies", copies)
	}
}

func checkGrowth(t *testing.T, _ Entry, u *life.Universe) {
	t.Helper()
	early := step(t, u, 500)
	for range 20 {
		if step(t, u, 500) > 3*early {
			return
		}
	}
	t.Errorf("the population goes from %d to only %v", early, u.Population())
}

func TestSearch(t *testing.T) {
	t.Cleanup(func() { i18n.Use("en") })
	for _, c := range []struct {
		language, query string
		want            []string
	}{
		{"en", " GUN  gosper ", []string{"Gosper glider gun"}},
		{"en", "bell", []string{"Spider", "Dart"}},
		{"en", "period 48", []string{"Dancer"}},
		{"ru", "желудь", []string{"Acorn"}},
		{"ru", "acorn", []string{"Acorn"}},
		{"es", "arana", []string{"Spider"}},
		{"en", "unicorn", nil},
	} {
		i18n.Use(c.language)
		var got []string
		for _, e := range Search(c.query, false) {
			got = append(got, e.Name)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q in %s finds %q, want %q", c.query, c.language, got, c.want)
		}
	}
}
