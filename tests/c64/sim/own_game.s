; Runs a booted game's own memory under sim65. The test fills in `symbols`. Each command is four bytes of standard input:
;
;   'L', level, the board's size (low, high)
;   'M', move, 0, 0
;
; and is answered by the status, is_overflowed, and the board.

.include "rules.inc"

SIM_READ  = $FFF6
SIM_WRITE = $FFF7
SIM_EXIT  = $FFF9
STACK     = $FE                 ; sim65 takes a buffer and a file from here

; A/X hold the size.
.macro transfer call, file
        pha
        set_word arguments+2, file
        set_word STACK, arguments
        pla
        jsr call
.endmacro

.org $CC00
        jmp start
symbols:
open:    jmp $FFFF
begin:   jmp $FFFF
play:    jmp $FFFF
advance: jmp $FFFF
set_level: sta a:$FFFF
        rts
set_move: sta a:$FFFF
        rts
get_busy: lda a:$FFFF
        rts
get_status: lda a:$FFFF
        rts
get_overflow: lda a:$FFFF
        rts
board:   .addr $FFFF

command:   .res 4
size:      .res 2
arguments: .res 4

start:  ldx #$FF
        txs
next:   set_word arguments, command
        load_ax 4
        transfer SIM_READ, 0
        cmp #4
        beq :+
        lda #0
        jsr SIM_EXIT
:       jsr obey
settle: jsr get_busy
        beq answer
        jsr advance
        jmp settle
answer: jsr get_status
        sta command
        jsr get_overflow
        sta command+1
        set_word arguments, command
        load_ax 2
        transfer SIM_WRITE, 1
        load_word board
        store_ax arguments
        load_word size
        transfer SIM_WRITE, 1
        jmp next

obey:   lda command+1
        ldx command
        cpx #'M'
        bne :+
        jsr set_move
        jmp play
:       jsr set_level
        load_word command+2
        store_ax size
        jsr open
        jmp begin
