; Draws the board in multicolour characters: four to a cell where that fits, and otherwise one.

.include "runtime.inc"
.include "sokoban.inc"
.import tiles, tiles_end

.enum
        TILE_FLOOR
        TILE_WALL
        TILE_GOAL
        TILE_BOX
        TILE_PLAYER
        TILE_COUNT
.endenum
FIRST_SMALL_CHAR = FIRST_GAME_CHAR + 4 * TILE_COUNT

.segment "HIGH"
pending: .res 2 * MOST_CELLS    ; addresses of cells whose neighbours are yet to be marked

.zeropage
is_large: .res 1
column:   .res 1
row:      .res 1
spot:     .res 1

.rodata
board_registers: .byte CONTROL_TEXT, MEMORY_TEXT, MODE_MULTI
; By a cell's GOAL, BOX and WALL bits.
cell_tiles:   .byte TILE_FLOOR, TILE_WALL, TILE_GOAL, 0, TILE_BOX, 0, TILE_BOX
cell_colours: .byte BLACK, RED, GREEN, 0, YELLOW, 0, GREEN
; All that a move or an undo can change.
near_x: .lobytes 0, 0, 0, 0, 0, -2, -1, 1, 2
near_y: .lobytes 0, -2, -1, 1, 2, 0, 0, 0, 0
NEAR_COUNT = * - near_y

.code
.proc game_install
        install_at CHARSET + FIRST_GAME_CHAR * 8, tiles, tiles_end
        lda #DARK_GREY
        sta VIC_SHARED_1
        lda #PINK
        sta VIC_SHARED_2
        rts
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
        tax
        lda cell_colours,x
        ldy column
        cpy player_x
        bne ground
        ldy row
        cpy player_y
        bne ground
        cpx #GOAL
        beq :+
        lda #CYAN
:       ldy #TILE_PLAYER
        bne chosen
ground: ldy cell_tiles,x
chosen: ora #MULTI
        sta ink
        tya
        pha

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
        jsr locate
        lda is_large
        bne large
        pla
        clc
        adc #FIRST_SMALL_CHAR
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
