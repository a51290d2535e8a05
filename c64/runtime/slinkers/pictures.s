; Moves the 32 bytes of a cell between the terrain, the pictures and the bitmap. The terrain is drawn once, so
; showing a cell costs one pass: that is what keeps a busy tick within its frames.

.include "runtime.inc"
.include "slinkers.inc"

HALF = 16                       ; bytes in a cell's upper two characters

.segment "WORK"
terrain:     .res MOST_CELLS * 2 * HALF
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
        adc #<terrain
        sta from_upper
        sta from_lower
        tay
        php
        txa
        lsr
        lsr
        lsr
        plp
        adc #>terrain
        sta from_upper+1
        sta from_lower+1
        rts
.endproc

; These three keep X.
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
        ldy #0
        sty drawn
        lsr
        ror drawn
        lsr
        ror drawn
        adc #>pictures
        .assert <pictures = 0, error, "no picture may cross a page"
        sta drawn+1
        sta clear+1
        lda drawn
        ora #2 * HALF
        sta clear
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

; Writes hex digit A over the cell's top left character, or with carry set its bottom right. Clobbers X.
.proc put_digit
        php
        asl
        asl
        asl
        tax
        plp
        bcs lower
        ldy #0
:       lda digits,x
        sta (to_upper),y
        inx
        iny
        cpy #8
        bne :-
        rts
lower:  ldy #HALF + 8
:       lda digits,x
        sta (to_lower),y
        inx
        iny
        cpy #2 * HALF
        bne :-
        rts
.endproc
