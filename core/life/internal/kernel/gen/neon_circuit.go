package main

// spread fills the three input wires of a plane, at R0.
func (n *neon) spread() {
	block := func(register string, place int) string {
		n.emit("MOVWU %d(R2), %s", 4*place, register)
		n.emit("MADD %s, R1, R3, %[1]s", register)
		return register
	}
	blocks := [3]string{block("R5", 3), block("R6", 4), block("R7", 5)}
	store := func(offset int, vector func(column int) vreg) {
		w, s, e := n.shifted(vector)
		for i, v := range []vreg{w, s, e} {
			n.emit("FMOVQ %s, %d(R0)", whole(v), i*wireBytes+offset)
		}
	}
	straddle := func(column, offset int) vreg {
		return n.splice(n.load(blocks[column], offset), n.load(blocks[column], offset+16), 8)
	}
	store(0, func(column int) vreg {
		return n.splice(n.load(block("R8", column), lastVector+16), n.load(blocks[column], lastVector), 8)
	})
	store(16, func(column int) vreg { return straddle(column, lastVector) })
	store(wireBytes-32, func(column int) vreg { return straddle(column, 0) })
	store(wireBytes-16, func(column int) vreg {
		return n.splice(n.load(blocks[column], 16), n.load(block("R8", 6+column), 0), 8)
	})
	n.emit("MOVD $16, R9")
	n.label("rows")
	for _, offset := range []int{0, 16} {
		store(32+offset, func(column int) vreg { return n.load(blocks[column], offset) })
	}
	n.repeat("rows", 32, "R0", "R5", "R6", "R7")
	n.emit("RET")
	n.flush()
}

// repeat ends a loop that is counted in R9, and moves its cursors on.
func (n *neon) repeat(label string, bytes int, cursors ...string) {
	for _, cursor := range cursors {
		n.emit("ADD $%d, %s", bytes, cursor)
	}
	n.emit("SUB $1, R9")
	n.emit("CBNZ R9, %s", label)
}

// gates runs a circuit, six vectors at a time.
func (n *neon) gates() {
	const unrolled = 6
	all, wires := gates[vreg](n), []string{"R4", "R5", "R6", "R7"} // the output, then the inputs
	n.label("gate")
	n.emit("MOVWU.P 4(R1), R3")
	for _, wire := range wires {
		n.emit("MOVWU.P 4(R1), %s", wire)
		n.emit("ADD %s<<3, R0, %[1]s", wire)
	}
	n.emit("ADD $4, R1") // the margins are always computed
	n.emit("MOVD $%d, R9", wireBytes/16/unrolled)
	for i, g := range all[1:] {
		n.emit("CMP $%d, R3", i+1)
		n.emit("BEQ %s", g.name)
	}
	for _, g := range all {
		n.label(g.name)
		for i := range unrolled {
			var in []vreg
			for _, wire := range wires[1:][:g.inputs] {
				in = append(in, n.load(wire, 16*i))
			}
			n.emit("FMOVQ %s, %d(R4)", whole(g.output(in)), 16*i)
		}
		n.repeat(g.name, 16*unrolled, wires[:1+g.inputs]...)
		n.emit("SUB $1, R2")
		n.emit("CBNZ R2, gate")
		n.emit("RET")
		n.flush()
	}
}

func (n *neon) replace() {
	changed := n.define("VMOVI $0, %s.B16")
	n.emit("MOVD $8, R9")
	n.label("rows")
	for offset := 0; offset < 64; offset += 16 {
		v := n.load("R1", offset)
		n.emit("VORR %s.B16, %s.B16, %[2]s.B16", n.xor(v, n.load("R0", offset)), changed)
		n.emit("FMOVQ %s, %d(R0)", whole(v), offset)
	}
	n.repeat("rows", 64, "R0", "R1")
	n.emit("VMOV %s.D[0], R8", n.or(changed, n.splice(changed, changed, 8)))
	n.emit("MOVD R8, changed+16(FP)")
	n.emit("RET")
	n.flush()
}
