; Moves the 32 bytes of a cell between the terrain, the pictures and the bitmap. The terrain is drawn once, so
; showing a cell costs one pass: that is what keeps a busy tick within its frames. It is kept in the pack's `work`.

.include "runtime.inc"
.include "slinkers.inc"

HALF = 16                       ; bytes in a cell's upper two characters

.segment "WORK"
bitmap_low:  .res MOST_CELLS
bitmap_high: .res MOST_CELLS

.zeropage
from_upper: .res 2
from_lower: .res 2              ; the lower pointers are indexed from HALF
to_upper:   .res 2
to_lower:   .res 2
drawn:      .res 2
clear:      .res 2

.code
; From cell X's terrain, to the same. Keeps X.
.proc aim_at_terrain
        jsr find_terrain
        sta to_upper+1
        sta to_lower+1
        sty to_upper
        sty to_lower
        rts
.endproc

; From cell X's terrain, to its place in the bitmap. Keeps X.
.proc aim_at_screen
        lda bitmap_low,x
        sta to_upper
        clc
        adc #<(COLUMNS * 8 - HALF)
        sta to_lower
        lda bitmap_high,x
        sta to_upper+1
        adc #>(COLUMNS * 8 - HALF)
        sta to_lower+1
        ; falls through
.endproc

; Out: also Y low and A high.
.proc find_terrain
        txa
        .repeat 5
        asl
        .endrepeat
        clc
        adc pack + Pack::work
        sta from_upper
        sta from_lower
        tay
        php
        txa
        lsr
        lsr
        lsr
        plp
        adc pack + Pack::work + 1
        sta from_upper+1
        sta from_lower+1
        rts
.endproc

; The rest keep X.
.proc copy_cell
        ldy #0
        .repeat ::HALF
        lda (from_upper),y
        sta (to_upper),y
        iny
        .endrepeat
        .repeat ::HALF
        lda (from_lower),y
        sta (to_lower),y
        iny
        .endrepeat
        rts
.endproc

; Copies with black for the o of the upper half: a face gives that colour up to an actor in front of it.
.proc darken_cell
        jsr copy_cell
        ldy #HALF - 1
:       lda (to_upper),y
        asl
        ora #$55
        and (to_upper),y
        sta (to_upper),y
        dey
        bpl :-
        rts
.endproc

; In: A a picture. Out: `drawn` and `clear`, Y 0.
.macro locate_picture
        ldy #0
        sty drawn
        lsr
        ror drawn
        lsr
        ror drawn
        adc #>tile_sheet
        .assert <tile_sheet = 0, error, "no picture may cross a page"
        sta drawn+1
        sta clear+1
        lda drawn
        ora #2 * HALF
        sta clear
.endmacro

.proc find_picture
        locate_picture
        rts
.endproc

; Lays picture A over what was last written.
.proc blend_on_screen
        ldy to_upper
        sty from_upper
        ldy to_upper+1
        sty from_upper+1
        ldy to_lower
        sty from_lower
        ldy to_lower+1
        sty from_lower+1
        ; falls through
.endproc

; Copies with picture A laid over.
.proc blend_picture
        locate_picture
        .repeat ::HALF
        lda (from_upper),y
        and (clear),y
        ora (drawn),y
        sta (to_upper),y
        iny
        .endrepeat
        .repeat ::HALF
        lda (from_lower),y
        and (clear),y
        ora (drawn),y
        sta (to_lower),y
        iny
        .endrepeat
        rts
.endproc

; Writes hex digit A over the cell's bottom right character. Clobbers X.
.proc put_digit
        asl
        asl
        asl
        tax
        ldy #HALF + 8
:       lda digits,x
        sta (to_lower),y
        inx
        iny
        cpy #2 * HALF
        bne :-
        rts
.endproc
