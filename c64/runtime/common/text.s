; Writing on the screen.

.include "runtime.inc"

LOGO_ROWS = 7

.zeropage
ink:        .res 1
text_at:    .res 2
colour_at:  .res 2
string:     .res 2
saved_y:    .res 1
number:     .res 2
area_top:   .res 1
area_rows:  .res 1
board_left: .res 1
board_top:  .res 1
logo_left:  .res 1
logo_top:   .res 1
logo_row:   .res 1
letter:     .res 1
pixels:     .res 1

.rodata
row_low:
        .repeat ROWS, R
        .lobytes SCREEN + R * COLUMNS
        .endrepeat
row_high:
        .repeat ROWS, R
        .hibytes SCREEN + R * COLUMNS
        .endrepeat
tens_low:  .lobytes 1, 10, 100, 1000, 10000
tens_high: .hibytes 1, 10, 100, 1000, 10000

.code
; Leaves every cell black in any mode, with no sprite and no split.
.proc clear_screen
        lda #0
        sta VIC_SPRITES_ON
        ldx #250
:       .repeat 4, QUARTER
        sta SCREEN - 1 + QUARTER * 250,x
        sta COLOURS - 1 + QUARTER * 250,x
        .endrepeat
        dex
        bne :-
        sta split_top
        lda #MODE_HIRES
        sta text_mode
        rts
.endproc

; Blanks row Y, and moves to its start. Keeps Y.
.proc clear_row
        ldx #0
        jsr locate
        ldx #COLUMNS
        jsr put_spaces
        ; falls through
.endproc

; In: X a column, Y a row. Keeps X and Y.
.proc locate
        txa
        clc
        adc row_low,y
        sta text_at
        sta colour_at
        lda row_high,y
        adc #0
        sta text_at+1
        adc #>(COLOURS - SCREEN)
        sta colour_at+1
        rts
.endproc

; Writes character A in `ink`, and moves on. Keeps X and Y.
.proc put_char
        sty saved_y
        ldy #0
        sta (text_at),y
        lda ink
        sta (colour_at),y
        ldy saved_y
        inc text_at
        inc colour_at
        bne :+
        inc text_at+1
        inc colour_at+1
:       rts
.endproc

; In: X how many, from 1. Out: X 0. Keeps Y.
.proc put_spaces
        lda #' '
        jsr put_char
        dex
        bne put_spaces
        rts
.endproc

; In: A/X a string that ends in 0. Out: Y its length.
put_text:
        store_ax string
        ldy #0
put_rest:
        lda (string),y
        beq :+
        jsr put_char
        iny
        bne put_rest
:       rts

; Column, row, colour and string follow the call: see the macro `print`.
.proc put_inline
        pla
        sta string
        pla
        sta string+1
        ldy #3
        lda (string),y
        sta ink
        ldy #1
        lda (string),y
        tax
        iny
        lda (string),y
        tay
        jsr locate
        ldy #4
        jsr put_rest
        iny
        tya
        add_to_word string
        jmp (string)
.endproc

; In: A/X a number, Y how many digits to write, up to 5. One that is too large comes out as nines.
.proc put_number
        store_ax number
        dey
digit:  ldx #'0'
count:  lda number
        cmp tens_low,y
        lda number+1
        sbc tens_high,y
        bcc put
        sta number+1
        lda number
        sbc tens_low,y
        sta number
        inx
        cpx #'9'
        bne count
put:    txa
        jsr put_char
        dey
        bpl digit
        rts
.endproc

; Writes string A/X, of up to ten letters, large and centred from row Y. paint_logo makes it visible.
.proc put_logo
        store_ax string
        sty logo_top
        ldx #COLUMNS / 2 + 2
        ldy #$FF
:       dex
        dex
        iny
        lda (string),y
        bne :-
        stx logo_left
        sta ink
        sta logo_row

row:    lda logo_row
        clc
        adc logo_top
        tay
        ldx logo_left
        jsr locate
        ldy #0
glyph:  lda (string),y
        beq next_row
        sty letter
        jsr load_pixels
        ldx #4
pair:   lda #0
        asl pixels
        rol
        asl pixels
        rol
        jsr put_char
        dex
        bne pair
        ldy letter
        iny
        bne glyph
next_row:
        inc logo_row
        lda logo_row
        cmp #LOGO_ROWS
        bne row
        rts

load_pixels:
        ldx #0
        stx source+1
        .repeat 3
        asl
        rol source+1
        .endrepeat
        adc #<(font - ' ' * 8)
        sta source
        lda source+1
        adc #>(font - ' ' * 8)
        sta source+1
        ldy logo_row
        lda (source),y
        sta pixels
        rts
.endproc

; In: A/X a colour for each row of the logo, Y a row to pick out in white (or none, if past the last).
.proc paint_logo
        store_ax string
        sty letter
        ldy #LOGO_ROWS - 1
row:    sty logo_row
        lda (string),y
        cpy letter
        bne :+
        lda #WHITE
:       pha
        tya
        clc
        adc logo_top
        tay
        ldx #0
        jsr locate
        pla
        ldy #COLUMNS - 1
:       sta (colour_at),y
        dey
        bpl :-
        ldy logo_row
        dey
        bpl row
        rts
.endproc

; Centres a board of X columns and Y rows in the area. Out: board_left, board_top. Keeps X and Y.
.proc place_board
        txa
        eor #$FF
        sec
        adc #COLUMNS
        lsr
        sta board_left
        tya
        eor #$FF
        sec
        adc area_rows
        lsr
        clc
        adc area_top
        sta board_top
        rts
.endproc
