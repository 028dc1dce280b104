package split_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"colony/core/hex"
	"colony/core/split"
)

// everyPosition plays seeded random games under random rules.
func everyPosition(t *testing.T, visit func(p split.Position)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(words ...string) string { return words[rng.IntN(len(words))] }
	for range 40 {
		p := start(t, fmt.Sprintf("players=%d tiles=%d stack=%d tile=%s touch=%s slide=%s",
			2+rng.IntN(3), 1+rng.IntN(8), 2+rng.IntN(31), pick("rhombus", "0,0+1,0+2,0+2,1"),
			pick("field", "previous"), pick("farthest", "any")))
		for visit(p); !p.Over(); visit(p) {
			moves := p.Moves()
			var err error
			if p, err = try(t, p, moves[rng.IntN(len(moves))].String()); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestPiecesAreConserved(t *testing.T) {
	everyPosition(t, func(p split.Position) {
		totals := map[int]int{}
		for _, s := range p.Stacks() {
			totals[s.Seat] += s.Pieces
		}
		for seat, total := range totals {
			if total != p.Rules().Stack {
				t.Fatalf("seat %d has %d pieces in %v", seat, total, p)
			}
		}
	})
}

func TestNotationRoundTrips(t *testing.T) {
	everyPosition(t, func(p split.Position) {
		again := parse(t, p.Rules().String(), p.String())
		if again.Rules() != p.Rules() || again.Over() != p.Over() || len(again.Moves()) != len(p.Moves()) {
			t.Fatalf("%v came back as %v", p, again)
		}
		if !p.Over() && (again.String() != p.String() || again.Hash() != p.Hash()) {
			t.Fatalf("%v came back as %v", p, again)
		}
	})
}

func TestTargetsAgreeWithWalkingHexByHex(t *testing.T) {
	everyPosition(t, func(p split.Position) {
		isFree := func(h hex.Hex) bool {
			_, taken := p.StackAt(h)
			return p.Field().Has(h) && !taken
		}
		for from := range p.Tall().All {
			var want split.Set
			for d := range hex.Directions {
				for h := p.Field().Hex(from).Neighbour(d); isFree(h); h = h.Neighbour(d) {
					if c, _ := p.Field().Cell(h); p.Rules().Slide == split.SlideAny || !isFree(h.Neighbour(d)) {
						want = want.Or(split.Only(c))
					}
				}
			}
			if p.Targets(from) != want {
				t.Fatalf("wrong targets from %v in %v", p.Field().Hex(from), p)
			}
		}
	})
}

func TestStepsAllocateNothing(t *testing.T) {
	p, next, buffer := parse(t, "", row), new(split.Position), make([]split.Step, 0, 64)
	allocations := testing.AllocsPerRun(10, func() {
		for _, s := range p.AppendSteps(buffer) {
			*next = p
			next.Advance(s)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
