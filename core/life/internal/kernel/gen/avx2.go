package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type ymm = reg.VecVirtual

// avx2 emits instructions through avo, which allocates the registers.
type avx2 struct{ table reg.Register }

func apply(instruction func(a, b, result operand.Op), a, b operand.Op) ymm {
	result := build.YMM()
	instruction(a, b, result)
	return result
}

// fixed adapts an instruction that has several forms to its form of three operands.
func fixed(instruction func(...operand.Op)) func(a, b, result operand.Op) {
	return func(a, b, result operand.Op) { instruction(a, b, result) }
}

func (*avx2) and(a, b ymm) ymm    { return apply(build.VPAND, a, b) }
func (*avx2) or(a, b ymm) ymm     { return apply(build.VPOR, a, b) }
func (*avx2) xor(a, b ymm) ymm    { return apply(build.VPXOR, a, b) }
func (*avx2) andNot(a, b ymm) ymm { return apply(build.VPANDN, a, b) }

func (x *avx2) outcome(count int, self ymm) ymm {
	born := operand.Mem{Base: x.table, Disp: 2 * outcomeBytes * count}
	return apply(build.VPXOR, born, apply(build.VPAND, born.Offset(outcomeBytes), self))
}

func load(from operand.Op) ymm {
	v := build.YMM()
	build.VMOVDQU(from, v)
	return v
}

func argument(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }

func writeAVX2() {
	build.ConstraintExpr("!purego")
	x := new(avx2)

	build.TEXT("vectorBlock", build.NOSPLIT,
		"func(how int, next, cells *[64]uint64, around *[9]uint32, table *uint64) (anywhere, top, bottom uint64)")
	x.table = argument("table")
	eachRule(rules[ymm](x), x.block)

	build.TEXT("vectorLeaves", build.NOSPLIT,
		"func(how int, middle, cells *[4]uint64, quad *[4]uint32, table *uint64, generations int)")
	rows := build.AllocLocal(4 * 32)
	x.table = argument("table")
	eachRule(rules[ymm](x), func(r rule[ymm]) { x.leaves(r, rows) })

	build.TEXT("vectorSpread", build.NOSPLIT, "func(wires *uint64, cells *[64]uint64, around *[9]uint32, stride int)")
	x.spread()

	build.TEXT("vectorGates", build.NOSPLIT, "func(memory *uint64, gates *uint32, count int)")
	x.gates()

	build.TEXT("vectorReplace", build.NOSPLIT, "func(old, next *[64]uint64) (changed uint64)")
	x.replace()
}

// eachRule writes a body for each rule, and the jumps that choose among them.
func eachRule[V any](all []rule[V], body func(rule[V])) {
	how := argument("how")
	for i, r := range all[1:] {
		build.CMPQ(how, operand.U8(i+1))
		build.JEQ(operand.LabelRef(r.name))
	}
	for _, r := range all {
		build.Label(r.name)
		body(r)
		build.VZEROUPPER()
		build.RET()
	}
}

// element returns the address of the element whose number is at the given place in an array.
func element(base, numbers reg.Register, place, logSize int) operand.Mem {
	address := build.GP64()
	build.MOVL(operand.Mem{Base: numbers, Disp: 4 * place}, address.As32())
	build.SHLQ(operand.U8(logSize), address)
	build.ADDQ(base, address)
	return operand.Mem{Base: address}
}

// block steps a grid.Block. Vector i of its 16 holds rows i, i+16, i+32 and i+48.
func (x *avx2) block(r rule[ymm]) {
	next, cells, around := operand.Mem{Base: argument("next")}, argument("cells"), argument("around")
	blocks := [3]operand.Mem{element(cells, around, 3, 9), element(cells, around, 4, 9), element(cells, around, 5, 9)}
	prepare := func(vector func(column int) ymm) []ymm { return r.prepare(x.shifted(vector)) }
	outer := func(place int) operand.Mem { return element(cells, around, place, 9) }
	top, bottom, offset, changed := build.GP64(), build.GP64(), build.GP64(), build.YMM()
	build.MOVQ(next, top)
	build.MOVQ(next.Offset(lastWord), bottom)
	build.XORL(offset.As32(), offset.As32())
	build.VPXOR(changed, changed, changed)

	above := prepare(rimAbove(blocks, outer))[:r.forBelow]
	middle := prepare(func(column int) ymm { return load(blocks[column]) })
	finish := func(below []ymm) {
		row := r.next(above, middle, below)
		build.VPOR(apply(build.VPXOR, next.Idx(offset, 1), row), changed, changed)
		build.VMOVDQU(row, next.Idx(offset, 1))
	}
	build.Label(r.name + "Row")
	below := prepare(func(column int) ymm { return load(blocks[column].Idx(offset, 1).Offset(32)) })
	finish(below)
	for i := range above {
		build.VMOVDQA(middle[i], above[i])
	}
	for i := range middle {
		build.VMOVDQA(below[i], middle[i])
	}
	build.ADDQ(operand.U8(32), offset)
	build.CMPQ(offset, operand.U32(lastVector))
	build.JNE(operand.LabelRef(r.name + "Row"))
	finish(prepare(rimBelow(blocks, outer)))

	build.XORQ(next, top)
	build.XORQ(next.Offset(lastWord), bottom)
	build.Store(top, build.Return("top"))
	build.Store(bottom, build.Return("bottom"))
	build.Store(x.unite(changed), build.Return("anywhere"))
}

// shifted returns a vector of the middle column of blocks, with the cells to its west and east.
func (x *avx2) shifted(vector func(column int) ymm) (w, s, e ymm) {
	s = vector(1)
	w = x.or(x.add64(s, s), apply(fixed(build.VPSRLQ), operand.U8(63), vector(0)))
	e = x.or(apply(fixed(build.VPSRLQ), operand.U8(1), s), apply(fixed(build.VPSLLQ), operand.U8(63), vector(2)))
	return w, s, e
}

// rimAbove gives the rows above the first vector of three blocks: the lanes of the last vector
// turned by one, and a word from the block above.
func rimAbove(blocks [3]operand.Mem, outer func(place int) operand.Mem) func(column int) ymm {
	return func(column int) ymm {
		return turned(blocks[column].Offset(lastVector), 0b10_01_00_11, outer(column).Offset(lastWord), 0x03)
	}
}

func rimBelow(blocks [3]operand.Mem, outer func(place int) operand.Mem) func(column int) ymm {
	return func(column int) ymm { return turned(blocks[column], 0b00_11_10_01, outer(6+column), 0xc0) }
}

func turned(vector operand.Mem, turn uint8, word operand.Mem, lane uint8) ymm {
	v := build.YMM()
	build.VPBROADCASTQ(word, v)
	build.VPBLENDD(operand.U8(lane), v, apply(fixed(build.VPERMQ), operand.U8(turn), vector), v)
	return v
}

// unite returns the union of a vector's four words.
func (x *avx2) unite(v ymm) reg.Register {
	v = x.or(v, apply(fixed(build.VPERMQ), operand.U8(0b01_00_11_10), v))
	v = x.or(v, apply(fixed(build.VPSHUFD), operand.U8(0b01_00_11_10), v))
	word := build.GP64()
	build.VMOVQ(v.AsX(), word)
	return word
}

func (*avx2) add64(a, b ymm) ymm { return apply(fixed(build.VPADDQ), a, b) }

// leaves steps 32×32 cells. Vector i of their four holds rows i, i+4, i+8 and so on. What wraps
// round the edges is wrong, but cannot reach the middle in eight generations.
func (x *avx2) leaves(r rule[ymm], rows operand.Mem) {
	cells, quad := argument("cells"), argument("quad")
	var leaves [4]operand.Mem
	for i := range leaves {
		leaves[i] = element(cells, quad, i, 5)
	}
	for pair := range 2 {
		column := func(side int) ymm {
			v := build.YMM()
			build.VMOVDQU(leaves[side].Offset(16*pair), v.AsX())
			build.VINSERTI128(operand.U8(1), leaves[side+2].Offset(16*pair), v, v)
			return v
		}
		w, e := column(0), column(1)
		build.VMOVDQU(apply(fixed(build.VPUNPCKLWD), e, w), rows.Offset(64*pair))
		build.VMOVDQU(apply(fixed(build.VPUNPCKHWD), e, w), rows.Offset(64*pair+32))
	}

	prepare := func(s ymm) []ymm {
		return r.prepare(apply(fixed(build.VPADDD), s, s), s, apply(fixed(build.VPSRLD), operand.U8(1), s))
	}
	// slide moves the rows of a vector along by one lane.
	slide := func(v ymm, down bool) ymm {
		swapped, slid := apply(fixed(build.VPERMQ), operand.U8(0b01_00_11_10), v), build.YMM()
		if down {
			build.VPALIGNR(operand.U8(12), swapped, v, slid)
		} else {
			build.VPALIGNR(operand.U8(4), v, swapped, slid)
		}
		return slid
	}
	generations := argument("generations")
	build.Label(r.name + "Generation")
	first := load(rows)
	last := slide(first, false)
	above, middle := prepare(slide(load(rows.Offset(3*32)), true)), prepare(first)
	for i := range 4 {
		under := last
		if i < 3 {
			under = load(rows.Offset(32 * (i + 1)))
		}
		below := prepare(under)
		build.VMOVDQU(r.next(above, middle, below), rows.Offset(32*i))
		above, middle = middle, below
	}
	build.DECQ(generations)
	build.JNZ(operand.LabelRef(r.name + "Generation"))

	result := operand.Mem{Base: argument("middle")}
	centre := func(i int) reg.Register { // rows and columns 8 to 23
		v := apply(fixed(build.VPERMQ), operand.U8(0b10_01), rows.Offset(32*i))
		return apply(fixed(build.VPSRLD), operand.U8(16), apply(fixed(build.VPSLLD), operand.U8(8), v)).AsX()
	}
	for pair := range 2 {
		packed := build.XMM()
		build.VPACKUSDW(centre(2*pair+1), centre(2*pair), packed)
		build.VMOVDQU(packed, result.Offset(16*pair))
	}
}
