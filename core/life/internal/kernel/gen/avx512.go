package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 emits code for whole blocks. Each of its vectors is two of AVX2's, so a block has eight.
type avx512 struct{ table reg.Register }

const wideVectors = 8

func writeAVX512() {
	x := new(avx512)
	build.TEXT("wideBlock", build.NOSPLIT,
		"func(how int, next, cells *[64]uint64, around *[9]uint32, table *uint64) (anywhere, top, bottom uint64)")
	x.table = argument("table")
	eachRule(rules[*term](x), x.block)

	build.TEXT("wideMap", 0,
		"func(next, cells *[64]uint64, around *[9]uint32, table *uint64) (anywhere, top, bottom uint64)")
	x.table = argument("table")
	x.anyMap()
	build.VZEROUPPER()
	build.RET()
}

func (x *avx512) outcome(count int, self *term) *term {
	word := func(offset int) *term {
		return lazy(func(result reg.VecVirtual) {
			build.VPBROADCASTQ(operand.Mem{Base: x.table, Disp: 2*outcomeBytes*count + offset}, result)
		})
	}
	return x.xor(word(0), x.and(word(outcomeBytes), self))
}

func laneMask(k reg.Register, lanes uint8) reg.Register {
	bits := build.GP32()
	build.MOVL(operand.U32(lanes), bits)
	build.KMOVW(bits, k)
	return k
}

// rows returns the west, self and east of each vector of the block, and last those of its rim. The
// rim has the rows below the last vector in its lower half, and those above the first in its upper.
func (x *avx512) rows() (rows [wideVectors + 1][3]*term) {
	cells, around := argument("cells"), argument("around")
	lower, below, above := laneMask(reg.K1, 0x0f), laneMask(reg.K2, 0x08), laneMask(reg.K3, 0x10)
	var columns [3][wideVectors + 1]*term
	for column := range columns {
		vectors, block := &columns[column], element(cells, around, 3+column, 9)
		for i := range wideVectors {
			vectors[i] = loaded(block.Offset(64 * i))
		}
		vectors[wideVectors] = lazy(func(rim reg.VecVirtual) {
			first, last := vectors[0].get(), vectors[wideVectors-1].get()
			build.VALIGNQ(operand.U8(7), last, last, rim)
			build.VALIGNQ(operand.U8(1), first, first, lower, rim)
			build.VPBROADCASTQ(element(cells, around, 6+column, 9), below, rim)
			build.VPBROADCASTQ(element(cells, around, column, 9).Offset(lastWord), above, rim)
		})
	}
	for i := range rows {
		shifted := func(shift func(...operand.Op), column int) *term {
			return lazy(func(v reg.VecVirtual) {
				shift(operand.U8(1), columns[column][i].get(), columns[self][i].get(), v)
			})
		}
		rows[i] = [3]*term{shifted(build.VPSHLDQ, west), columns[self][i], shifted(build.VPSHRDQ, east)}
	}
	return rows
}

// block steps a grid.Block under a rule that counts.
func (x *avx512) block(r rule[*term]) {
	var prepared [wideVectors + 1][]*term
	for i, row := range x.rows() {
		prepared[i] = r.prepare(row[west], row[self], row[east])
	}
	// between gives the rows that lie below those of one vector and above those of the next.
	between := func(first, second []*term) (rows []*term) {
		for i := range first {
			splice := func(v reg.VecVirtual) { build.VALIGNQ(operand.U8(4), first[i].get(), second[i].get(), v) }
			rows = append(rows, lazy(splice))
		}
		return rows
	}
	above := between(prepared[wideVectors], prepared[0])
	x.replace(func(i int) *term {
		below := between(prepared[i], prepared[i+1])
		next := r.next(above, prepared[i], below)
		above = below
		return next
	})
}

// replace stores the vectors of the next block, and returns where they differ from what was there.
func (x *avx512) replace(vector func(i int) *term) {
	next, top, bottom := operand.Mem{Base: argument("next")}, build.GP64(), build.GP64()
	build.MOVQ(next, top)
	build.MOVQ(next.Offset(lastWord), bottom)
	changed := build.ZMM()
	for i := range wideVectors {
		v := vector(i).get()
		if i == 0 {
			build.VPXORQ(next, v, changed)
		} else {
			build.VPTERNLOGQ(operand.U8(0xf0|(0xcc^0xaa)), next.Offset(64*i), v, changed)
		}
		build.VMOVDQU64(v, next.Offset(64*i))
	}
	build.XORQ(next, top)
	build.XORQ(next.Offset(lastWord), bottom)
	build.Store(top, build.Return("top"))
	build.Store(bottom, build.Return("bottom"))
	for lanes := 4; lanes > 0; lanes /= 2 {
		turned := build.ZMM()
		build.VALIGNQ(operand.U8(lanes), changed, changed, turned)
		build.VPORQ(turned, changed, changed)
	}
	anywhere := build.GP64()
	build.VMOVQ(changed.AsX(), anywhere)
	build.Store(anywhere, build.Return("anywhere"))
}

// constant returns a vector of bytes.
func constant(name string, of func(i int) int) reg.VecVirtual {
	data := build.GLOBL(name, build.RODATA|build.NOPTR)
	for word := range 8 {
		var bytes uint64
		for i := range 8 {
			bytes |= uint64(of(8*word+i)) << (8 * i)
		}
		build.DATA(8*word, operand.U64(bytes))
	}
	return loaded(data).get()
}

// anyMap steps a block a row at a time, with a byte for each cell. The two lower rows of a cell's
// square choose a byte of the table, and the upper row a bit of that.
func (x *avx512) anyMap() {
	const wire = 64 * (wideVectors + 2)
	scratch := operand.Mem{Base: build.GP64()}
	build.LEAQ(build.AllocLocal(3*wire+64).Offset(64), scratch.Base)
	build.ANDQ(operand.I8(-64), scratch.Base)
	// Each wire has the rim at both ends, so that the rows above and below any word are 32 bytes away.
	wests, easts, results := scratch.Offset(64), scratch.Offset(wire+64), scratch.Offset(2*wire)
	occupied := build.ZMM()
	for i, row := range x.rows() {
		if i == 0 {
			build.VPORQ(row[west].get(), row[east].get(), occupied)
		} else {
			build.VPTERNLOGQ(operand.U8(0xf0|0xcc|0xaa), row[west].get(), row[east].get(), occupied)
		}
		build.VMOVDQU64(row[west].get(), wests.Offset(64*i))
		build.VMOVDQU64(row[east].get(), easts.Offset(64*i))
		if i == wideVectors {
			build.VMOVDQU64(row[west].get(), wests.Offset(-64))
			build.VMOVDQU64(row[east].get(), easts.Offset(-64))
		}
	}
	table, lane := loaded(operand.Mem{Base: x.table}).get(), build.GP64()
	starts := constant("starts", func(cell int) int { return cell - cell/32*2 })
	bitOf := constant("bitOf", func(i int) int { return 1 << (i % 8) })
	lowThree := constant("lowThree", func(int) int { return 7 })
	// triples has each cell, between the two beside it, in the low bits of a byte.
	triples := func(row int) reg.VecVirtual {
		v := build.ZMM()
		build.VPBROADCASTQ(easts.Idx(lane, 8).Offset(32*row), v)
		build.VPBROADCASTQ(wests.Idx(lane, 8).Offset(32*row), reg.K1, v)
		build.VPMULTISHIFTQB(v, starts, v)
		return v
	}
	// A lane is 16 rows, and is left out if it is empty.
	lanes, other, empty := build.GP64(), build.ZMM(), build.ZMM()
	build.VALIGNQ(operand.U8(4), occupied, occupied, other)
	build.VPORQ(other, occupied, occupied)
	build.VPTESTMQ(occupied, occupied, reg.K1, reg.K4)
	build.KMOVQ(reg.K4, lanes)
	build.VPXORQ(other, other, empty)
	for i := range wideVectors {
		build.VMOVDQU64(empty, results.Offset(64*i))
	}
	build.Label("lane")
	build.BSFQ(lanes, lane)
	build.JEQ(operand.LabelRef("done"))
	build.BTRQ(lane, lanes)
	above, middle := triples(-1), triples(0)
	for row := range 16 {
		below, outcomes := triples(row+1), build.ZMM()
		build.VPSLLQ(operand.U8(3), below, outcomes)
		build.VPTERNLOGQ(operand.U8(0xf0&^0xaa|0xcc&0xaa), lowThree, middle, outcomes)
		build.VPERMB(table, outcomes, outcomes)
		build.VPERMB(bitOf, above, above)
		build.VPTESTMB(above, outcomes, reg.K4)
		build.KMOVQ(reg.K4, results.Idx(lane, 8).Offset(32*row))
		above, middle = middle, below
	}
	build.JMP(operand.LabelRef("lane"))
	build.Label("done")
	x.replace(func(i int) *term { return loaded(results.Offset(64 * i)) })
}
