; The tiles of a level, which no move changes.

.include "rules.inc"
.include "slinkers.inc"

.segment "WORK"
tile_middle:   .res MOST_CELLS  ; NONE where there is no tile
tile_slope:    .res MOST_CELLS  ; 0 if flat, or else 4 * (the downhill way + 1)
tile_surface:  .res MOST_CELLS
next_teleport: .res MOST_CELLS  ; of the same colour, wrapping round
exits:         .res MOST_CELLS  ; way_bits of the ways that stay on the map
cell_x:        .res MOST_CELLS
cell_y:        .res MOST_CELLS

.bss
restless:      .res MOST_CELLS  ; the moving and sloping tiles, in reading order

.zeropage
cell_count = level_area
restless_count: .res 1
way_steps:      .res 4
slopes:         .res 2
surfaces:       .res 2
column:         .res 1
row:            .res 1

.rodata
way_bits: .byte 1, 2, 4, 8
; An edge's height above the middle, by tile_slope + way.
tilts:    .lobytes 0, 0, 0, 0,  -1, 0, 1, 0,  0, -1, 0, 1,  1, 0, -1, 0,  0, 1, 0, -1

.code
.proc load_board
        lda #0
        sta restless_count
        sta column
        sta row
        sec
        sbc level_width
        sta way_steps
        lda #1
        sta way_steps+1
        lda level_width
        sta way_steps+2
        lda #<-1
        sta way_steps+3
        lda level_layers
        ldx level_layers+1
        add_to_ax level_area
        store_ax slopes
        add_to_ax level_area
        store_ax surfaces

        ldy #0
tile:   jsr load_tile
        jsr locate_tile
        iny
        cpy cell_count
        bne tile

link:   dey
        lda tile_surface,y
        cmp #TELEPORT
        bcc next
        tya
        tax
        lda tile_surface,y
seek:   inx
        cpx cell_count
        bne :+
        ldx #0
:       cmp tile_surface,x
        bne seek
        txa
        sta next_teleport,y
next:   tya
        bne link
        rts
.endproc

; In: Y a cell. Keeps Y.
.proc load_tile
        lda (slopes),y
        asl
        asl
        sta tile_slope,y
        lda (level_layers),y
        tax
        dex
        txa
        bmi :+
        ldx tile_slope,y
        cpx #1
        rol
:       sta tile_middle,y
        lda (surfaces),y
        sta tile_surface,y
        ldx tile_slope,y
        bne is_restless
        cmp #MOVING
        bcc done
        cmp #TELEPORT
        bcs done
is_restless:
        ldx restless_count
        inc restless_count
        tya
        sta restless,x
done:   rts
.endproc

; In: Y the cell at column and row, which move on. Keeps Y.
.proc locate_tile
        lda column
        sta cell_x,y
        cmp #1
        lda #0
        rol                     ; west
        ldx row
        inx
        cpx level_height
        rol                     ; not south
        ldx column
        inx
        cpx level_width
        rol                     ; not east
        ldx row
        cpx #1
        rol                     ; north
        eor #%0110
        sta exits,y
        txa
        sta cell_y,y
        inc column
        lda column
        cmp level_width
        bne done
        lda #0
        sta column
        inc row
done:   rts
.endproc

; In: A a column, Y a row. Out: A their cell. Keeps X.
.proc cell_at
        clc
:       dey
        bmi :+
        adc level_width
        bcc :-
:       rts
.endproc

; In: X a cell, Y a way. Out: X the next cell, with or without a tile; or carry set at the border. Keeps Y.
.proc neighbour
        lda exits,x
        and way_bits,y
        beq border
        txa
        clc
        adc way_steps,y
        tax
        clc
        rts
border: sec
        rts
.endproc

; In: X a tile, A a way. Out: A the height of that edge. Keeps X.
.proc edge_of
        ora tile_slope,x
        tay
        lda tile_middle,x
        clc
        adc tilts,y
        rts
.endproc
