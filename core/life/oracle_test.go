package life

import (
	"maps"
	"math/rand/v2"
	"testing"
)

// colony is the oracle: Life on a plain set of cells, too simple to be wrong.
type colony map[Point]uint8

// step returns the next generation. background is the state of every cell that is not in the set;
// the set holds cells by their difference from it, which is how a rule with B0 is shown.
func (c colony) step(rule *Rule, background uint8) (next colony, nextBackground uint8) {
	offsets := rule.hood.Offsets()
	neighbours := make([]uint8, len(offsets))
	for i := range neighbours {
		neighbours[i] = background
	}
	nextBackground = plainNext(rule, background, neighbours)

	candidates := map[Point]bool{}
	for cell := range c {
		candidates[cell] = true
		for _, offset := range Moore.Offsets() {
			if neighbour, ok := rule.topology.neighbour(cell.Add(offset)); ok {
				candidates[neighbour] = true
			}
		}
	}
	next = colony{}
	for cell := range candidates {
		for i, offset := range offsets {
			neighbours[i] = background
			if neighbour, ok := rule.topology.neighbour(cell.Add(offset)); ok {
				neighbours[i] ^= c[neighbour]
			}
		}
		if state := plainNext(rule, c[cell]^background, neighbours) ^ nextBackground; state != 0 {
			next[cell] = state
		}
	}
	return next, nextBackground
}

// plainNext is Rule.next, but for marks, which that leaves to the kernel.
func plainNext(rule *Rule, state uint8, neighbours []uint8) uint8 {
	if !rule.Marked() {
		return rule.next(state, neighbours)
	}
	var alive []uint8
	for _, neighbour := range neighbours {
		alive = append(alive, neighbour%2)
	}
	return superNext(state, neighbours, rule.unmarked.next(state%2, alive) == 1)
}

// firstBackground is 1 for the rules whose background would come alive and stay so.
func firstBackground(rule *Rule) uint8 {
	if rule.alive.Get(0) && rule.alive.Get(511) {
		return 1
	}
	return 0
}

func randomColony(random *rand.Rand, rule *Rule, area Rect, cells int) colony {
	c := colony{}
	for range cells {
		cell := area.Min.Add(Point{random.Int64N(area.Width()), random.Int64N(area.Height())})
		c[cell] = uint8(max(1, random.IntN(2*rule.states)-rule.states))
	}
	return c
}

func (c colony) universe(tb testing.TB, rule *Rule, options Options) *Universe {
	tb.Helper()
	u := New(rule)
	u.SetOptions(options)
	if options.Engine == Hash {
		u.toHash()
	}
	for cell, state := range c {
		must(tb, u.Set(cell, state))
	}
	return u
}

func cellsOf(u *Universe) colony { return maps.Collect(u.Cells(Everywhere())) }

// draw makes a colony from rows in which o is alive.
func draw(rows ...string) colony {
	c := colony{}
	for y, row := range rows {
		for x, cell := range row {
			if cell == 'o' {
				c[Point{int64(x), int64(y)}] = 1
			}
		}
	}
	return c
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func mustParse(tb testing.TB, text string) *Rule {
	tb.Helper()
	rule, err := ParseRule(text)
	must(tb, err)
	return rule
}

var engines = []Engine{Tiles, Hash, Auto}
