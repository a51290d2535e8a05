; Writing on the screen.

.include "runtime.inc"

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
        sta slide_count
        sta slide_frames
        sta VIC_SPRITES_ON
        sta text_colour
        ldx #250
:       .repeat 4, QUARTER
        sta SCREEN - 1 + QUARTER * 250,x
        sta COLOURS - 1 + QUARTER * 250,x
        .endrepeat
        dex
        bne :-
        sta split_top
        sta notice_age
        lda #CONTROL_TEXT
        sta text_control
        lda #MEMORY_TEXT
        sta text_memory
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
go_on:  jsr put_rest
        iny
        tya
        add_to_word string
        jmp (string)
.endproc

; A string follows the call: see the macro `append`.
.proc put_more
        pla
        sta string
        pla
        sta string+1
        ldy #1
        bne put_inline::go_on
.endproc

; Draws a line across row Y.
.proc put_rule
        ldx #1
        jsr locate
        lda #BLUE
        sta ink
:       lda #CHAR_RULE
        jsr put_char
        inx
        cpx #COLUMNS - 1
        bne :-
        rts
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
