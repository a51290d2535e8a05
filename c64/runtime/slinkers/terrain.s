; Draws the tiles, once a level. Elevation is a colour, with a lip where the ground drops and a shadow beside it.

.include "runtime.inc"
.include "slinkers.inc"

.segment "WORK"
ground_colours: .res MOST_CELLS ; in the high four bits

.zeropage
here:   .res 1
side:   .res 1
rim:    .res 1
lowest: .res 1
rails:  .res 1

.rodata
; From the level's floor up, then round again.
ramp:   .byte BROWN * 16, GREEN * 16, LIGHT_GREEN * 16, YELLOW * 16
        .byte LIGHT_GREY * 16, GREY * 16, LIGHT_BLUE * 16, PURPLE * 16
surface_colours:
        .byte WHITE, CYAN, LIGHT_GREY, YELLOW, YELLOW, YELLOW, YELLOW
        .byte PURPLE, LIGHT_BLUE, ORANGE, PINK, CYAN, YELLOW, RED, BLUE

.code
.proc paint_terrain
        jsr find_floor
        ldx #0
cell:   stx here
        jsr aim_at_terrain
        lda #PICTURE_GROUND
        jsr blend_picture
        lda #BLACK
        ldy tile_middle,x
        bmi :+
        jsr paint_tile
        ldx here
        lda tile_middle,x
        lsr
        sec
        sbc lowest
        and #7
        tay
        lda ramp,y
:       sta ground_colours,x
        inx
        cpx cell_count
        bne cell
        rts
.endproc

; Out: `lowest`, so that the lowest tile is green unless it is a pit at elevation 0.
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
        lda tile_surface,x
        beq slope
        cmp #TRACK
        bcc ice
        beq track
        cmp #TELEPORT
        bcc :+
        lda #TELEPORT
:       clc
        adc #PICTURE_BELT - MOVING
        bne surface
track:  jsr choose_rails
        bne surface
ice:    lda #PICTURE_ICE
surface:
        jsr blend_picture
slope:  ldx here
        lda tile_slope,x
        beq sides
        lsr
        lsr
        adc #PICTURE_SLOPE - 1
        jsr blend_picture

sides:  lda #3
        sta side
edge:   ldx here
        lda side
        jsr edge_of
        sta rim
        ldy side
        jsr neighbour
        bcs void
        lda tile_middle,x
        bmi void
        tya
        eor #2
        jsr edge_of
        ; The half step at the side of a slope needs no mark.
        sec
        sbc rim
        bcs :+
        cmp #<-1
        beq next
        bne lip
:       cmp #2
        bcc next
        lda side
        cmp #3
        bne next
        lda #PICTURE_SHADOW
        bne draw
void:   cpy #2
        bne next
lip:    lda side
        clc
        adc #PICTURE_LIP
draw:   jsr blend_picture
next:   dec side
        bpl edge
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
