//go:build !purego

#include "textflag.h"

// This is propagatePortably for eight lanes at once; read that first.
// AX points at the board. Y15 holds fieldsFull and Y14 guards.

#define WORD(i)         (32*(i))(AX)
#define OPEN(i)         (32*(27+(i)))(AX)
#define CROWDED(i)      (32*(30+(i)))(AX)

// A cell's single, and later its candidates less the singles that it sees.
#define WORK(i)         (32*(33+(i)))(AX)

// The singles that a column's cells see in their box and in the other bands.
#define SEEN(i)         (32*(60+(i)))(AX)

// Triads across are numbered row*3+stack. Triads down are numbered by column.
#define ACROSS_ONCE(i)    (32*(69+(i)))(AX)
#define ACROSS_SINGLE(i)  (32*(78+(i)))(AX)
#define ACROSS_ALLOWED(i) (32*(87+(i)))(AX)
#define DOWN_SINGLE(i)    (32*(96+(i)))(AX)
#define DOWN_ALLOWED(i)   (32*(105+(i)))(AX)

// FILLED fills each field of x that is not empty.
#define FILLED(x, out, tmp) \
	VPADDD Y15, x, out   \
	VPAND  Y14, out, out \
	VPSRLD $9, out, tmp  \
	VPSUBD tmp, out, out

#define FIND_SINGLE(i, out, row) \
	VMOVDQU WORD(i), out \
	VPADDD  Y15, out, Y0 \
	VPAND   out, Y0, Y0  \
	FILLED(Y0, Y0, Y1)   \
	VPANDN  out, Y0, out \
	VMOVDQU out, WORK(i) \
	VPOR    out, row, row

// Y11 to Y13 gather the singles of the three rows.
#define COLUMN_SINGLES(column, out) \
	FIND_SINGLE(column, out, Y11)   \
	FIND_SINGLE(9+column, Y2, Y12)  \
	FIND_SINGLE(18+column, Y3, Y13) \
	VPOR Y2, out, out               \
	VPOR Y3, out, out

#define ROTATE(x, next, last) \
	VPSRLD $10, x, next   \
	VPSLLD $20, x, Y0     \
	VPOR   Y0, next, next \
	VPSRLD $20, x, last   \
	VPSLLD $10, x, Y0     \
	VPOR   Y0, last, last

#define SPREAD(column, x) \
	ROTATE(x, Y1, Y2) \
	VPOR    Y1, Y2, Y1 \
	VPOR    Y7, Y1, Y1 \
	VMOVDQU Y1, SEEN(column)

#define STACK_SINGLES(stack) \
	COLUMN_SINGLES(3*stack, Y4)   \
	COLUMN_SINGLES(3*stack+1, Y5) \
	COLUMN_SINGLES(3*stack+2, Y6) \
	VPOR Y4, Y5, Y7               \
	VPOR Y6, Y7, Y7               \
	SPREAD(3*stack, Y4)           \
	SPREAD(3*stack+1, Y5)         \
	SPREAD(3*stack+2, Y6)

#define REMOVE_SEEN(row, column, singles, out) \
	VPOR    SEEN(column), singles, out   \
	VPANDN  WORD(9*row+column), out, out \
	VPOR    WORK(9*row+column), out, out \
	VMOVDQU out, WORK(9*row+column)

// ROW_OF_STACK leaves three cells in a, b and c, and stores their triad. ACROSS_SINGLE holds twice for now.
#define ROW_OF_STACK(row, stack, singles, a, b, c) \
	REMOVE_SEEN(row, 3*stack, singles, a)   \
	REMOVE_SEEN(row, 3*stack+1, singles, b) \
	REMOVE_SEEN(row, 3*stack+2, singles, c) \
	VPOR    a, b, Y0                        \
	VPOR    c, Y0, Y10                      \
	VMOVDQU Y10, ACROSS_ONCE(3*row+stack)   \
	VPAND   c, Y0, Y0                       \
	VPAND   a, b, Y10                       \
	VPOR    Y10, Y0, Y0                     \
	VMOVDQU Y0, ACROSS_SINGLE(3*row+stack)

// TRIAD_DOWN leaves once in a, and stores twice.
#define TRIAD_DOWN(column, a, b, c) \
	VPAND   a, b, Y0  \
	VPOR    a, b, b   \
	VPOR    b, c, a   \
	VPAND   b, c, b   \
	VPOR    b, Y0, Y0 \
	VMOVDQU Y0, DOWN_SINGLE(column)

// PAIR_OFF sets out to once & (a&b | c&d).
#define PAIR_OFF(once, a, b, c, d, out) \
	VPAND a, b, Y0    \
	VPAND c, d, Y10   \
	VPOR  Y10, Y0, Y0 \
	VPAND once, Y0, out

#define SETTLE(allowed, a, b, toAllowed, toSingle) \
	VMOVDQU allowed, toAllowed \
	VPOR    a, b, Y10          \
	VPOR    toSingle, Y10, Y0  \
	VPANDN  Y15, Y0, Y0        \
	VMOVDQU Y0, toSingle

#define STACK_TRIADS(stack) \
	ROW_OF_STACK(0, stack, Y11, Y1, Y2, Y3)                              \
	ROW_OF_STACK(1, stack, Y12, Y4, Y5, Y6)                              \
	ROW_OF_STACK(2, stack, Y13, Y7, Y8, Y9)                              \
	TRIAD_DOWN(3*stack, Y1, Y4, Y7)                                      \
	TRIAD_DOWN(3*stack+1, Y2, Y5, Y8)                                    \
	TRIAD_DOWN(3*stack+2, Y3, Y6, Y9)                                    \
	ROTATE(Y1, Y4, Y7)                                                   \
	ROTATE(Y2, Y5, Y8)                                                   \
	ROTATE(Y3, Y6, Y9)                                                   \
	PAIR_OFF(Y1, Y5, Y9, Y6, Y8, Y1)                                     \
	PAIR_OFF(Y2, Y6, Y7, Y4, Y9, Y2)                                     \
	PAIR_OFF(Y3, Y4, Y8, Y5, Y7, Y3)                                     \
	SETTLE(Y1, Y2, Y3, DOWN_ALLOWED(3*stack), DOWN_SINGLE(3*stack))      \
	SETTLE(Y2, Y3, Y1, DOWN_ALLOWED(3*stack+1), DOWN_SINGLE(3*stack+1))  \
	SETTLE(Y3, Y1, Y2, DOWN_ALLOWED(3*stack+2), DOWN_SINGLE(3*stack+2))  \
	VPOR    Y3, Y10, Y10                                                 \
	VMOVDQU Y10, OPEN(stack)

// BAND_ROW settles the row whose triads are a to c, given the other two rows.
#define BAND_ROW(row, a, b, c, d, e, f, g, h, i) \
	PAIR_OFF(a, e, i, f, h, Y11)                                           \
	PAIR_OFF(b, f, g, d, i, Y12)                                           \
	PAIR_OFF(c, d, h, e, g, Y13)                                           \
	SETTLE(Y11, Y12, Y13, ACROSS_ALLOWED(3*row), ACROSS_SINGLE(3*row))     \
	SETTLE(Y12, Y13, Y11, ACROSS_ALLOWED(3*row+1), ACROSS_SINGLE(3*row+1)) \
	SETTLE(Y13, Y11, Y12, ACROSS_ALLOWED(3*row+2), ACROSS_SINGLE(3*row+2))

// APPLY finishes a word. Y12 gathers the guard bits of the cells with a candidate, and Y13 any change.
#define APPLY(i, downAllowed, downSingle) \
	VPAND   Y9, downAllowed, Y0 \
	VPAND   WORK(i), Y0, Y0     \
	VPOR    Y10, downSingle, Y1 \
	VPAND   Y0, Y1, Y1          \
	VPADDD  Y15, Y0, Y2         \
	VPAND   Y2, Y12, Y12        \
	FILLED(Y1, Y2, Y11)         \
	VPANDN  Y0, Y2, Y0          \
	VPOR    Y1, Y0, Y0          \
	VPXOR   WORD(i), Y0, Y1     \
	VPOR    Y1, Y13, Y13        \
	VMOVDQU Y0, WORD(i)

#define APPLY_ROW(row, stack) \
	VMOVDQU ACROSS_ALLOWED(3*row+stack), Y9 \
	VMOVDQU ACROSS_SINGLE(3*row+stack), Y10 \
	APPLY(9*row+3*stack, Y3, Y6)            \
	APPLY(9*row+3*stack+1, Y4, Y7)          \
	APPLY(9*row+3*stack+2, Y5, Y8)

#define APPLY_STACK(stack) \
	VMOVDQU DOWN_ALLOWED(3*stack), Y3   \
	VMOVDQU DOWN_ALLOWED(3*stack+1), Y4 \
	VMOVDQU DOWN_ALLOWED(3*stack+2), Y5 \
	VMOVDQU DOWN_SINGLE(3*stack), Y6    \
	VMOVDQU DOWN_SINGLE(3*stack+1), Y7  \
	VMOVDQU DOWN_SINGLE(3*stack+2), Y8  \
	APPLY_ROW(0, stack)                 \
	APPLY_ROW(1, stack)                 \
	APPLY_ROW(2, stack)

// CLASSIFY shifts a word's guard bits into Y3 (open) and Y4 (crowded).
#define CLASSIFY(i) \
	VPADDD WORD(i), Y15, Y0 \
	VPAND  WORD(i), Y0, Y0  \
	VPADDD Y15, Y0, Y1      \
	VPAND  Y1, Y0, Y0       \
	VPADDD Y15, Y0, Y0      \
	VPAND  Y14, Y1, Y1      \
	VPAND  Y14, Y0, Y0      \
	VPOR   Y1, Y3, Y3       \
	VPOR   Y0, Y4, Y4       \
	VPSRLD $1, Y3, Y3       \
	VPSRLD $1, Y4, Y4

#define CLASSIFY_TRIAD(i) \
	CLASSIFY(i)   \
	CLASSIFY(i+1) \
	CLASSIFY(i+2)

#define CLASSIFY_ROW(row) \
	VPXOR   Y3, Y3, Y3      \
	VPXOR   Y4, Y4, Y4      \
	CLASSIFY_TRIAD(9*row)   \
	CLASSIFY_TRIAD(9*row+3) \
	CLASSIFY_TRIAD(9*row+6) \
	VMOVDQU Y3, OPEN(row)   \
	VMOVDQU Y4, CROWDED(row)

// func propagateAVX2(b *board, active laneSet) (dead, stopped laneSet)
TEXT ·propagateAVX2(SB), NOSPLIT, $0-24
	MOVQ         b+0(FP), AX
	MOVL         active+8(FP), DX
	MOVL         $0x1FF7FDFF, BX
	VMOVD        BX, X15
	VPBROADCASTD X15, Y15
	MOVL         $0x20080200, BX
	VMOVD        BX, X14
	VPBROADCASTD X14, Y14

pass:
	VPXOR Y11, Y11, Y11
	VPXOR Y12, Y12, Y12
	VPXOR Y13, Y13, Y13
	STACK_SINGLES(0)
	STACK_SINGLES(1)
	STACK_SINGLES(2)

	// Each stack parks the digits that it can place in OPEN, which is not needed until the end.
	STACK_TRIADS(0)
	STACK_TRIADS(1)
	STACK_TRIADS(2)

	VMOVDQU ACROSS_ONCE(0), Y1
	VMOVDQU ACROSS_ONCE(1), Y2
	VMOVDQU ACROSS_ONCE(2), Y3
	VMOVDQU ACROSS_ONCE(3), Y4
	VMOVDQU ACROSS_ONCE(4), Y5
	VMOVDQU ACROSS_ONCE(5), Y6
	VMOVDQU ACROSS_ONCE(6), Y7
	VMOVDQU ACROSS_ONCE(7), Y8
	VMOVDQU ACROSS_ONCE(8), Y9
	BAND_ROW(0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9)
	BAND_ROW(1, Y4, Y5, Y6, Y7, Y8, Y9, Y1, Y2, Y3)
	BAND_ROW(2, Y7, Y8, Y9, Y1, Y2, Y3, Y4, Y5, Y6)

	// A digit that one row of a band can place, all can. Y12 starts as guards if every digit has a place.
	VPOR     Y13, Y10, Y12
	VPAND    OPEN(0), Y12, Y12
	VPAND    OPEN(1), Y12, Y12
	VPAND    OPEN(2), Y12, Y12
	VPCMPEQD Y15, Y12, Y12
	VPAND    Y14, Y12, Y12
	VPXOR    Y13, Y13, Y13
	APPLY_STACK(0)
	APPLY_STACK(1)
	APPLY_STACK(2)

	VPCMPEQD  Y14, Y12, Y12
	VMOVMSKPS Y12, BX        // alive
	VPXOR     Y0, Y0, Y0
	VPCMPEQD  Y0, Y13, Y13
	VMOVMSKPS Y13, CX        // unchanged
	ANDL      BX, CX
	ANDL      DX, CX         // stopped
	NOTL      BX
	ANDL      DX, BX         // dead
	MOVL      BX, SI
	ORL       CX, SI
	JZ        pass

	TESTL CX, CX
	JZ    done
	CLASSIFY_ROW(0)
	CLASSIFY_ROW(1)
	CLASSIFY_ROW(2)

done:
	VZEROUPPER
	MOVL BX, dead+16(FP)
	MOVL CX, stopped+20(FP)
	RET
