package hex_test

import (
	"testing"

	"colony/core/hex"
)

func TestDirectionsRunClockwiseFromEast(t *testing.T) {
	for d, want := range []string{"1,0", "0,1", "-1,1", "-1,0", "0,-1", "1,-1"} {
		d := hex.Direction(d)
		h := hex.Hex{}.Neighbour(d)
		if h.String() != want || hex.Distance(h, hex.Hex{}) != 1 {
			t.Errorf("direction %d leads to %v, want %s", d, h, want)
		}
		if h.Neighbour(d.Opposite()) != (hex.Hex{}) || h.Turned() != (hex.Hex{}).Neighbour((d+1)%hex.Directions) {
			t.Errorf("direction %d turns wrongly", d)
		}
	}
}

func TestParse(t *testing.T) {
	if h, err := hex.Parse("-3,12"); err != nil || h != (hex.Hex{Q: -3, R: 12}) {
		t.Errorf("got %v, %v", h, err)
	}
	for _, text := range []string{"", "1", "1,", "1,2,3", "a,b", "1000000001,0", "0,-99999999999999999999"} {
		if _, err := hex.Parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
