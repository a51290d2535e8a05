; Row 0 of the playing screen.

.include "runtime.inc"

.code
; Clears the row, and writes the level's name in its first X columns, after a mark if a demo is playing.
.proc put_heading
        txa
        pha
        ldy #0
        jsr clear_row
        pla
        ldx is_demo
        beq :+
        pha
        print 0, 0, YELLOW, "DEMO "
        pla
        sec
        sbc #.strlen("DEMO ")
:       tax
        lda #WHITE
        sta ink
        jmp put_level_name
.endproc

; The row for a game with nothing else to say there: the level's name and the count of moves.
.proc put_status
        ldx #COLUMNS - 11
        jsr put_heading
        ; falls through
.endproc

; Only the count, which is all that a move changes.
.proc put_moves
        print COLUMNS - 10, 0, CYAN, "MOVES "
        lda #WHITE
        sta ink
        lda moves
        ldx moves+1
        ldy #4
        jmp put_number
.endproc
