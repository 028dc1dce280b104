//go:build !purego

#include "textflag.h"

// A vector of 32 floats is eight registers. Sums are kept in V0 to V7, and operands in V16 to V23.
// Products are rounded before they are added, as on every other machine, so FMLA must not be used.

// Go's assembler lacks these instructions. Each works on four floats, and takes register numbers.
#define FADD4(m, n, d) WORD $(0x4E20D400 | (m)<<16 | (n)<<5 | (d))
#define FADDP4(m, n, d) WORD $(0x6E20D400 | (m)<<16 | (n)<<5 | (d))
#define FMAX4(m, n, d) WORD $(0x4E20F400 | (m)<<16 | (n)<<5 | (d))
#define FMUL4(m, n, d) WORD $(0x6E20DC00 | (m)<<16 | (n)<<5 | (d))

// LOAD_SUMS and LOAD_OPERANDS advance their pointer past the vector.
#define LOAD_SUMS(from) \
	VLD1.P 64(from), [V0.S4, V1.S4, V2.S4, V3.S4] \
	VLD1.P 64(from), [V4.S4, V5.S4, V6.S4, V7.S4]

#define LOAD_OPERANDS(from) \
	VLD1.P 64(from), [V16.S4, V17.S4, V18.S4, V19.S4] \
	VLD1.P 64(from), [V20.S4, V21.S4, V22.S4, V23.S4]

#define STORE_SUMS(to) \
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(to) \
	VST1   [V4.S4, V5.S4, V6.S4, V7.S4], (to)

// COMBINE replaces each sum by op(sum, operand).
#define COMBINE(op) \
	op(16, 0, 0) \
	op(17, 1, 1) \
	op(18, 2, 2) \
	op(19, 3, 3) \
	op(20, 4, 4) \
	op(21, 5, 5) \
	op(22, 6, 6) \
	op(23, 7, 7)

// ADD_EACH adds op(vector at from, V24) to the sums.
#define ADD_EACH(op, from) \
	LOAD_OPERANDS(from) \
	op(24, 16, 16)      \
	op(24, 17, 17)      \
	op(24, 18, 18)      \
	op(24, 19, 19)      \
	op(24, 20, 20)      \
	op(24, 21, 21)      \
	op(24, 22, 22)      \
	op(24, 23, 23)      \
	COMBINE(FADD4)

// func sumRows(sum *Vector, table []Vector, rows []uint16)
TEXT ·sumRows(SB), NOSPLIT, $0-56
	MOVD  sum+0(FP), R0
	MOVD  table_base+8(FP), R1
	MOVD  rows_base+32(FP), R2
	MOVD  rows_len+40(FP), R3
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	CBZ   R3, done

row:
	MOVHU.P 2(R2), R4
	ADD     R4<<7, R1, R4
	LOAD_OPERANDS(R4)
	COMBINE(FADD4)
	SUB     $1, R3
	CBNZ    R3, row

done:
	STORE_SUMS(R0)
	RET

// func addPositive(sum, v *Vector)
TEXT ·addPositive(SB), NOSPLIT, $0-16
	MOVD  sum+0(FP), R0
	MOVD  v+8(FP), R1
	MOVD  R0, R2
	VMOVI $0, V24.B16
	LOAD_SUMS(R2)
	ADD_EACH(FMAX4, R1)
	STORE_SUMS(R0)
	RET

// func addScaled(sum, v *Vector, scale float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	MOVD  sum+0(FP), R0
	MOVD  v+8(FP), R1
	FMOVS scale+16(FP), F24
	MOVD  R0, R2
	VDUP  V24.S[0], V24.S4
	LOAD_SUMS(R2)
	ADD_EACH(FMUL4, R1)
	STORE_SUMS(R0)
	RET

// func addProduct(sum *Vector, matrix *[Width]Vector, v *Vector)
TEXT ·addProduct(SB), NOSPLIT, $0-24
	MOVD sum+0(FP), R0
	MOVD matrix+8(FP), R1
	MOVD v+16(FP), R3
	MOVD R0, R2
	MOVD $32, R4
	LOAD_SUMS(R2)

row:
	VLD1R.P 4(R3), [V24.S4]
	ADD_EACH(FMUL4, R1)
	SUB     $1, R4
	CBNZ    R4, row
	STORE_SUMS(R0)
	RET

// func dot(a, b *Vector) float32
TEXT ·dot(SB), NOSPLIT, $0-20
	MOVD a+0(FP), R0
	MOVD b+8(FP), R1
	LOAD_SUMS(R0)
	LOAD_OPERANDS(R1)
	COMBINE(FMUL4)

	// V0 and V1 are the eight lanes of dotGo.
	FADD4(2, 0, 0)
	FADD4(3, 1, 1)
	FADD4(4, 0, 0)
	FADD4(5, 1, 1)
	FADD4(6, 0, 0)
	FADD4(7, 1, 1)
	FADD4(1, 0, 0)
	FADDP4(0, 0, 0)
	FADDP4(0, 0, 0)
	FMOVS F0, ret+16(FP)
	RET
