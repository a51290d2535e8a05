; Row 0 of the playing screen.

.include "runtime.inc"

.zeropage
notice_age: .res 1              ; 2 while it is new, then 1; 0 for none

.code
; Clears the row, and writes the level's name in its first X columns, after a mark if a demo is playing.
.proc put_heading
        txa
        pha
        ldy #0
        jsr clear_row
        lda is_demo
        beq :+
        print 0, 0, YELLOW, "DEMO "
:       lda #WHITE
        sta ink
        pla
        tax
        ldy #0
letter: lda level_name,y
        beq done
        jsr put_char
        iny
        .assert <SCREEN = 0, error
        cpx text_at
        bne letter
done:   rts
.endproc

; See the macro `notice`.
.proc begin_notice
        lda #SOUND_REFUSED
        sta sound
        lda #2
        sta notice_age
        lda #YELLOW
        sta ink
        ldy #0
        jmp clear_row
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
