; The best scores of each level. The pack may keep them beneath the chips, so the open level's are a copy.

.include "runtime.inc"

SCORES_SIZE = 2 * SCORE_COUNT

.bss
scores: .res SCORES_SIZE        ; fewest moves first; 0 is an empty place

.code
.proc clear_scores
        lda #0
        ldx #SCORES_SIZE - 1
:       sta scores,x
        dex
        bpl :-
        lda level_count
        sta level_number
:       dec level_number
        jsr save_scores
        lda level_number
        bne :-
        rts
.endproc

; Out: A/X the address of level_number's.
.proc find_scores
        load_word pack + Pack::scores
        ldy #SCORES_SIZE
next:   clc
        adc level_number
        bcc :+
        inx
:       dey
        bne next
        rts
.endproc

.proc load_scores
        jsr find_scores
        store_ax source
        set_word target, scores
copy:   load_ax SCORES_SIZE
        jmp install
.endproc

.proc save_scores
        jsr find_scores
        store_ax target
        set_word source, scores
        jmp load_scores::copy
.endproc

; Enters `moves` among the scores. Out: A its place from 0, or SCORE_COUNT if it has none.
.proc record_score
        ldy #0
seek:   lda scores,y
        ora scores+1,y
        beq found
        lda moves
        cmp scores,y
        lda moves+1
        sbc scores+1,y
        bcc found
        iny
        iny
        cpy #SCORES_SIZE
        bne seek
        lda #SCORE_COUNT
        rts

found:  sty source
        ldx #SCORES_SIZE - 2
shift:  cpx source
        beq enter
        dex
        lda scores,x
        sta scores+2,x
        jmp shift
enter:  lda moves
        sta scores,y
        lda moves+1
        sta scores+1,y
        tya
        lsr
        pha
        jsr save_scores
        pla
        rts
.endproc

; Writes the score at offset Y, or dashes.
.proc put_score
        ldx scores+1,y
        txa
        ora scores,y
        beq empty
        lda scores,y
        ldy #4
        jmp put_number
empty:  append "----"
        rts
.endproc
