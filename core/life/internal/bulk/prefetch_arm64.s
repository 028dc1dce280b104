//go:build !purego

#include "textflag.h"

TEXT ·prefetch(SB), NOSPLIT, $0-40
	MOVD base+0(FP), R0
	MOVD size+8(FP), R1
	MOVD positions+16(FP), R2
	MOVD count+24(FP), R3
	MOVD mask+32(FP), R4
	SUB  $1, R1, R6

next:
	MOVWU.P 4(R2), R5
	AND     R4, R5
	MADD    R5, R0, R1, R5
	PRFM    (R5), PLDL1KEEP
	ADD     R6, R5
	PRFM    (R5), PLDL1KEEP
	SUB     $1, R3
	CBNZ    R3, next
	RET
