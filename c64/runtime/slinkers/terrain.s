; Draws the tiles, once a level, as if seen from the south and lit from the north-west. Where the ground drops, the
; higher tile has an outline. It shows its face in the cell south of it, and casts a shadow on the cell east of it.
; The deeper the drop, the larger both are. Elevation is also a colour.

.include "runtime.inc"
.include "slinkers.inc"

.enum
        NORTH
        EAST
        SOUTH
        WEST
.endenum
VOID_FACE = 7                   ; rows of a face over a cell with no tile

.segment "WORK"
ground_colours: .res MOST_CELLS ; in the high four bits
third_colours:  .res MOST_CELLS

.zeropage
here:   .res 1
side:   .res 1
rim:    .res 1
lowest: .res 1
rails:  .res 1
mask:   .res 1
rows:   .res 1

.rodata
teleport_colours: .byte PURPLE, LIGHT_BLUE, ORANGE, PINK, CYAN, YELLOW, RED, BLUE
; The offset of each row of a cell's left half. The right half's is 8 more.
row_offsets:      .byte 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23
; By the drop, of one floor or of more. A shadow has a mask for even rows, then one for odd rows.
face_rows:        .byte 5, 7
shadow_masks:     .byte %00001100, %00000011, %00000000, %00000000
shadow_fringes:   .byte %11111111, %11111111, %00110011, %11001111

.code
.proc paint_terrain
        jsr find_floor
        ldx #0
cell:   stx here
        jsr aim_at_terrain
        lda #WHITE
        sta third_colours,x
        lda tile_middle,x
        bmi void
        jsr paint_tile
        jmp next
void:   jsr paint_void
next:   ldx here
        inx
        cpx cell_count
        bne cell
        rts
.endproc

.proc paint_void
        lda #0
        sta ground_colours,x
        ldy #31
:       sta (to_upper),y
        dey
        bpl :-
        ldy #NORTH
        jsr neighbour
        bcs done
        lda tile_middle,x
        bmi done
        lda #VOID_FACE
        jmp paint_face
done:   rts
.endproc

; Draws the row of characters below the board.
.proc paint_skirt
        ldx cell_count
cell:   dex
        stx here
        lda tile_middle,x
        bmi next
        lda bitmap_low,x
        clc
        adc #<(2 * COLUMNS * 8)
        sta to_upper
        lda bitmap_high,x
        adc #>(2 * COLUMNS * 8)
        sta to_upper+1
        lda #VOID_FACE
        jsr copy_face
        ldx here
        jsr find_corner
        iny
        iny
        jsr locate
        lda #BLACK
        sta ink
        lda upper_colours + PICTURE_FACE
        jsr put_char
        lda upper_colours + PICTURE_FACE
        jsr put_char
next:   ldx here
        lda cell_x,x
        bne cell
        rts
.endproc

; Out: `lowest`, so that the lowest tile has the second ground unless it is a pit at elevation 0.
.proc find_floor
        lda #NONE
        ldx cell_count
:       cmp tile_middle-1,x
        bcc :+
        lda tile_middle-1,x
:       dex
        bne :--
        lsr
        tax
        beq :+
        dex
:       stx lowest
        rts
.endproc

.proc paint_tile
        lsr
        sec
        sbc lowest
        and #7
        clc
        adc #PICTURE_GROUND
        tay
        lda upper_colours,y
        asl
        asl
        asl
        asl
        sta ground_colours,x
        tya
        jsr blend_picture
        jsr paint_surface

        lda #WEST
        sta side
edge:   jsr paint_side
        dec side
        bpl edge

        ; A teleport and a slope's arrow are small, so nothing may hide them.
        ldx here
        lda tile_surface,x
        cmp #TELEPORT
        bcc :+
        lda #PICTURE_TELEPORT
        jsr blend_picture
:       lda tile_slope,x
        beq done
        lsr
        lsr
        adc #PICTURE_SLOPE - 1
        jmp blend_picture
done:   rts
.endproc

.proc paint_surface
        lda tile_surface,x
        beq done
        cmp #TRACK
        bcc ice
        beq track
        cmp #TELEPORT
        bcs teleport
        adc #PICTURE_BELT - MOVING
        bne own
track:  jsr choose_rails
        bne own
ice:    lda #PICTURE_ICE
own:    tay
        lda upper_colours,y
paint:  ldx here
        sta third_colours,x
        tya
        jmp blend_picture
teleport:
        tay
        lda teleport_colours - TELEPORT,y
        ldy #PICTURE_TELEPORT
        bne paint
done:   rts
.endproc

; Marks a step up or down at `side`.
.proc paint_side
        ldx here
        lda side
        jsr edge_of
        sta rim
        ldy side
        jsr neighbour
        bcs done
        lda tile_middle,x
        bmi done
        tya
        eor #2
        jsr edge_of
        ; The half step at the side of a slope needs no mark.
        sec
        sbc rim
        bcs higher
        cmp #<-1
        bne paint_outline
done:   rts

higher: cmp #2
        bcc done
        ldx #0
        cmp #4
        bcc :+
        inx
:       lda side
        cmp #WEST
        beq paint_shadow
        cmp #NORTH
        bne done
        lda face_rows,x
        jmp paint_face
.endproc

; In: X 0 for a drop of one floor, or 1.
.proc paint_shadow
        txa
        asl
        sta rows
        ldx #15
row:    txa
        and #1
        ora rows
        tay
        lda shadow_fringes,y
        pha
        lda shadow_masks,y
        ldy row_offsets,x
        jsr blacken
        pla
        jsr blacken_right
        dex
        bpl row
        rts
.endproc

; The tile's own edge at `side`. To the south and east, its face and its shadow are outline enough.
.proc paint_outline
        lda side
        .assert NORTH = 0, error
        beq north
        cmp #WEST
        bne done
        ldx #15
:       ldy row_offsets,x
        lda #%00111111
        jsr blacken
        dex
        bpl :-
done:   rts
north:  tay
        jsr blacken
        ; falls through
.endproc

; These two keep only the pixels of mask A, in the row at offset Y. They keep X.
.proc blacken_right
        pha
        tya
        ora #8
        tay
        pla
        ; falls through
.endproc

.proc blacken
        and (to_upper),y
        sta (to_upper),y
        rts
.endproc

; In: A its rows, up to 7. A line of shadow lies at its foot.
.proc paint_face
        jsr copy_face
        ldx here
        lda third_colours,x
        ora #HAS_FACE
        sta third_colours,x
        rts
.endproc

.proc copy_face
        sta rows
        lda #PICTURE_FACE
        jsr find_picture
        ldy #15
byte:   tya
        and #7
        cmp rows
        beq foot
        bcs next
        lda (drawn),y
        bcc put
foot:   lda #0
put:    sta (to_upper),y
next:   dey
        bpl byte
        rts
.endproc

; Rails run toward the track beside them. Out: A a picture, Z clear.
.proc choose_rails
        lda #0
        sta rails
        ldy #3
side:   ldx here
        jsr neighbour
        bcs next
        lda tile_surface,x
        cmp #TRACK
        bne next
        tya
        and #1
        tax
        lda way_bits,x
        ora rails
        sta rails
next:   dey
        bpl side
        lda rails
        bne :+
        lda #2
:       clc
        adc #PICTURE_TRACK - 1
        rts
.endproc
