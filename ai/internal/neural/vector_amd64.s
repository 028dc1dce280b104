//go:build !purego

#include "textflag.h"

// A vector of 32 floats is four registers. Sums are kept in Y0 to Y3.

#define NEED_AVX(fallback) \
	CMPB ·hasAVX(SB), $0 \
	JNE  2(PC)           \
	JMP  fallback(SB)

#define LOAD(from) \
	VMOVUPS 0(from), Y0  \
	VMOVUPS 32(from), Y1 \
	VMOVUPS 64(from), Y2 \
	VMOVUPS 96(from), Y3

#define STORE(to) \
	VMOVUPS Y0, 0(to)  \
	VMOVUPS Y1, 32(to) \
	VMOVUPS Y2, 64(to) \
	VMOVUPS Y3, 96(to) \
	VZEROUPPER

// ADD_EACH adds op(vector at from, Y8) to the sums.
#define ADD_EACH(op, from) \
	op     0(from), Y8, Y4  \
	op     32(from), Y8, Y5 \
	op     64(from), Y8, Y6 \
	op     96(from), Y8, Y7 \
	VADDPS Y4, Y0, Y0       \
	VADDPS Y5, Y1, Y1       \
	VADDPS Y6, Y2, Y2       \
	VADDPS Y7, Y3, Y3

// func sumRows(sum *Vector, table []Vector, rows []uint16)
TEXT ·sumRows(SB), NOSPLIT, $0-56
	NEED_AVX(·sumRowsGo)
	MOVQ   sum+0(FP), DI
	MOVQ   table_base+8(FP), BX
	MOVQ   rows_base+32(FP), SI
	MOVQ   rows_len+40(FP), CX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	TESTQ  CX, CX
	JZ     done

row:
	MOVWQZX (SI), AX
	SHLQ    $7, AX
	VADDPS  0(BX)(AX*1), Y0, Y0
	VADDPS  32(BX)(AX*1), Y1, Y1
	VADDPS  64(BX)(AX*1), Y2, Y2
	VADDPS  96(BX)(AX*1), Y3, Y3
	ADDQ    $2, SI
	DECQ    CX
	JNZ     row

done:
	STORE(DI)
	RET

// func addPositive(sum, v *Vector)
TEXT ·addPositive(SB), NOSPLIT, $0-16
	NEED_AVX(·addPositiveGo)
	MOVQ   sum+0(FP), DI
	MOVQ   v+8(FP), SI
	VXORPS Y8, Y8, Y8
	LOAD(DI)
	ADD_EACH(VMAXPS, SI)
	STORE(DI)
	RET

// func addScaled(sum, v *Vector, scale float32)
TEXT ·addScaled(SB), NOSPLIT, $0-20
	NEED_AVX(·addScaledGo)
	MOVQ         sum+0(FP), DI
	MOVQ         v+8(FP), SI
	VBROADCASTSS scale+16(FP), Y8
	LOAD(DI)
	ADD_EACH(VMULPS, SI)
	STORE(DI)
	RET

// func addProduct(sum *Vector, matrix *[Width]Vector, v *Vector)
TEXT ·addProduct(SB), NOSPLIT, $0-24
	NEED_AVX(·addProductGo)
	MOVQ sum+0(FP), DI
	MOVQ matrix+8(FP), BX
	MOVQ v+16(FP), SI
	XORQ CX, CX
	LOAD(DI)

row:
	VBROADCASTSS (SI)(CX*4), Y8
	ADD_EACH(VMULPS, BX)
	ADDQ         $128, BX
	INCQ         CX
	CMPQ         CX, $32
	JNE          row
	STORE(DI)
	RET

// func dot(a, b *Vector) float32
TEXT ·dot(SB), NOSPLIT, $0-20
	NEED_AVX(·dotGo)
	MOVQ         a+0(FP), DI
	MOVQ         b+8(FP), SI
	LOAD(DI)
	VMULPS       0(SI), Y0, Y0
	VMULPS       32(SI), Y1, Y1
	VMULPS       64(SI), Y2, Y2
	VMULPS       96(SI), Y3, Y3
	VADDPS       Y1, Y0, Y0
	VADDPS       Y2, Y0, Y0
	VADDPS       Y3, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, ret+16(FP)
	VZEROUPPER
	RET
