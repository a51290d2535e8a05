; The inventory below the board, and the line above it.

.include "runtime.inc"
.include "slinkers.inc"

INVENTORY_ROW = ROWS - 2
HELP_COLUMN   = 20

.zeropage
tool:   .res 1
kinds:  .res 1
slot:   .res 1
column: .res 1
depth:  .res 1

.rodata
; Actors come first, by type, with one word for each group of four.
words:  .byte "SLINKER", 0, "FLAG", 0, "BLOCK", 0, "ANVIL", 0, "BOWLING BALL", 0, "BEACH BALL", 0
        .byte "BARREL", 0, "TNT", 0, "CANNON", 0, "MIRROR", 0, "SPRING", 0, "PICKUP", 0
        .byte "SLOPE", 0, "ICE", 0, "TRACK", 0, "BELT", 0, "TELEPORT", 0
WORD_SLOPE = 12
surface_words:
        .byte WORD_SLOPE + 1, WORD_SLOPE + 2
        .res 4, WORD_SLOPE + 3
        .res 8, WORD_SLOPE + 4

.code
.proc game_status
        lda cursor
        cmp #NONE
        bne describe_cell
        jmp put_status
.endproc

; Says on row 0 what is under the cursor, from the ground up.
.proc describe_cell
        ldy #0
        jsr clear_row
        ldx cursor
        lda tile_middle,x
        bpl :+
        print 0, 0, CYAN, "NO TILE"
        rts
:       print 0, 0, CYAN, "HEIGHT "
        ldx cursor
        lda tile_middle,x
        lsr
        ldx #0
        ldy #2
        jsr put_number
        ldx cursor
        lda tile_slope,x
        beq :+
        lda #WORD_SLOPE
        jsr put_word
:       ldx cursor
        ldy tile_surface,x
        beq stack
        lda surface_words-1,y
        jsr put_word
stack:  lda #WHITE
        sta ink
        lda #0
        sta depth
actor:  ldx cursor
        lda depth
        jsr body_at_depth
        bmi done
        jsr put_actor_name
        inc depth
        bne actor
done:   rts
.endproc

; Writes a space and the name of body Y.
.proc put_actor_name
        lda body_type,y
        cmp #CANNON
        bcc put_word
        cmp #PICKUP
        bcc :+
        lda #PICKUP
:       lsr
        lsr
        clc
        adc #CANNON - CANNON / 4
        ; falls through
.endproc

; Writes a space and word A, as far as row 0 has room.
.proc put_word
        tax
        ldy #$FF
seek:   dex
        bmi found
:       iny
        lda words,y
        bne :-
        beq seek
found:  lda #' '
letter: ldx text_at
        cpx #<SCREEN + COLUMNS
        bcs done
        jsr put_char
        iny
        lda words,y
        bne letter
done:   rts
.endproc

.proc draw_inventory
        ldy #INVENTORY_ROW
        jsr clear_row
        iny
        jsr clear_row
        lda #0
        sta kinds
        sta column
        sta slot
        ldx #TOOL_COUNT - 1
count:  lda tools,x
        beq :+
        inc kinds
:       dex
        bpl count

        inx
next:   stx tool
        lda tools,x
        beq :+
        jsr draw_slot
:       ldx tool
        inx
        cpx #TOOL_COUNT
        bne next

        lda column
        cmp #HELP_COLUMN + 1
        bcs done
        lda cursor
        cmp #NONE
        bne aiming
        print HELP_COLUMN + 1, INVENTORY_ROW, GREEN, "FIRE MENU  Z UNDO"
        print HELP_COLUMN + 1, INVENTORY_ROW + 1, GREEN, "H HEIGHTS  L LOOK"
done:   rts
aiming: print HELP_COLUMN + 1, INVENTORY_ROW, YELLOW, "AIM, THEN FIRE"
        print HELP_COLUMN + 1, INVENTORY_ROW + 1, GREEN, "Z OR AN EDGE: BACK"
        rts
.endproc

; The icon of `tool`, its key and its count, at `column`, which moves on.
.proc draw_slot
        inc slot
        lda tool
        asl
        asl
        adc #FIRST_LATE_CHAR
        sta depth
        ldy #INVENTORY_ROW
        jsr draw_icon_row
        lda #CYAN
        sta ink
        lda slot
        ldx tool
        cpx held_tool
        bne :+
        lda #CHAR_POINT_LEFT
        bne key
:       cmp #10
        bcs count
        ora #'0'
key:    jsr put_char

count:  iny
        jsr draw_icon_row
        lda #WHITE
        sta ink
        ldx tool
        lda tools,x
        ldy #1
        ldx kinds
        cpx #11                 ; with ten kinds or fewer there is room for a fourth column
        bcs number
        iny
        cmp #10
        bcs number
        dey
        pha
        lda #'*'
        jsr put_char
        pla
number: ldx #0
        jsr put_number
        lda text_at
        sec
        sbc #<(SCREEN + (INVENTORY_ROW + 1) * COLUMNS)
        ldx kinds
        cpx #9
        bcs :+
        adc #1
:       sta column
        rts

draw_icon_row:
        ldx column
        jsr locate
        lda #MULTI | WHITE
        sta ink
        jsr draw_icon_part
draw_icon_part:
        lda depth
        inc depth
        jmp put_char
.endproc
