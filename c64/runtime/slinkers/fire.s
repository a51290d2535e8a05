; Beams, fire and destruction.

.include "rules.inc"
.include "slinkers.inc"

.segment "WORK"
beams:      .res MOST_CELLS

.bss
is_burning: .res MOST_BODIES
fires:      .res MOST_BODIES    ; each body at most once

.zeropage
lost_body:  .res 1              ; the Slinker or flag whose end lost the level
lost_how:   .res 1
fire_count: .res 1
has_beams:  .res 1
how:        .res 1
cannon:     .res 1
height:     .res 1
course:     .res 1
centre:     .res 1

.rodata
crossings:  .byte CROSSES_DOWN, CROSSES_OVER, CROSSES_DOWN, CROSSES_OVER

.code
.proc clear_beams
        lda #0
        sta has_beams
        ldx #MOST_BODIES
:       sta is_burning-1,x
        dex
        bne :-
        ldx #MOST_CELLS / 4
:       .repeat 4, QUARTER
        sta beams - 1 + QUARTER * (::MOST_CELLS / 4),x
        .endrepeat
        dex
        bne :-
        stx fire_count
        rts
.endproc

; Traces all beams on one position and burns what they hit, until nothing more burns.
.proc fire_beams
        lda status
        bne done
        lda has_beams
        beq :+
        jsr clear_beams
:       ldx body_count
next:   dex
        bmi burn
        lda body_type,x
        and #<~3
        cmp #CANNON
        bne next
        lda body_cell,x
        cmp #NONE
        beq next
        stx cannon
        jsr trace_beam
        ldx cannon
        bpl next
burn:   lda fire_count
        beq done
        jsr resolve_fires
        jmp fire_beams
done:   rts
.endproc

; In: X a cannon. It always ends, as a beam can only come round through its own cannon.
.proc trace_beam
        lda #1
        sta has_beams
        lda body_type,x
        and #3
        sta course
        lda body_depth,x
        asl
        ldy body_cell,x
        adc tile_middle,y
        sta height
        tya
        tax
leave:  ldy course
        jsr mark_side
fly:    ldy course
        jsr neighbour
        bcs done
        lda tile_middle,x
        bmi cross
        lda height
        sec
        sbc tile_middle,x
        bcc done
        lsr
        jsr body_at_depth
        bpl meet
cross:  ldy course
        lda beams,x
        ora crossings,y
        sta beams,x
        bne fly

meet:   sty how
        lda course
        eor #2
        tay
        jsr mark_side
        ldy how
        lda body_type,y
        and #<~3
        cmp #MIRROR
        beq reflect
        ldx how
        jmp kindle
reflect:
        ; Angle 1 swaps north and east, and angle 3 north and west.
        lda body_type,y
        lsr
        bcc done
        rol
        and #3
        eor course
        sta course
        jmp leave
done:   rts

mark_side:
        lda beams,x
        ora way_bits,y
        sta beams,x
        rts
.endproc

; Sets body X on fire, if it can burn. Keeps X.
.proc kindle
        lda body_traits,x
        and #IS_STURDY
        ora is_burning,x
        bne done
        inc is_burning,x
        ldy fire_count
        inc fire_count
        txa
        sta fires,y
done:   rts
.endproc

; In: X a body that can burn.
ignite: jsr kindle

; A blast takes whole stacks, so the order cannot matter.
.proc resolve_fires
        ldy fire_count
        beq done
        dec fire_count
        ldx fires-1,y
        dec is_burning,x
        lda body_cell,x
        sta centre
        lda body_traits,x
        and #EXPLODES
        bne explode
        lda #BURNT
        jsr destroy
        jmp resolve_fires
explode:
        lda #BLASTED
        jsr destroy
        ldx centre
        jsr blast_row
        ldy #0
        jsr blast_next_row
        ldy #2
        jsr blast_next_row
        jmp resolve_fires
done:   rts
.endproc

; In: Y the way from `centre` to the row.
.proc blast_next_row
        ldx centre
        jsr neighbour
        bcc blast_row
        rts
.endproc

; In: X the cell in the middle of three.
.proc blast_row
        stx height
        jsr blast_cell
        ldy #1
        jsr blast_beside
        ldy #3
blast_beside:
        ldx height
        jsr neighbour
        bcs done
blast_cell:
        lda touched,x
        ora #BURNT
        sta touched,x
        lda top,x
        bmi done
:       tax
        jsr kindle
        lda body_below,x
        bpl :-
done:   rts
.endproc

; In: X a body, A how: CRUSHED, BURNT or BLASTED.
.proc destroy
        sta how
        sta has_changed
        ldy body_cell,x
        ora touched,y
        sta touched,y
        lda how
        ora happened
        sta happened
        lda body_traits,x
        .assert IS_VITAL = $80, error
        bpl :+
        lda #LOST
        sta status
        stx lost_body
        lda how
        sta lost_how
:       jsr lose_heading
        jmp remove_body
.endproc
