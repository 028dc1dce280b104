//go:build !purego

#include "textflag.h"

TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVQ base+0(FP), AX
	MOVQ size+8(FP), BX
	MOVQ positions+16(FP), SI
	MOVQ count+24(FP), CX
	MOVQ mask+32(FP), DX
	LEAQ -1(AX)(BX*1), R8

next:
	MOVL       (SI), DI
	ANDL       DX, DI
	IMULQ      BX, DI
	PREFETCHT0 (AX)(DI*1)
	PREFETCHT0 (R8)(DI*1)
	ADDQ       $4, SI
	DECQ       CX
	JNZ        next
	RET
