; Draws the cells that have changed. In the multicolour bitmap, - is the ground's colour, o the top actor's,
; and * the surface's, which is white on plain ground.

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
upper_colours:
        .byte RED, RED, ORANGE, DARK_GREY, BLUE, RED, ORANGE, RED
        .res 4, GREY
        .res 4, CYAN
        .res 4, PURPLE
        .res TOOL_COUNT, YELLOW
lower_colours:
        .byte BLUE, RED, ORANGE, DARK_GREY, BLUE, BLUE, ORANGE, RED
        .res 4, GREY
        .res 4, CYAN
        .res 4, PURPLE
        .res TOOL_COUNT, YELLOW

.code
.proc game_board
        lda level_width
        asl
        tax
        lda level_height
        asl
        tay
        jsr place_board
        tya
        jsr split_screen
        ldx #0
:       jsr locate_cell
        inx
        cpx cell_count
        bne :-
        jsr paint_terrain
        jsr touch_all
        jmp draw_changes
.endproc

; Fills in cell X's addresses. Keeps X.
.proc locate_cell
        stx here
        lda cell_y,x
        asl
        adc board_top
        tay
        lda cell_x,x
        asl
        adc board_left
        tax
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
        ldy tile_surface,x
        lda surface_colours,y
        sta third
        ldy top,x
        sty shown
        bpl occupied
        lda #BEAM_COLOUR
        sta upper
        sta lower
        jsr copy_cell
        jmp overlays

occupied:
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

        lda shows_heights
        beq :+
        jsr draw_height
:       ldy shown
        bmi done
        lda body_depth,y
        bne draw_stack_size
done:   rts
.endproc

; In: X a cell, A the depth of its top actor. Keeps X.
.proc draw_stack_size
        cmp #15
        bcc :+
        lda #14
        clc
:       adc #1
        ldy #COLUMNS + 1
        sec
        bcs draw_number
.endproc

; In: X a cell. Keeps X.
.proc draw_height
        lda tile_middle,x
        bpl :+
        rts
:       lsr
        ldy #0
        clc
        ; falls through
.endproc

; In: A and the carry as for put_digit, Y the character's offset. Keeps X.
.proc draw_number
        stx here
        tax
        lda #WHITE
        sta (colour_at),y
        txa
        jsr put_digit
        ldx here
        rts
.endproc

; In: X a cell, Y its top actor. Keeps X.
.proc draw_actor
        lda status
        cmp #WON
        bne typed
        ; The winner stands under the flag, but is the one to see.
        lda body_type,y
        cmp #FLAG
        bne typed
        lda body_below,y
        sta shown
        tay
typed:  lda body_type,y
        bne coloured
        ldy walker
        lda slinkers,y
        cmp shown
        beq chosen
        lda #DARK_GREY
        sta upper
        sta lower
        lda #SLINKER
        jmp blend_picture
chosen: lda #SLINKER
coloured:
        tay
        lda upper_colours,y
        sta upper
        lda lower_colours,y
        sta lower
        tya
        jmp blend_picture
.endproc

; In: X a cell, A its beams. An empty cell has the o colour to spare; on any other, * gives way. Keeps X.
.proc draw_beams
        sta bits
        lda #PICTURE_OPEN_BEAM - 4
        bit shown
        bmi :+
        lda #BEAM_COLOUR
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
        lda #0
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
        lda #FIRST_SHAPE
        sta SPRITE_SHAPES
        lda #1
show:   sta VIC_SPRITES_ON
        rts
.endproc
