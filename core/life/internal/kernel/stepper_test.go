package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"colony/core/life/internal/circuit"
	"colony/core/life/internal/grid"
	"colony/core/life/internal/ruletree"
)

// everyForm returns a rule of each form.
func everyForm(random *rand.Rand) map[form]*Kernel {
	irregular := MapOf(func(cells int) bool { return cells > 0 && random.IntN(2) == 0 })
	chance := func() Counts { return Counts{uint16(random.Uint32())&^0b11 | 0b10, uint16(random.Uint32())} }
	return map[form]*Kernel{
		formConway:     New(Counts{0b1000, 0b1100}.Map(Moore), 2),
		formHexFloor:   New(Counts{0b100, 0b110}.Map(Hexagonal), 2),
		formMoore:      New(chance().Map(Moore), 2),
		formHexagonal:  New(chance().Map(Hexagonal), 2),
		formVonNeumann: New(chance().Map(VonNeumann), 2),
		formCircuit:    newKernel(2, func(b *circuit.Builder) *function { return mapCircuit(b, irregular) }),
	}
}

// fill makes words that are sparse, even or dense, so that every count of neighbours occurs.
func fill(random *rand.Rand, words []uint64) {
	density := random.IntN(3)
	for i := range words {
		a, b := random.Uint64(), random.Uint64()
		words[i] = [...]uint64{a & b, a, a | b}[density]
	}
}

func vectorAndPlain(t *testing.T, how form, k *Kernel) (vector, plain *Stepper) {
	t.Helper()
	if !vectorised {
		t.Skip("this processor has no vector code")
	}
	vector, plain = k.NewStepper(), k.NewStepper()
	plain.vector, plain.wide = false, false
	if !vector.vector || k.phases()[0].form != how {
		t.Fatalf("form %d was compiled as %d", how, k.phases()[0].form)
	}
	return vector, plain
}

func TestVectorBlocksEqualGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 60 {
		cells := make([]grid.Block, 9)
		var around [9]uint32
		for i, n := range random.Perm(9) {
			around[i] = uint32(n)
			fill(random, cells[i][:])
		}
		flipped := [2]int{[]int{0, 20, 63}[random.IntN(3)], []int{0, 20, 63}[random.IntN(3)]}
		for how, k := range everyForm(rand.New(rand.NewPCG(random.Uint64(), 0))) {
			vector, plain := vectorAndPlain(t, how, k)
			vector.wide = vector.wide && round%2 == 0
			want := make(grid.Planes, 1)
			plain.Block(want, cells, &around, 0)

			// An older copy that differs in one cell shows whether the right neighbours are woken.
			got, again := grid.Planes{want[0]}, grid.Planes{want[0]}
			*got[0].Row(flipped[1]) ^= 1 << flipped[0]
			again[0] = got[0]
			gotSides, wantSides := vector.Block(got, cells, &around, 0), plain.Block(again, cells, &around, 0)
			if gotSides != wantSides {
				t.Fatalf("form %d, change at %v: sides %09b, want %09b", how, flipped, gotSides, wantSides)
			}
			if got[0] != want[0] {
				t.Fatalf("form %d: the blocks differ", how)
			}
		}
	}
}

func TestWideMapsEqualCircuits(t *testing.T) {
	if !hasWide {
		t.Skip("this processor has no AVX-512")
	}
	random, around := rand.New(rand.NewPCG(4, 4)), [9]uint32{4, 7, 1, 0, 8, 2, 6, 3, 5}
	for round := range 16 {
		m, cells := MapOf(func(cells int) bool { return cells > 0 && random.IntN(2) == 0 }), make([]grid.Block, 9)
		for i := range cells {
			fill(random, cells[i][:])
		}
		for i := range 9 * 64 { // some bands of 16 rows are empty, but for the rows beside them
			if round>>(i%64/16)&1 != 0 {
				*cells[i/64].Row(i % 64) = 0
			}
		}
		wide, gates := New(m, 2), newKernel(2, func(b *circuit.Builder) *function { return mapCircuit(b, m) })
		want := make(grid.Planes, 1)
		gates.NewStepper().Block(want, cells, &around, 0)
		got := slices.Clone(want)
		*got[0].Row(63) ^= 1
		sides := wide.NewStepper().Block(got, cells, &around, 0)
		if wide.phases()[0].form != formMap || got[0] != want[0] || sides != grid.Touched(1, 0, 1) {
			t.Fatalf("map %x: the blocks or the sides %09b differ", m, sides)
		}
	}
}

func TestVectorLeavesEqualGo(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for round := range 80 {
		cells, quad := make([]grid.Leaf, 4), [4]uint32{2, 0, 3, 1}
		for i := range cells {
			fill(random, cells[i][:])
		}
		for how, k := range everyForm(random) {
			vector, plain := vectorAndPlain(t, how, k)
			var got, want [1]grid.Leaf
			vector.Leaves(got[:], cells, [][4]uint32{quad}, 1+round%8, 0)
			plain.Leaves(want[:], cells, [][4]uint32{quad}, 1+round%8, 0)
			if got != want {
				t.Fatalf("form %d, %d generations: got %x, want %x", how, 1+round%8, got, want)
			}
		}
	}
}

func TestCircuitsEqualTheirTrees(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, states := range []int{3, 4, 5} {
		tree, err := ruletree.FromFunc(states, []int{4, 1, 5, 6}, false, func(cells []uint8) (uint8, error) {
			return min(slices.Max(cells), 1) * uint8(random.IntN(states)), nil
		})
		if err != nil {
			t.Fatal(err)
		}
		cells := make([]grid.Block, planesFor(states))
		for i := range 4096 {
			grid.Planes(cells).Paint(i/64, 1<<(i%64), uint8(random.IntN(states)))
		}
		k := newKernel(states, func(b *circuit.Builder) *function { return treeCircuit(b, tree, 1e6) })
		got, want := slices.Clone(cells), slices.Clone(cells)
		k.NewStepper().Block(got, cells, new([9]uint32), 0)
		lookedUp := newKernel(states, func(*circuit.Builder) *function {
			return &function{form: formLookup, tree: tree}
		})
		lookedUp.NewStepper().Block(want, cells, new([9]uint32), 0)
		if k.phases()[0].form != formCircuit || !slices.Equal(got, want) || slices.Equal(got, cells) {
			t.Errorf("%d states: the circuit is missing or wrong", states)
		}
	}
}

func BenchmarkBlock(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, k := range map[string]*Kernel{
		"Conway":  everyForm(random)[formConway],
		"counts":  everyForm(random)[formMoore],
		"any map": New(MapOf(func(cells int) bool { return cells > 0 && random.IntN(2) == 0 }), 2),
	} {
		b.Run(name, func(b *testing.B) {
			s, cells := k.NewStepper(), make([]grid.Block, 10)
			for b.Loop() {
				s.Block(cells[9:], cells, &[9]uint32{0, 1, 2, 3, 4, 5, 6, 7, 8}, 0)
			}
		})
	}
}

func BenchmarkLeaves(b *testing.B) {
	s, cells := everyForm(rand.New(rand.NewPCG(1, 1)))[formConway].NewStepper(), make([]grid.Leaf, 4)
	for b.Loop() {
		s.Leaves(cells, cells, [][4]uint32{{0, 1, 2, 3}}, 8, 0)
	}
}
