; Runs a game's rules under sim65. Each command is four bytes of standard input:
;
;   'L', size (low, high), 0    and then a level's record
;   'M', the bytes of a move
;   'U', 0, 0, 0                undo
;
; and is answered by: refused, status, moves (low, high), and the game's position.

.include "rules.inc"

SIM_READ  = $FFF6
SIM_WRITE = $FFF7
SIM_EXIT  = $FFF9

.zeropage
stack:   .res 2                 ; sim65 takes a buffer and a file from here
command: .res 4
reply:   .res 4

.bss
arguments: .res 4
record:    .res 2048

.segment "EXEHDR"
        .byte "sim65", 2, 0, <stack
        .addr $0200, start

; A/X hold the size.
.macro transfer call, file, buffer
        pha
        set_word arguments, buffer
        set_word arguments+2, file
        set_word stack, arguments
        pla
        jsr call
.endmacro

.macro send buffer, size
        load_ax size
        transfer SIM_WRITE, 1, buffer
.endmacro

.code
start:  ldx #$FF
        txs
next:   load_ax 4
        transfer SIM_READ, 0, command
        cmp #4
        beq :+
        lda #0
        jsr SIM_EXIT
:       jsr obey
        bcs answer
settle: lda busy
        beq answer
        jsr rules_advance
        bcc settle
answer: lda #0
        rol
        sta reply
        lda status
        sta reply+1
        lda moves
        ldx moves+1
        store_ax reply+2
        send reply, 4
        jsr send_position
        jmp next

obey:   lda command
        cmp #'M'
        beq play
        bcc load
        jmp rules_undo
play:   ldx #2
:       lda command+1,x
        sta move,x
        dex
        bpl :-
        jmp rules_move
load:   lda command+1
        ldx command+2
        transfer SIM_READ, 0, record
        load_ax record
        jsr read_level
        jsr rules_start
        clc
        rts

send_position:
.if .defined(for_slinkers)
.include "slinkers.inc"
        send state, STATE_SIZE
.elseif .defined(for_skirmish)
.include "skirmish.inc"
        send unit_x, 4 * UNIT_COUNT
        send turns_left, 2
        send heals, 1
        send next_wave, 1
.else
.include "sokoban.inc"
        send player_x, 2
        lda level_area
        ldx level_area+1
        transfer SIM_WRITE, 1, board
.endif
        rts
