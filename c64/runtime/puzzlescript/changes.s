; Makes the changes of a rule's segment.

.include "rules.inc"
.include "puzzlescript.inc"

.zeropage
changes:    .res 2
change:     .res 2
rigid_code: .res 1
left:       .res 1              ; cells
place:      .res 1              ; in `changes`
offset:     .res 1              ; in `change`
keep:       .res 1
set:        .res 1

.code
; In: `changes`, for the cells from `cell` on.
.proc make_changes
        ldy #0
        lda (changes),y
        beq done
        sta left
next:   iny
        lda (changes),y
        sta change
        iny
        lda (changes),y
        beq :+
        sta change+1
        sty place
        jsr make_change
        ldy place
:       dec left
        beq done
        jsr step
        jmp next
done:   rts
.endproc

.proc make_change
        ldy #0
next:   lda (change),y
        beq done
        bmi special
        tax
        iny
        lda (change),y
        sta keep
        iny
        lda (change),y
        sta set
write:  iny
        sty offset
        txa
        tay
        lda (cell),y
        and keep
        ora set
        cmp (cell),y
        beq :+
        jsr write_plane
:       ldy offset
        bne next
done:   rts

special:
        iny
        cmp #CHANGE_DIRECTION
        bcc hold_layers
        bne one_of
        load_ax 4
        jsr roll
        tax
        lda direction_bits,x
        sta set
        lda #0
        sta keep
        lda (change),y
        tax
        bne write

one_of: lda (change),y
        ldx #0
        jsr roll
        asl
        sty offset
        sec
        adc offset
        tay
        lda (change),y
        tax
        iny
        lda (change),y
        stx change
        sta change+1
        jmp make_change

direction_bits: .byte 1, 2, 4, 8
.endproc

; In: Y the offset of the holders' planes. If any is free, all take the group's code.
.proc hold_layers
        sty keep
look:   sty offset
        lda (change),y
        beq done
        tay
        lda (cell),y
        beq take
        ldy offset
        iny
        bne look
take:   ldy keep
        inc keep
        lda (change),y
        beq done
        tax
        tay
        lda (cell),y
        ora rigid_code
        jsr write_plane
        jmp take
done:   rts
.endproc
