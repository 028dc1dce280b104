package life

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

const maxGridSide = 2_000_000_000

// topology is the shape of the grid, in Golly's terms. The zero value is the unbounded plane.
// Arrays are indexed by axis: 0 is x, along the top and bottom edges.
type topology struct {
	kind    byte     // P plane, T torus, K Klein bottle, C cross-surface, S sphere
	size    [2]int64 // 0 is unbounded
	shift   [2]int64
	twisted [2]bool
}

var topologySyntax = sync.OnceValue(func() *regexp.Regexp {
	const side = `(\d{1,10})(\*?)([+-]\d{1,10})?`
	return regexp.MustCompile(`^([PTKCS])` + side + `(?:,` + side + `)?$`)
})

func parseTopology(text string) (topology, error) {
	if text == "" {
		return topology{}, nil
	}
	match := topologySyntax().FindStringSubmatch(strings.ToUpper(text))
	if match == nil {
		return topology{}, fmt.Errorf(
			"grid %q is not supported: write it as T10,8 for a torus or P8,8 for a plane", text)
	}
	t := topology{kind: match[1][0]}
	if match[5] == "" {
		match[5] = match[2]
	}
	for axis, side := range [][]string{match[2:5], match[5:8]} {
		// The syntax admits only numbers that fit, and a missing shift reads as 0.
		t.size[axis], _ = strconv.ParseInt(side[0], 10, 64)
		t.shift[axis], _ = strconv.ParseInt(side[2], 10, 64)
		t.twisted[axis] = side[1] != ""
	}
	if err := t.check(); err != nil {
		return topology{}, fmt.Errorf("grid %q: %w", text, err)
	}
	for axis, size := range t.size {
		t.twisted[axis] = t.twisted[axis] || t.kind == 'C'
		if t.shift[axis] != 0 {
			t.shift[axis] %= size
		}
		if t.kind == 'K' && t.shift[axis] != 0 { // Golly takes any shift as 1, and none on an odd side
			t.shift[axis] = 1 - size%2
		}
	}
	return t, nil
}

func (t topology) check() error {
	open, shifted := t.size[0] == 0 || t.size[1] == 0, t.shift != [2]int64{}
	switch {
	case max(t.size[0], t.size[1]) > maxGridSide:
		return fmt.Errorf("a side can be at most %d", int64(maxGridSide))
	case open && (shifted || t.kind != 'P' && t.kind != 'T'):
		return errors.New("only a plane or a torus without a shift can have a side of 0")
	case t.kind == 'K' && t.twisted[0] == t.twisted[1], t.kind != 'K' && t.twisted != [2]bool{}:
		return errors.New("a Klein bottle, and nothing else, has one side marked with *")
	case t.kind == 'S' && t.size[0] != t.size[1]:
		return errors.New("a sphere must be square")
	case t.shift[0] != 0 && t.shift[1] != 0:
		return errors.New("only one side can be shifted")
	case shifted && t.kind != 'T' && (t.kind != 'K' || t.twisted[0] != (t.shift[0] != 0)):
		return errors.New("only a torus, or the twisted side of a Klein bottle, can be shifted")
	}
	return nil
}

func (t topology) bounded() bool { return t.size != [2]int64{} }

func (t topology) plainTorus() bool { return t.kind == 'T' && t.shift == [2]int64{} }

func (t topology) String() string {
	if !t.bounded() {
		return ""
	}
	var sides [2]string
	for axis := range sides {
		sides[axis] = strconv.FormatInt(t.size[axis], 10)
		if t.kind == 'K' && t.twisted[axis] {
			sides[axis] += "*"
		}
		if t.shift[axis] != 0 {
			sides[axis] += fmt.Sprintf("%+d", t.shift[axis])
		}
	}
	if t.kind == 'S' {
		return ":S" + sides[0]
	}
	return ":" + string(t.kind) + sides[0] + "," + sides[1]
}

// span returns the first coordinate on an axis, and the one after the last.
func (t topology) span(axis int) (first, end int64) {
	if t.size[axis] == 0 {
		return -Reach, Reach
	}
	return -(t.size[axis] / 2), t.size[axis] - t.size[axis]/2
}

func (t topology) area() (r Rect) {
	r.Min.X, r.Max.X = t.span(0)
	r.Min.Y, r.Max.Y = t.span(1)
	return r
}
