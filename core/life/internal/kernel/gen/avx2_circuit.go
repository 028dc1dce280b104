package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// spread fills the three input wires of a plane.
func (x *avx2) spread() {
	wires := operand.Mem{Base: argument("wires")}
	cells, around, stride := argument("cells"), argument("around"), argument("stride")
	block := func(place int) operand.Mem {
		address := build.GP64()
		build.MOVL(operand.Mem{Base: around, Disp: 4 * place}, address.As32())
		build.IMULQ(stride, address)
		build.ADDQ(cells, address)
		return operand.Mem{Base: address}
	}
	blocks := [3]operand.Mem{block(3), block(4), block(5)}
	store := func(offset int, vector func(column int) ymm) {
		w, s, e := x.shifted(vector)
		for i, v := range []ymm{w, s, e} {
			build.VMOVDQU(v, wires.Offset(i*wireBytes+offset))
		}
	}
	store(0, rimAbove(blocks, block))
	for offset := 0; offset <= lastVector; offset += 32 {
		store(32+offset, func(column int) ymm { return load(blocks[column].Offset(offset)) })
	}
	store(wireBytes-32, rimBelow(blocks, block))
	build.VZEROUPPER()
	build.RET()
}

// gates runs a circuit. Each operation is written out for a whole wire.
func (x *avx2) gates() {
	memory, gate, count := argument("memory"), argument("gates"), argument("count")
	all, op := gates[ymm](x), build.GP32()
	build.Label("gate")
	output := element(memory, gate, 1, 3)
	wires := [3]operand.Mem{element(memory, gate, 2, 3), element(memory, gate, 3, 3), element(memory, gate, 4, 3)}
	build.MOVL(operand.Mem{Base: gate}, op)
	for i, g := range all[1:] {
		build.CMPL(op, operand.U8(i+1))
		build.JEQ(operand.LabelRef(g.name))
	}
	for _, g := range all {
		build.Label(g.name)
		compute := func(offset int) {
			var in []ymm
			for _, wire := range wires[:g.inputs] {
				in = append(in, load(wire.Offset(offset)))
			}
			build.VMOVDQU(g.output(in), output.Offset(offset))
		}
		for offset := 32; offset < wireBytes-32; offset += 32 {
			compute(offset)
		}
		build.CMPL(operand.Mem{Base: gate, Disp: gateBytes - 4}, operand.U8(0))
		build.JEQ(operand.LabelRef(g.name + "Done"))
		compute(0)
		compute(wireBytes - 32)
		build.Label(g.name + "Done")
		build.ADDQ(operand.U8(gateBytes), gate)
		build.DECQ(count)
		build.JNZ(operand.LabelRef("gate"))
		build.VZEROUPPER()
		build.RET()
	}
}

func (x *avx2) replace() {
	old, next, changed := operand.Mem{Base: argument("old")}, operand.Mem{Base: argument("next")}, build.YMM()
	build.VPXOR(changed, changed, changed)
	for offset := 0; offset <= lastVector; offset += 32 {
		v := load(next.Offset(offset))
		changed = x.or(changed, apply(build.VPXOR, old.Offset(offset), v))
		build.VMOVDQU(v, old.Offset(offset))
	}
	build.Store(x.unite(changed), build.Return("changed"))
	build.VZEROUPPER()
	build.RET()
}
