; Undo. The history is a ring of entries like the journal's, and of marks, which stand for the boards that undo returns
; to. A mark has 0 for its address's high byte, and the count of moves round that. The oldest are forgotten.

.include "rules.inc"
.include "puzzlescript.inc"

EPOCH_STEP = 4

.zeropage
head:    .res 2                 ; the next entry
oldest:  .res 2

.bss
marks:   .res 2
epoch:   .res 1                 ; a cell is logged once in each
is_new:  .res 1                 ; the last entry is a mark
is_undoing: .res 1

.code
.proc forget_history
        load_word game + Game::history
        store_ax head
        store_ax oldest
        lda #0
        sta marks
        sta marks+1
        sta is_new
        sta is_undoing
        lda #EPOCH_STEP
        sta epoch
        rts
.endproc

; Makes the board as the turn began one to return to.
.proc keep_for_undo
        lda is_new
        bne done
        inc is_new
        ldy #0
        lda moves
        sta (head),y
        tya
        iny
        sta (head),y
        iny
        lda moves+1
        sta (head),y
        inc_word marks
        jsr advance
        jmp next_epoch
done:   rts
.endproc

.proc next_epoch
        lda epoch
        clc
        adc #EPOCH_STEP
        and #EPOCH
        sta epoch
        bne done
        jsr first_cell
        ldy flags_plane
:       lda (cell),y
        and #<~EPOCH
        sta (cell),y
        jsr next_cell
        bcc :-
        lda #EPOCH_STEP
        sta epoch
done:   rts
.endproc

; In: `entry` and its `cell`, which it keeps.
.proc log_entry
        lda is_undoing
        bne done
        ldy flags_plane
        lda (cell),y
        eor epoch
        and #EPOCH
        beq done
        eor (cell),y
        sta (cell),y
:       dey
        lda (entry),y
        sta (head),y
        tya
        bne :-
        sta is_new
        jmp advance
done:   rts
.endproc

; Moves `head` on. One entry is always free, so the oldest may go.
.proc advance
        ldx #head
        jsr step_round
        lda head
        cmp oldest
        bne done
        lda head+1
        cmp oldest+1
        bne done
        ldy #1
        lda (oldest),y
        bne :+
        dec_word marks
:       ldx #oldest
        jmp step_round
done:   rts
.endproc

; In: X the address of a pointer into the ring.
.proc step_round
        lda $00,x
        clc
        adc flags_plane
        sta $00,x
        bcc :+
        inc $01,x
:       cmp game + Game::history_end
        lda $01,x
        sbc game + Game::history_end + 1
        bcc done
        lda game + Game::history
        sta $00,x
        lda game + Game::history + 1
        sta $01,x
done:   rts
.endproc

; Goes back to the last mark whose board is another. Out: carry set if there is none.
.proc rules_undo
        lda marks
        ora marks+1
        bne :+
        sec
        rts
:       lda #0
        sta busy
        sta is_new
again:  lda marks
        ora marks+1
        beq finish
pop:    jsr step_back
        ldy #1
        lda (head),y
        beq mark
        jsr restore_cell
        jmp pop
mark:   dec_word marks
        ldy #0
        lda (head),y
        sta moves
        ldy #2
        lda (head),y
        sta moves+1
        ; A lost game may be on the board that it began with.
        lda status
        bne finish
        jsr has_changed
        bcc again

finish: jsr has_changed
        lda #0
        adc status
        pha
        inc is_undoing
        jsr commit
        dec is_undoing
        jsr next_epoch
        lda #PLAYING
        sta status
        pla
        eor #$FF
        cmp #$FF
        rts
.endproc

.proc step_back
        lda head
        cmp game + Game::history
        bne :+
        lda head+1
        cmp game + Game::history + 1
        bne :+
        load_word game + Game::history_end
        store_ax head
:       lda head
        sec
        sbc flags_plane
        sta head
        bcs :+
        dec head+1
:       rts
.endproc

; In: A the high byte of the address in the entry at `head`.
.proc restore_cell
        sta cell+1
        ldy #0
        lda (head),y
        sta cell
        ldx #FIRST_OBJECT
next:   txa
        tay
        lda (head),y
        cmp (cell),y
        beq :+
        jsr write_plane
:       inx
        cpx flags_plane
        bne next
        rts
.endproc
