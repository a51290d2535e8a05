; Draws the part of the board that is in view, as a multicolour bitmap below the top row.

.include "runtime.inc"
.include "puzzlescript.inc"

PARADE_ROW = 13

.segment "WORK"
shown: .res COLUMNS * (ROWS - 1) ; for each cell of the view, the slot that it was drawn from, or NONE

.zeropage
hold:        .res 1             ; frames from shown_at before anything new may be drawn
shown_at:    .res 1
place:       .res 2

.bss
view_left:   .res 1             ; in cells
view_top:    .res 1
view_width:  .res 1
view_height: .res 1
column:      .res 1             ; in the view
row:         .res 1

.rodata
board_registers: .byte CONTROL_BITMAP, MEMORY_BITMAP, MODE_MULTI

.code
.proc draw_view
        jsr measure_view
        jsr forget_tiles
        jsr forget_shown
        lda #0
        sta hold
        sta view_left
        sta view_top
        lda game + Game::floor_colour
        sta floor_colour
        jsr clear_bitmap
        lda floor_colour
        jsr split_below_heading
        jsr fill_surround
        jsr aim_view
        jmp draw_all
.endproc

.proc measure_view
        ldx level_width
        ldy level_height
        lda game + Game::window_width
        beq sized
        cmp level_width
        bcs :+
        tax
:       lda game + Game::window_height
        cmp level_height
        bcs sized
        tay
sized:  stx view_width
        sty view_height
        lda #0
        sta is_large
        cpx #COLUMNS / 2 + 1
        bcs :+
        cpy #(ROWS - 1) / 2 + 1
        bcs :+
        inc is_large
        txa
        asl
        tax
        tya
        asl
        tay
:       lda #1
        sta area_top
        lda #ROWS - 1
        sta area_rows
        jmp place_board
.endproc

; Each character then shows its first colour, and the top row nothing.
.proc clear_bitmap
        set_word target, BITMAP
        lda #$55
        ldx #>(COLUMNS * ROWS * 8)
        ldy #0
page:   sta (target),y
        iny
        bne page
        inc target+1
        dex
        bne page
        ldy #<(COLUMNS * ROWS * 8)
:       dey
        sta (target),y
        bne :-
        lda #0
        ldx #COLUMNS * 4
:       sta BITMAP - 1,x
        sta BITMAP + COLUMNS * 4 - 1,x
        dex
        bne :-
        rts
.endproc

.proc fill_surround
        lda game + Game::surround_colour
        asl
        asl
        asl
        asl
        ldx #240
:       .repeat 4, QUARTER
        sta SCREEN + COLUMNS - 1 + QUARTER * 240,x
        .endrepeat
        dex
        bne :-
        rts
.endproc

.proc forget_shown
        lda #NONE
        ldx #240
:       .repeat 4, QUARTER
        sta shown - 1 + QUARTER * 240,x
        .endrepeat
        dex
        bne :-
        rts
.endproc

; Moves the view with the first player, in a game that flicks or scrolls.
.proc follow_player
        lda view_left
        pha
        lda view_top
        pha
        jsr aim_view
        pla
        tax
        pla
        cmp view_left
        bne draw_all
        cpx view_top
        bne draw_all
        rts
.endproc

.proc draw_all
        lda #0
        sta row
rows:   lda #0
        sta column
next:   lda column
        clc
        adc view_left
        tax
        lda row
        adc view_top
        cmp level_height
        bcs outside
        adc level_width
        tay
        cpx level_width
        bcs outside
        jsr find_cell
        jmp draw
outside:
        set_word cell, nothing
draw:   jsr draw_cell
        inc column
        lda column
        cmp view_width
        bne next
        inc row
        lda row
        cmp view_height
        bne rows
        rts
nothing: .res ::MOST_PLANES, 0
.endproc

; With no player, the view stays where it is.
.proc aim_view
        lda game + Game::window_width
        beq done
        load_word game + Game::any_player
        store_ax rule
        jsr find_matches
        bcc done
        load_word game + Game::matches
        store_ax source
        ldy #0
        lda (source),y
        sta cell
        iny
        lda (source),y
        sta cell+1
        lda (cell),y
        sec
        sbc level_width
        ldx view_height
        ldy level_height
        jsr find_start
        sta view_top
        ldy #COLUMN_PLANE
        lda (cell),y
        ldx view_width
        ldy level_width
        jsr find_start
        sta view_left
done:   rts
.endproc

; In: A the player's place, X the view's length, Y the level's. Out: A where the view starts.
.proc find_start
        stx place
        sta place+1
        bit game + Game::options
        .assert FLICKS = $40, error
        bvc scroll
        sec
:       sbc place
        bcs :-
        adc place
        eor #$FF
        adc place+1             ; the carry is set
        rts
scroll: txa
        lsr
        eor #$FF
        sec
        adc place+1
        bcs :+
        lda #0
:       sta place+1
        tya
        sec
        sbc place
        cmp place+1
        bcc :+
        lda place+1
:       rts
.endproc

; For `commit`: `cell` has changed. Keeps `entry`.
.proc show_cell
        lda split_top
        beq done
        ldy #COLUMN_PLANE
        lda (cell),y
        sec
        sbc view_left
        cmp view_width
        bcs done
        sta column
        iny
        lda (cell),y
        sec
        sbc level_width
        sbc view_top
        cmp view_height
        bcs done
        sta row
        lda hold
        beq draw_cell
:       lda frame
        sec
        sbc shown_at
        cmp hold
        bcc :-
        lda #0
        sta hold
        beq draw_cell
done:   rts
.endproc

; In: `cell`, to go at column and row of the view.
.proc draw_cell
        jsr find_tile
        txa
        pha
        bcc :+
        jsr forget_shown
:       ldx column
        ldy row
        jsr locate
        lda text_at
        clc
        adc #<(shown - SCREEN)
        sta place
        lda text_at+1
        adc #>(shown - SCREEN)
        sta place+1
        pla
        ldy #0
        cmp (place),y
        beq done
        sta (place),y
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
        pla
        jmp draw_tile
done:   rts
.endproc

; Some of the game's pieces in a row, for the title.
.proc draw_parade
        jsr read_game
        lda game + Game::parade_count
        beq done
        sta row
        jsr forget_tiles
        lda #BLACK
        sta floor_colour
        lda game + Game::large_pixels
        cmp #1
        lda #0
        rol
        sta is_large
        lda #PARADE_ROW
        sta board_top
        lda #2
        jsr split_screen
        lda row
        asl
        adc row
        eor #$FF
        sec
        adc #COLUMNS + 1
        lsr
        sta column
        load_word game + Game::parade
        store_ax cell
next:   jsr find_tile
        txa
        ldx column
        ldy #PARADE_ROW
        jsr draw_tile
        lda flags_plane
        add_to_word cell
        lda #3
        clc
        adc column
        sta column
        dec row
        bne next
done:   rts
.endproc
