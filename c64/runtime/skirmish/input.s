; Turns keys into orders. Fire acts on the cell under the cursor, and where that means nothing opens the menu.

.include "runtime.inc"
.include "skirmish.inc"

KEY_WAIT     = 'P'
KEY_DEFEND   = 'G'
KEY_DESELECT = $80

.zeropage
cursor: .res 1

.rodata
game_menu:
        menu_item KEY_WAIT, "WAIT"
        menu_item KEY_DEFEND, "DEFEND"
        menu_item KEY_DESELECT, "DESELECT"
        shared_menu_items

.code
.proc game_offers
        cmp #KEY_DESELECT
        beq needs_unit
        cmp #KEY_DEFEND
        bne yes
        lda may_defend
        beq no
needs_unit:
        bit selected
        bmi no
yes:    sec
        rts
no:     clc
        rts
.endproc

.proc game_key
        cmp #KEY_FIRE
        beq fire
        bcs :+
        jmp move_cursor
:       ldx #NONE
        cmp #KEY_DESELECT
        beq select
        ldx #VERB_WAIT
        cmp #KEY_WAIT
        beq order
        ldx #VERB_DEFEND
        cmp #KEY_DEFEND
        beq order
        cmp #'1'
        bcc other
        cmp #'1' + TEAM_SIZE
        bcs other
        sbc #'1' - 1
        tax
        lda unit_hp,x
        bne select
        notice "THAT UNIT IS NOT ON THE FIELD"
        jmp handled

fire:   ldy cursor
        ldx marks,y
        bne order
        ldx occupancy,y
        cpx selected
        beq other
        cpx #FIRST_ENEMY
        bcs other
select: jsr select_unit
        lda #SOUND_SELECT
        sta sound
handled:
        lda #NO_KEY
other:  rts

order:  stx move
        txa
        beq :+
        ldx selected
        bmi nobody
        jsr cell_of
        sta move+1
        lda cursor
        sta move+2
:       jsr rules_move
        bcs refuse
        jsr draw_cells
        jmp handled
nobody: notice "SELECT A UNIT FIRST"
        jmp handled
refuse: notice "THE UNIT CANNOT DO THAT"
        jmp handled
.endproc

; In: A a direction's key. Out: A NO_KEY.
.proc move_cursor
        tay
        lda cursor
        and #SIDE - 1
        clc
        adc way_x - KEY_UP,y
        cmp level_width
        bcs done
        lda cursor
        adc way_cell - KEY_UP,y
        tax
        lsr
        lsr
        lsr
        cmp level_height
        bcs done
        stx cursor
        jsr draw_cells
done:   lda #NO_KEY
        rts
.endproc

; In: X a unit of the player's, or NONE. Puts the cursor on it, and shows what it can do.
.proc select_unit
        stx selected
        txa
        bmi nobody
        jsr cell_of
        sta cursor
        jsr mark_options
        jmp show
nobody: jsr clear_marks
show:   jsr draw_cells
        jsr draw_panel
        jmp game_status
.endproc
