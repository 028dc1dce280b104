package life

import (
	"slices"
	"testing"
)

func TestCellsThatTouchStillTouchOnceWrapped(t *testing.T) {
	for _, grid := range []string{"T5,4", "T5+2,4", "T5,4-1", "T0,4", "K5*,4", "K5,4*+1", "C5,4", "S5"} {
		rule, err := Conway().OnGrid(grid)
		if err != nil {
			t.Fatal(err)
		}
		area, _ := rule.Grid()
		for i := range int64(40 * 40) {
			p := Point{i%40 - 20, i/40 - 20}
			cell, ok := rule.Wrap(p)
			if !ok || !area.Contains(cell) || area.Contains(p) && cell != p {
				t.Fatalf("%s: %v wraps to %v, %v", grid, p, cell, ok)
			}
			for _, step := range VonNeumann.Offsets() {
				if next, _ := rule.Wrap(p.Add(step)); !slices.Contains(rule.Neighbours(cell), next) {
					t.Fatalf("%s: %v and %v wrap to %v and %v", grid, p, p.Add(step), cell, next)
				}
			}
		}
	}
	walled, _ := Conway().OnGrid("P4,4")
	if cell, ok := walled.Wrap(Point{X: 2}); ok {
		t.Errorf("a cell beyond a wall wraps to %v", cell)
	}
}

func TestWhichGenerationsAreInverted(t *testing.T) {
	for text, want := range map[string][2]bool{
		"B3/S23": {}, "B2/S/C3": {}, "B03/S23": {false, true}, "B02-a/S12": {false, true},
		"B0123478/S01234678": {true, true}, "B02/S6H": {true, true}, "B01/S3V": {false, true},
	} {
		rule, err := ParseRule(text)
		if err != nil {
			t.Fatal(err)
		}
		if even, odd := rule.Inverted(); [2]bool{even, odd} != want {
			t.Errorf("%s is inverted in even generations: %v, in odd ones: %v", text, even, odd)
		}
	}
}
