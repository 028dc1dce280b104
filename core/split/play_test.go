package split_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"colony/core/hex"
	"colony/core/split"
)

const (
	twoTiles = "players 2 turn 1 left 2 cells 0,0 1,0 0,1 1,1 2,0 3,0 2,1 3,1 stacks"
	row      = "players 2 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 0,1 stacks 0,0:1:4 3,0:2:2"
	// Two rings of hexes round a hole at 0,0.
	rings = "players 2 turn 1 left 0 cells 1,0 0,1 -1,1 -1,0 0,-1 1,-1 " +
		"2,0 1,1 0,2 -1,2 -2,2 -2,1 -2,0 -1,-1 0,-2 1,-2 2,-2 2,-1 stacks"
)

func TestPlayGivesTheReason(t *testing.T) {
	for _, c := range []struct {
		settings, position, move string
		want                     error
	}{
		{"", "players 2 turn 1 left 2 cells stacks", "8,8+7,7+8,7+7,8", nil},
		{"", twoTiles, "-2,0+-1,0+-2,1+-1,1", nil},
		{"", twoTiles, "4,0+5,0+6,0+7,0", split.ErrShape},
		{"tile=0,0+0,1+0,2+0,3", twoTiles, "4,0+5,0+6,0+7,0", nil},
		{"", twoTiles, "3,0+4,0+3,1+4,1", split.ErrCovers},
		{"", twoTiles, "5,0+6,0+5,1+6,1", split.ErrApart},
		{"touch=previous", twoTiles, "-2,0+-1,0+-2,1+-1,1", split.ErrNotNext},
		{"touch=previous", twoTiles, "4,0+5,0+4,1+5,1", nil},
		{"", twoTiles, "@0,0", split.ErrPhase},
		{"", rings, "@2,0", nil},
		{"", rings, "@1,0", split.ErrNotOuter},
		{"", rings, "@0,0", split.ErrNotOnField},
		{"", rings + " 2,0:2:16", "@2,0", split.ErrTaken},
		{"", row, "0,0>2,0:3", nil},
		{"", row, "0,0>1,0:3", split.ErrPath},
		{"slide=any", row, "0,0>1,0:3", nil},
		{"slide=any", row, "0,0>4,0:3", split.ErrPath},
		{"", row, "0,0>2,0:4", split.ErrPieces},
		{"", row, "0,0>2,0:0", split.ErrPieces},
		{"", row, "0,0>2,0:257", split.ErrPieces},
		{"", row, "3,0>4,0:1", split.ErrNotYours},
		{"", "players 2 turn 1 left 0 cells 0,0 1,0 stacks 0,0:1:2 1,0:2:2", "0,0>1,0:1", split.ErrOver},
	} {
		if _, err := try(t, parse(t, c.settings, c.position), c.move); !errors.Is(err, c.want) {
			t.Errorf("%s %s: got %v, want %v", c.settings, c.move, err, c.want)
		}
	}
}

func TestPreviousFallsBackToTheField(t *testing.T) {
	// The last four hexes lie inside the outer ring, where no tile fits.
	buried := "players 2 turn 1 left 1 cells 2,0 1,1 0,2 -1,2 -2,2 -2,1 -2,0 -1,-1 0,-2 1,-2 2,-2 2,-1 1,0 0,1 " +
		"-1,1 -1,0 0,-1 1,-1 stacks"
	previous, field := parse(t, "touch=previous", buried), parse(t, "", buried)
	if !slices.Equal(previous.Moves(), field.Moves()) {
		t.Error("the moves differ from those of touch=field")
	}
	if _, err := try(t, previous, "3,0+4,0+3,1+4,1"); err != nil {
		t.Error(err)
	}
}

func TestAPlayerWithoutAMoveIsSkipped(t *testing.T) {
	p := parse(t, "", "players 3 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 stacks 0,0:1:9 1,0:2:1 2,0:3:3")
	if p.Turn() != 2 {
		t.Fatalf("seat %d is to move", p.Turn())
	}
	p, _ = try(t, p, "2,0>4,0:1")
	if p.Turn() != 2 || p.Over() {
		t.Errorf("seat %d is to move, over %v", p.Turn(), p.Over())
	}
}

func TestFarApartHexesAreAllOuter(t *testing.T) {
	p := parse(t, "", "players 2 turn 1 left 0 cells -1000000000,1000000000 0,0 1000000000,-5 stacks")
	if got := p.Field().Outer().Len(); got != 3 {
		t.Errorf("%d outer hexes", got)
	}
}

func TestTheHerdBreaksOnlyTies(t *testing.T) {
	const cells = "players 3 turn 1 left 0 cells 0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 stacks "
	const tied = cells + "0,0:1:1 1,0:2:1 2,0:2:1 3,0:1:1 4,0:3:1"
	for _, c := range []struct {
		settings, position string
		want               []int
	}{
		{"", tied, []int{0, 1}},
		{"tiebreak=herd", tied, []int{1}},
		{"tiebreak=herd", tied + " 5,0:3:1", []int{1, 2}},
		{"tiebreak=herd", tied + " 7,0:1:1", []int{0}},
	} {
		p := parse(t, c.settings, c.position)
		if got := p.Leaders(); !slices.Equal(got, c.want) {
			t.Errorf("%s %s: got %v, want %v", c.settings, c.position, got, c.want)
		}
	}
}

func TestBadTextNamesItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `"players" and its number are missing`,
		"players 5 turn 1 left 1 cells stacks": "players must be from 2 to 4, not 5",
		"players 2 turn 3 left 1 cells stacks": "turn must be from 1 to 2",
		"players 2 turn 1 left -1 cells 0,0 stacks":                "left must be",
		"players 2 turn 1 left 32 cells 0,0 stacks":                "from 1 to 128, not 129",
		"players 2 turn 1 left 0 cells 0,0":                        `"stacks"`,
		"players 2 turn 1 left 0 cells 0,0 0,0 stacks":             "0,0 is listed twice",
		"players 2 turn 1 left 0 cells 0,x stacks":                 `"0,x" is not a hex`,
		"players 2 turn 1 left 0 cells 0,0 stacks 1,0:1:2":         "not on the field",
		"players 2 turn 1 left 0 cells 0,0 stacks 0,0:3:2":         "its player must be",
		"players 2 turn 1 left 0 cells 0,0 stacks 0,0:1:300":       "its pieces must be",
		"players 2 turn 1 left 0 cells 0,0 stacks 0,0:1:2 0,0:2:2": "listed twice",
		"players 2 turn 1 left 1 cells 0,0 stacks 0,0:1:2":         "tiles are left",
	} {
		if _, err := split.ParsePosition(split.Standard(), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for settings, want := range map[string]string{
		"tiles=9": "tiles must be from 1 to 8", "stack=x": "whole number", "slide=far": `"farthest" or "any"`,
		"tile=0,0+1,0+5,5+6,5": "one piece", "tile=0,0+0,0+1,0+2,0": "different", "size=3": `no setting "size"`,
	} {
		if _, err := split.Standard().With(settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", settings, err, want)
		}
	}
}

// singles lets only one piece go at a time, and counts the hexes of row 0 alone.
type singles struct{}

func (singles) Allows(_ *split.Position, m split.Move) bool { return m.Pieces <= 1 }
func (singles) Err() error                                  { return nil }
func (singles) Score(p *split.Position, seat int) int {
	return len(slices.DeleteFunc(p.Stacks(), func(s split.Stack) bool { return s.Seat != seat || s.At.R != 0 }))
}

func TestAVariantForbidsMovesAndScores(t *testing.T) {
	r := split.Standard()
	r.Variant = singles{}
	p, err := split.ParsePosition(r, row)
	if err != nil {
		t.Fatal(err)
	}
	want := []split.Move{split.Split(hex.Hex{}, hex.Hex{Q: 2}, 1), split.Split(hex.Hex{}, hex.Hex{R: 1}, 1)}
	if got := p.Moves(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := try(t, p, "0,0>2,0:2"); !errors.Is(err, split.ErrVariant) {
		t.Errorf("got %v", err)
	}
	p, _ = try(t, p, "0,0>0,1:1")
	if p.Standing(0) != (split.Standing{}) {
		t.Errorf("got %+v, want a tie", p.Standing(0))
	}
}
