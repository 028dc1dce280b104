package main

import (
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// term is a vector of 512 bits that is computed only once it is needed. Until then, logic on up to
// three other terms adds up to one instruction.
type term struct {
	register reg.VecVirtual
	compute  func() reg.VecVirtual

	inputs []*term // nil unless the term is logic
	value  func(input map[*term]uint8) uint8
}

func lazy(compute func(result reg.VecVirtual)) *term {
	return &term{compute: func() reg.VecVirtual {
		result := build.ZMM()
		compute(result)
		return result
	}}
}

func loaded(from operand.Mem) *term {
	return lazy(func(result reg.VecVirtual) { build.VMOVDQU64(from, result) })
}

// get emits whatever the term still needs.
func (t *term) get() reg.VecVirtual {
	if t.register == nil {
		t.register, t.inputs = t.compute(), nil
	}
	return t.register
}

// opened returns the inputs of a term that is logic, and otherwise the term itself.
func (t *term) opened() ([]*term, func(map[*term]uint8) uint8) {
	if t.inputs == nil {
		return []*term{t}, func(input map[*term]uint8) uint8 { return input[t] }
	}
	return t.inputs, t.value
}

func fuse(a, b *term, op func(a, b uint8) uint8) *term {
	first, ofFirst := a.opened()
	second, ofSecond := b.opened()
	inputs := slices.Clone(first)
	for _, input := range second {
		if !slices.Contains(inputs, input) {
			inputs = append(inputs, input)
		}
	}
	if len(inputs) > 3 {
		if len(first) >= len(second) {
			a.get()
		} else {
			b.get()
		}
		return fuse(a, b, op)
	}
	value := func(input map[*term]uint8) uint8 { return op(ofFirst(input), ofSecond(input)) }
	t := lazy(func(result reg.VecVirtual) {
		x, y, z := inputs[0], inputs[len(inputs)/2], inputs[len(inputs)-1]
		truth := map[*term]uint8{}
		truth[x], truth[y], truth[z] = 0xf0, 0xcc, 0xaa
		second, third := y.get(), z.get()
		build.VMOVDQA64(x.get(), result)
		build.VPTERNLOGQ(operand.U8(value(truth)), third, second, result)
	})
	t.inputs, t.value = inputs, value
	return t
}

func (*avx512) and(a, b *term) *term    { return fuse(a, b, func(a, b uint8) uint8 { return a & b }) }
func (*avx512) or(a, b *term) *term     { return fuse(a, b, func(a, b uint8) uint8 { return a | b }) }
func (*avx512) xor(a, b *term) *term    { return fuse(a, b, func(a, b uint8) uint8 { return a ^ b }) }
func (*avx512) andNot(a, b *term) *term { return fuse(a, b, func(a, b uint8) uint8 { return a &^ b }) }
