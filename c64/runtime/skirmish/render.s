; Draws the board, three characters to a cell, with a sprite for each unit.

.include "runtime.inc"
.include "skirmish.inc"

CHAR_GROUND = FIRST_GAME_CHAR
CHAR_WALL   = CHAR_GROUND + 9
CHAR_CURSOR = CHAR_WALL + 9
SHAPE_BURST = FIRST_SHAPE + UNIT_COUNT
CELL_PIXELS = 24
PANEL_SHIFT = 7                 ; columns that the board gives way to the panel

.bss
shown_chars:   .res CELL_COUNT  ; what draw_cells last drew, so that it draws only changes
shown_colours: .res CELL_COUNT
shown_badges:  .res CELL_COUNT

.zeropage
here:    .res 1
first:   .res 1
colour:  .res 1
badge:   .res 1                 ; a unit's number, or the hit points of one that is due; + $80 under the cursor
goal_x:  .res 1
goal_y:  .res 1
count:   .res 1

.rodata
board_registers: .byte CONTROL_TEXT, MEMORY_TEXT, MODE_HIRES
mark_colours: .byte LIGHT_GREEN, YELLOW, CYAN
; From a cell's first character.
part_offsets: .byte 0, 1, 2, COLUMNS, COLUMNS + 1, COLUMNS + 2, 2 * COLUMNS, 2 * COLUMNS + 1, 2 * COLUMNS + 2

.code
.proc game_install
        install_at CHARSET + CHAR_GROUND * 8, tiles, shapes
        install_at CHARSET + CHAR_CURSOR * 8, cursor_tile, burst_shape
        install_at SPRITES + UNIT_COUNT * 64, burst_shape, digits
        lda #$FF
        sta VIC_SPRITE_MULTI
        lda #BLACK
        sta VIC_SPRITE_SHARED_1
        lda steel_colour
        sta VIC_SPRITE_SHARED_2
        rts
.endproc

game_show:
        lda #1
        sta area_top
        lda #ROWS - 1
        sta area_rows
        jsr prepare_board
        lda board_left
        sec
        sbc #PANEL_SHIFT
        sta board_left
        jsr draw_board
board_drawn:
        ldx #0
        jsr cell_of
        sta cursor
        ldx #NONE
        jmp select_unit

game_board:
        jsr prepare_board
draw_board:
        lda #NONE
        sta cursor
        sta selected
        jsr clear_marks
        jsr place_sprites
        jmp draw_cells

.proc prepare_board
        lda #0
        ldx #CELL_COUNT - 1
:       sta shown_chars,x
        dex
        bpl :-
        lda level_width
        jsr triple
        tax
        lda level_height
        jsr triple
        tay
        jmp place_board
.endproc

; Out: A three times itself, carry clear. Keeps X and Y.
.proc triple
        sta count
        asl
        adc count
        rts
.endproc

.proc draw_cells
        ldx #CELL_COUNT - 1
cell:   stx here
        txa
        and #SIDE - 1
        cmp level_width
        bcs next
        txa
        lsr
        lsr
        lsr
        cmp level_height
        bcs next
        jsr choose_look
        ldx here
        lda first
        cmp shown_chars,x
        bne draw
        lda colour
        cmp shown_colours,x
        bne draw
        lda badge
        cmp shown_badges,x
        beq next
draw:   jsr draw_cell
next:   ldx here
        dex
        bpl cell
        rts
.endproc

; Out: first, colour and badge for cell X. Marks and the cursor show only while the player is to move.
.proc choose_look
        lda #0
        sta badge
        lda #CHAR_WALL
        ldy tile_colours+1
        sty colour
        ldy walls,x
        beq open
        sta first
        bne pointer
open:   lda #CHAR_GROUND
        sta first
        lda busy
        ora status
        bne bare
        ldy marks,x
        beq bare
        lda mark_colours-1,y
        bne :+
bare:   lda tile_colours
:       sta colour
        ldy occupancy,x
        bmi empty
        tya
        and #TEAM_SIZE - 1
        clc
        adc #'1'
        sta badge
        lda busy
        cmp #ENEMY_TURN
        beq acting
        cpy selected
        bne pointer
        beq lit
acting: cpy actor
        bne pointer
lit:    lda #WHITE
        sta colour
        bne pointer
empty:  jsr find_coming_unit
pointer:
        lda busy
        ora status
        ora is_demo
        bne done
        lda here
        cmp cursor
        bne done
        lda badge
        ora #$80
        sta badge
done:   rts
.endproc

; Sets `badge` to the hit points of the next wave's unit that is due on cell `here`, if there is one.
.proc find_coming_unit
        bit next_wave
        bmi done
        ldy level_actors
search: dey
        bmi done
        ; The cell is tried first, as read_recruit is too slow to call for every actor on every cell.
        lda (level_ys),y
        asl
        asl
        asl
        ora (level_xs),y
        cmp here
        bne search
        jsr read_recruit
        cmp next_wave
        bne search
        lda recruit_hp
        sta badge
done:   rts
.endproc

; In: X `here`, and what choose_look gives.
.proc draw_cell
        lda first
        sta shown_chars,x
        lda colour
        sta shown_colours,x
        lda badge
        sta shown_badges,x
        txa
        lsr
        lsr
        lsr
        jsr triple
        adc board_top
        tay
        txa
        and #SIDE - 1
        jsr triple
        adc board_left
        tax
        jsr locate

        ldx #8
part:   ldy part_offsets,x
        txa
        lsr                     ; the corners are the even parts but the middle
        bcs plain
        cpx #4
        beq plain
        bit badge
        bpl plain
        txa
        clc
        adc #CHAR_CURSOR
        sta (text_at),y
        lda #WHITE
        bne tint
plain:  txa
        clc
        adc first
        sta (text_at),y
        lda colour
tint:   sta (colour_at),y
        dex
        bpl part

        lda badge
        and #$7F
        beq done
        ldx #GREY
        cmp #'1'
        bcs :+
        ora #'0'
        ldx #PINK
        ldy #COLUMNS + 1
:       sta (text_at),y
        txa
        sta (colour_at),y
done:   rts
.endproc

; Out: goal_x and goal_y, where unit X's sprite rests. Keeps X.
.proc find_rest
        lda unit_x,x
        jsr triple
        adc board_left
        asl
        asl
        asl
        adc #SPRITE_LEFT
        sta goal_x
        lda unit_y,x
        jsr triple
        adc board_top
        asl
        asl
        asl
        adc #SPRITE_TOP + 2
        sta goal_y
        rts
.endproc

.proc place_sprites
        lda #0
        sta VIC_SPRITE_HIGH
        ldx #UNIT_COUNT - 1
unit:   jsr find_rest
        txa
        asl
        tay
        lda goal_x
        sta VIC_SPRITE_X,y
        lda goal_y
        sta VIC_SPRITE_Y,y
        jsr dress_unit
        lda unit_hp,x
        cmp #1
        rol here
        dex
        bpl unit
        lda here
        sta VIC_SPRITES_ON
        rts
.endproc

; Gives unit X's sprite its colour, and a shape of its own that bears its hit points. Keeps X.
.proc dress_unit
        lda unit_team,x
        asl
        ora unit_bow,x
        and #3
        tay
        lda shape_colours,y
        sta VIC_SPRITE_COLOUR,x
        tya
        jsr times_64
        adc #<shapes
        sta source
        tya
        adc #>shapes
        sta source+1
        txa
        jsr times_64
        sta target
        tya
        adc #>SPRITES
        sta target+1
        txa
        pha
        adc #FIRST_SHAPE
        sta SPRITE_SHAPES,x

        ; Each byte is written once, as the sprite is on show. The digit is the last byte of the last eight rows.
        lda unit_hp,x
        asl
        asl
        asl
        ora #7
        tax
        ldy #62
row:    lda (source),y
        cpy #13 * 3
        bcc :+
        lda digits,x
        dex
:       sta (target),y
        .repeat 2
        dey
        lda (source),y
        sta (target),y
        .endrepeat
        dey
        bpl row
        pla
        tax
        rts

; Out: A low and Y high, carry clear.
times_64:
        pha
        lsr
        lsr
        tay
        pla
        ror
        ror
        ror
        and #$C0
        clc
        rts
.endproc

; Acts out what rules_advance did.
.proc show_event
        lda event
        beq done
        cmp #EVENT_STEP
        bne :+
        lda #SOUND_STEP
        sta sound
        ldx actor
        jsr find_rest
        lda #CELL_PIXELS
        jsr glide
        jmp rest
:       jsr draw_cells
        ldx event
        lda event_sounds - EVENT_HIT,x
        cpx #EVENT_HEAL
        bcs not_a_blow
        jsr show_blow
        jmp rest
not_a_blow:
        sta sound
        cpx #EVENT_WAVE
        beq rest
        jsr flash_victim
rest:   jsr place_sprites
        jsr draw_cells
        lda #8
        jmp wait_frames
done:   rts
.endproc

event_sounds:  .byte SOUND_HIT, SOUND_PUSH, SOUND_CHIME, SOUND_SELECT, SOUND_WARP
flash_colours: .byte WHITE, CYAN, LIGHT_GREEN, CYAN

; In: A the blow's sound.
.proc show_blow
        pha
        ldx victim
        jsr find_rest
        lda #4
        jsr glide
        pla
        sta sound
        jsr draw_panel
        ldx victim
        jsr dress_unit
        jsr flash_victim
        ldx victim
        lda unit_hp,x
        bne done
        lda #SOUND_DEATH
        sta sound
        lda #SHAPE_BURST
        sta SPRITE_SHAPES,x
        jmp flash_victim
done:   rts
.endproc

.proc flash_victim
        ldx victim
        lda VIC_SPRITE_COLOUR,x
        sta colour
        ldy #6
flash:  tya
        pha
        lsr
        lda colour
        bcs :+
        ldy event
        lda flash_colours - EVENT_HIT,y
:       sta VIC_SPRITE_COLOUR,x
        lda #2
        jsr wait_frames
        pla
        tay
        dey
        bne flash
        rts
.endproc

; Slides the actor's sprite toward the goal, for A frames or until it is there.
.proc glide
        sta count
        lda actor
        asl
        tax
step:   lda goal_x
        jsr approach
        inx
        lda goal_y
        jsr approach
        dex
        lda #1
        jsr wait_frames
        lda VIC_SPRITE_X,x
        cmp goal_x
        bne :+
        lda VIC_SPRITE_Y,x
        cmp goal_y
        beq done
:       dec count
        bne step
done:   rts

approach:
        cmp VIC_SPRITE_X,x
        beq done
        lda #3
        bcs :+
        lda #<-3
:       clc
        adc VIC_SPRITE_X,x
        sta VIC_SPRITE_X,x
        rts
.endproc
