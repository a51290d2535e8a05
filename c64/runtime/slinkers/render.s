; Draws the cells that have changed. In the multicolour bitmap, - is the ground's colour, o the top actor's or else
; that of a face, and * the surface's, which is white on plain ground.

.include "runtime.inc"
.include "slinkers.inc"

BEAM_COLOUR = RED

.segment "WORK"
shown_beams: .res MOST_CELLS
screen_low:  .res MOST_CELLS
screen_high: .res MOST_CELLS

.zeropage
shows_heights: .res 1
here:          .res 1
shown:         .res 1           ; a body, or NONE
upper:         .res 1           ; the o colour of each half
lower:         .res 1
third:         .res 1           ; the * colour
bits:          .res 1
picture:       .res 1

.rodata
board_registers: .byte CONTROL_BITMAP, MEMORY_BITMAP, MODE_MULTI

.code
.proc game_board
        lda level_width
        asl
        tax
        lda level_height
        asl
        tay
        jsr place_board
        ; The faces of the last row hang below it, if the area has a row to spare.
        tya
        cmp area_rows
        php
        bcs :+
        adc #1
:       jsr split_screen
        ldx #0
:       jsr locate_cell
        inx
        cpx cell_count
        bne :-
        jsr paint_terrain
        jsr forget_motion
        jsr touch_all
        jsr draw_changes
        plp
        bcs :+
        jmp paint_skirt
:       rts
.endproc

; Out: X and Y, the screen's column and row for cell X.
.proc find_corner
        lda cell_y,x
        asl
        adc board_top
        tay
        lda cell_x,x
        asl
        adc board_left
        tax
        rts
.endproc

; Fills in cell X's addresses. Keeps X.
.proc locate_cell
        stx here
        jsr find_corner
        jsr locate
        ldx here
        lda text_at+1
        sta screen_high,x
        and #3
        sta bits
        lda text_at
        sta screen_low,x
        .repeat 3
        asl
        rol bits
        .endrepeat
        sta bitmap_low,x
        lda bits
        ora #>BITMAP
        sta bitmap_high,x
        rts
.endproc

.proc touch_all
        lda #CHANGED
        ldx cell_count
:       sta touched-1,x
        dex
        bne :-
        rts
.endproc

.proc draw_changes
        ldx #0
cell:   lda beams,x
        eor shown_beams,x
        ora touched,x
        beq :+
        jsr draw_cell
:       inx
        cpx cell_count
        bne cell
        rts
.endproc

; In: X a cell. Keeps X.
.proc draw_cell
        jsr aim_at_screen
        lda third_colours,x
        sta third
        ldy top,x
        bmi empty
seek:   lda in_motion,y
        beq occupied
        lda body_below,y
        tay
        bpl seek
empty:  sty shown
        lda #BEAM_COLOUR
        sta lower
        bit third
        bpl :+
        lda upper_colours + PICTURE_FACE
:       sta upper
        jsr copy_cell
        jmp overlays

occupied:
        sty shown
        jsr draw_actor
overlays:
        lda beams,x
        sta shown_beams,x
        beq :+
        jsr draw_beams
:       lda touched,x
        and #CRUSHED | BURNT | BLASTED
        beq :+
        jsr draw_flame
:       sta touched,x

        lda screen_low,x
        sta text_at
        sta colour_at
        lda screen_high,x
        sta text_at+1
        clc
        adc #>(COLOURS - SCREEN)
        sta colour_at+1
        lda ground_colours,x
        ora upper
        ldy #0
        sta (text_at),y
        iny
        sta (text_at),y
        lda third
        sta (colour_at),y
        dey
        sta (colour_at),y
        ldy #COLUMNS
        sta (colour_at),y
        iny
        sta (colour_at),y
        lda ground_colours,x
        ora lower
        sta (text_at),y
        dey
        sta (text_at),y

        ldy shown
        bmi bare
        lda body_depth,y
        bne stacked
done:   rts

stacked:
        cmp #15
        bcc :+
        lda #14
        clc
:       adc #1
        bne number
bare:   lda shows_heights       ; only here, where it covers no actor
        beq done
        lda tile_middle,x
        bmi done
        lsr
number: stx here
        jsr put_digit
        ldx here
        lda #WHITE
        ldy #COLUMNS + 1
        sta (colour_at),y
        rts
.endproc

; In: X a cell, Y its top actor. Keeps X.
.proc draw_actor
        lda status
        cmp #WON
        bne typed
        ; The winner stands under the flag, but is the one to see once it has arrived.
        lda body_type,y
        cmp #FLAG
        bne typed
        lda body_below,y
        tay
        lda in_motion,y
        bne :+
        sty shown
:       ldy shown
typed:  jsr choose_colours
        bit third
        bmi :+
        jmp blend_picture
:       pha
        jsr darken_cell
        pla
        jmp blend_on_screen
.endproc

; In: Y a body. Out: A its picture, upper and lower. Keeps X.
.proc choose_colours
        lda body_type,y
        bne coloured
        tya
        ldy walker
        eor slinkers,y
        .assert SLINKER = 0, error
        beq coloured
        lda #DARK_GREY
        sta upper
        sta lower
        lda #SLINKER
        rts
coloured:
        tay
        lda upper_colours,y
        sta upper
        lda lower_colours,y
        sta lower
        tya
        rts
.endproc

; In: X a cell, A its beams. An empty cell with no face has the o colour to spare; on any other, * gives way.
; Keeps X.
.proc draw_beams
        sta bits
        bit shown
        bpl shared
        bit third
        bmi shared
        lda #PICTURE_OPEN_BEAM - 4
        bne :+
shared: lda #BEAM_COLOUR
        sta third
        lda #PICTURE_BEAM
:       sta picture
part:   lsr bits
        bcc :+
        lda picture
        jsr blend_on_screen
:       inc picture
        lda bits
        bne part
        rts
.endproc

; In: A how the cell's actor ended. Out: A CHANGED, so that the next drawing puts it out. Keeps X.
.proc draw_flame
        ldy #YELLOW
        cmp #CRUSHED
        bne :+
        ldy #LIGHT_GREY
:       sty third
        lda #RED
        sta upper
        sta lower
        lda #PICTURE_FLAME
        jsr blend_on_screen
        lda #CHANGED
        rts
.endproc

; Shows the sprite on cell `cursor`, or hides it.
.proc place_cursor
        jsr land
        lda #0
        sta VIC_SPRITE_MULTI
        ldx cursor
        cpx #NONE
        beq show
        lda cell_y,x
        asl
        adc board_top
        asl
        asl
        asl
        adc #SPRITE_TOP - 2
        sta VIC_SPRITE_Y
        lda cell_x,x
        asl
        adc board_left
        asl
        adc #(SPRITE_LEFT - 4) / 4
        asl
        asl
        sta VIC_SPRITE_X
        lda #0
        rol
        sta VIC_SPRITE_HIGH
        lda #FIRST_SHAPE + CURSOR_SPRITE
        sta SPRITE_SHAPES
        lda #WHITE
        sta VIC_SPRITE_COLOUR
        lda #1
show:   sta VIC_SPRITES_ON
        rts
.endproc
