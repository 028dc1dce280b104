package lab

import (
	"testing"
	"testing/synctest"
)

// leap goes to an age with no counting on the way, as on a slow machine.
func leap(t *testing.T, e *Editor, age int64) {
	t.Helper()
	e.Clock.Visit(age)
	e.Clock.spent = 10 * slice
	arrive(t, e)
}

func TestTheGenerationsOfALeapAreCountedAfterwards(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEditor(t, rPentomino)
		leap(t, e, 1103)
		if _, exact := e.Snapshot().Peak(); exact {
			t.Error("samples give an exact peak")
		}
		e.field.fillCounts(t.Context())
		s := e.Snapshot()
		peak, exact := s.Peak()
		if !exact || peak.Age != 821 || peak.Population.Int64() != 319 || len(s.Counts) != 1104 {
			t.Errorf("%d counts have the peak %v, exact: %v", len(s.Counts), peak, exact)
		}
	})
}

func TestCountsFollowTheEditsAndEndAtTheirLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e := newEditor(t, "2o$2o!")
		leap(t, e, 500)
		for _, cell := range [][2]int64{{5, 5}, {5, 6}, {6, 5}, {6, 6}} {
			tap(e, cell[0], cell[1])
		}
		leap(t, e, 1e6)
		e.field.fillCounts(t.Context())
		s := e.Snapshot()
		if _, exact := s.Peak(); exact || s.CountedUntil() != denseCounts || e.field.fillCounts(t.Context()) {
			t.Errorf("counted until %d, exact: %v", s.CountedUntil(), exact)
		}
		for _, count := range s.Counts {
			if (count.Population.Int64() == 8) != (count.Age >= 500) {
				t.Fatalf("generation %d has %v cells", count.Age, count.Population)
			}
		}
	})
}
