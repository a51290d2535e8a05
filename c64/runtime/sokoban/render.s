; Draws the board in multicolour characters: four to a cell where that fits, and otherwise one.

.include "runtime.inc"
.include "sokoban.inc"
.include "slide.inc"

.segment "HIGH"
pending: .res 2 * MOST_CELLS    ; addresses of cells whose neighbours are yet to be marked

.zeropage
is_large: .res 1
column:   .res 1
row:      .res 1
spot:     .res 1
box_x:    .res 1                ; of a box that is sliding
box_y:    .res 1

.rodata
board_registers: .byte CONTROL_TEXT, MEMORY_TEXT, MODE_MULTI
; By a cell's GOAL, BOX and WALL bits.
cell_tiles: .byte TILE_FLOOR, TILE_WALL, TILE_GOAL, 0, TILE_BOX, 0, TILE_BOX_ON_GOAL
way_x:      .lobytes 0, 1, 0, -1
way_y:      .lobytes -1, 0, 1, 0
; All that a move or an undo can change.
near_x: .lobytes 0, 0, 0, 0, 0, -2, -1, 1, 2
near_y: .lobytes 0, -2, -1, 1, 2, 0, 0, 0, 0
NEAR_COUNT = * - near_y

.code
.proc game_install
        install_at CHARSET + FIRST_GAME_CHAR * 8, large_tiles, small_tiles
        install_at CHARSET + FIRST_SPARE_CHAR * 8, small_tiles, large_colours
        lda shared_colours
        sta VIC_SHARED_1
        lda shared_colours+1
        sta VIC_SHARED_2
        sta VIC_SPRITE_SHARED_2
        lda #BLACK
        sta VIC_SPRITE_SHARED_1
        jmp clear_shapes
.endproc

.proc game_board
        jsr mark_inside
        lda #0
        sta is_large
        ldx level_width
        ldy level_height
        cpx #COLUMNS / 2 + 1
        bcs place
        tya
        asl
        cmp area_rows
        beq :+
        bcs place
:       tay
        txa
        asl
        tax
        inc is_large
place:  jsr place_board
        tya
        jsr split_screen

        lda #0
        sta row
rows:   lda #0
        sta column
:       jsr draw_cell
        inc column
        lda column
        cmp level_width
        bne :-
        inc row
        lda row
        cmp level_height
        bne rows
        rts
.endproc

; Floods the room from the player, so that the floor outside its walls is left black.
.proc mark_inside
        set_word source, pending
        set_word target, pending
        ldx player_x
        ldy player_y
        jsr find_cell
        jsr enter
next:   ldx #3
side:   ldy #1
        lda (source),y
        sta cell+1
        dey
        lda (source),y
        sta cell
        jsr step_cell
        jsr enter
        dex
        bpl side
        lda #2
        add_to_word source
        lda source
        cmp target
        lda source+1
        sbc target+1
        bcc next
        rts

enter:  and #WALL | INSIDE
        bne done
        lda (cell),y
        ora #INSIDE
        sta (cell),y
        lda cell
        sta (target),y
        iny
        lda cell+1
        sta (target),y
        lda #2
        add_to_word target
done:   rts
.endproc

; Slides the player, and any box that it pushed, to where `move` has put them. Small cells are too near for that.
.proc slide_move
        lda is_large
        beq draw
        lda #NONE
        sta box_x
        ldx move
        lda player_x
        sec
        sbc way_x,x
        sta column
        lda player_y
        sec
        sbc way_y,x
        sta row
        lda #TILE_PLAYER
        jsr slide_tile
        bit pushed
        bpl go
        ldx move
        lda player_x
        sta column
        clc
        adc way_x,x
        sta box_x
        lda player_y
        sta row
        clc
        adc way_y,x
        sta box_y
        lda #TILE_BOX
        jsr slide_tile
go:     jsr start_slides
draw:   jmp draw_near_player
.endproc

; In: A a tile, at column and row.
.proc slide_tile
        tax
        lda large_colours,x
        sta ink
        jsr find_shape
        txa
        .repeat 5
        asl
        .endrepeat
        sta spot
        ldx #31
byte:   txa
        ora spot
        tay
        lda large_tiles,y
        eor #$55                ; from a character's colours to a sprite's
        ldy shape_offsets,x
        sta (target),y
        dex
        bpl byte
        jsr find_corner
        lda move
        jmp add_slide
.endproc

.proc game_idle
        lda slide_frames
        beq land
        rts
.endproc

; Ends a slide, however far it has come.
.proc land
        lda slide_count
        beq done
        lda #0
        sta slide_frames
        sta slide_count
        jsr draw_near_player
        jmp start_slides
done:   rts
.endproc

.proc draw_near_player
        ldx #NEAR_COUNT - 1
near:   stx spot
        lda player_y
        clc
        adc near_y,x
        sta row
        cmp level_height
        bcs next
        lda player_x
        adc near_x,x
        sta column
        cmp level_width
        bcs next
        jsr draw_cell
next:   ldx spot
        dex
        bpl near
        rts
.endproc

; In: column, row.
.proc draw_cell
        ldx column
        ldy row
        jsr find_cell
        bne :+
        rts
:       and #WALL | GOAL | BOX
        ldx column
        ldy row
        cpx player_x
        bne other
        cpy player_y
        bne other
        ldx slide_count
        bne ground
        lsr
        .assert GOAL = 2 && TILE_PLAYER_ON_GOAL = TILE_PLAYER + 1, error
        adc #TILE_PLAYER
        bne chosen
other:  cpx box_x
        bne ground
        cpy box_y
        bne ground
        ldx slide_count
        beq ground
        and #<~BOX
ground: tax
        lda cell_tiles,x
chosen: pha
        tax
        lda large_colours,x
        ldy is_large
        bne :+
        lda small_colours,x
:       ora #MULTI
        sta ink
        jsr find_corner
        jsr locate
        lda is_large
        bne large
        pla
        clc
        adc #FIRST_SPARE_CHAR
        jmp put_char

large:  pla
        asl
        asl
        adc #FIRST_GAME_CHAR
        sta source
        jsr put_pair
        iny
        jsr locate
put_pair:
        lda source
        jsr put_char
        inc source
        lda source
        inc source
        jmp put_char
.endproc

; Out: X and Y, the screen's column and row for the cell at column and row.
.proc find_corner
        lda column
        ldx is_large
        beq :+
        asl
:       clc
        adc board_left
        tax
        lda row
        ldy is_large
        beq :+
        asl
:       adc board_top
        tay
        rts
.endproc
