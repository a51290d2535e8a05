; Keys walk a Slinker or, while the cursor is out, aim it: with a tool in hand, or just to look.

.include "runtime.inc"
.include "slinkers.inc"

KEY_NEXT_SLINKER = 'N'
KEY_NEXT_TOOL    = 'T'
KEY_HEIGHTS      = 'H'
KEY_LOOK         = 'L'
KEY_TOOL         = $80          ; + a tool

.zeropage
cursor:    .res 1               ; a cell, or NONE
held_tool: .res 1               ; or NONE

.rodata
game_menu:
        menu_item KEY_TOOL + TOOL_MATCH, "MATCH"
        menu_item KEY_TOOL + TOOL_BOWLING_BALL, "BOWLING BALL"
        menu_item KEY_TOOL + TOOL_BEACH_BALL, "BEACH BALL"
        menu_item KEY_TOOL + TOOL_LASER, "LASER N"
        menu_item KEY_TOOL + TOOL_LASER + 1, "LASER E"
        menu_item KEY_TOOL + TOOL_LASER + 2, "LASER S"
        menu_item KEY_TOOL + TOOL_LASER + 3, "LASER W"
        menu_item KEY_TOOL + TOOL_MIRROR, "MIRROR N-S"
        menu_item KEY_TOOL + TOOL_MIRROR + 1, "MIRROR NE-SW"
        menu_item KEY_TOOL + TOOL_MIRROR + 2, "MIRROR E-W"
        menu_item KEY_TOOL + TOOL_MIRROR + 3, "MIRROR NW-SE"
        menu_item KEY_TOOL + TOOL_WRENCH, "WRENCH RIGHT"
        menu_item KEY_TOOL + TOOL_WRENCH + 1, "WRENCH LEFT"
        menu_item KEY_NEXT_SLINKER, "NEXT SLINKER"
        menu_item KEY_UNDO, "UNDO"
        menu_item KEY_LOOK, "LOOK"
        menu_item KEY_HEIGHTS, "HEIGHTS"
        shared_menu_items
        .assert * - game_menu <= 256, error, "the menu is indexed by a byte"

.code
.proc game_offers
        cmp #KEY_NEXT_SLINKER
        bne :+
        lda slinker_count
        cmp #2
        rts
:       cmp #KEY_TOOL
        bcc yes
        stx source
        tax
        lda tools - KEY_TOOL,x
        ldx source
        cmp #1
        rts
yes:    sec
        rts
.endproc

.proc game_key
        ldx cursor
        cpx #NONE
        beq walking
        cmp #KEY_FIRE
        bcc move_cursor
        beq fire_at_cursor
        cmp #KEY_UNDO
        beq put_away
        cmp #KEY_LOOK
        beq put_away
        jmp command
walking:
        cmp #KEY_FIRE
        bcc :+
        pha
        jsr land
        pla
        jmp command
:       tax
        dex
        stx move
        lda walker
        sta move+1
        jmp play_move
.endproc

; In: A a direction's key, X `cursor`. Leaving the map puts the cursor away.
.proc move_cursor
        tay
        dey
        jsr neighbour
        bcs put_away
        stx cursor
        jsr place_cursor
        jsr game_status
        lda #NO_KEY
        rts
.endproc

; In: X `cursor`.
.proc fire_at_cursor
        lda held_tool
        bmi choose_slinker
        clc
        adc #USE_TOOL
        sta move
        lda cell_x,x
        sta move+1
        lda cell_y,x
        sta move+2
        jsr play_move
        ; A tool that does not fit stays in hand.
        ldx busy
        bne hide_cursor
        rts
choose_slinker:
        lda top,x
        ldx slinker_count
:       dex
        bmi put_away
        cmp slinkers,x
        bne :-
        jsr choose_walker
        ; falls through
.endproc

put_away:
        lda #SOUND_SELECT
        sta sound
hide_cursor:
        lda #NONE
        sta cursor
        sta held_tool
show_mode:
        jsr place_cursor
        jsr draw_inventory
        jsr game_status
        lda #NO_KEY
        rts

; In: X a tool, or NONE to look. The cursor starts on the Slinker.
.proc take_up
        stx held_tool
        lda #SOUND_SELECT
        sta sound
        lda cursor
        cmp #NONE
        bne show_mode
        ldx walker
        ldy slinkers,x
        lda body_cell,y
        sta cursor
        jmp show_mode
.endproc

; In: A a key that means the same with the cursor out or not.
.proc command
        cmp #KEY_TOOL
        bcc :+
        sbc #KEY_TOOL
        tax
        bpl take_up
:       ldx #NONE
        cmp #KEY_LOOK
        beq take_up
        cmp #KEY_NEXT_TOOL
        beq next_tool
        cmp #KEY_NEXT_SLINKER
        beq next_slinker
        cmp #KEY_HEIGHTS
        beq heights
        cmp #KEY_UNDO
        beq undo
        cmp #'1'
        bcc done
        cmp #'9' + 1
        bcs done
        and #$0F
        tay
        bne seek

next_tool:
        ldx held_tool
        ldy #1
seek:   inx
        cpx #TOOL_COUNT
        beq none
        lda tools,x
        beq seek
        dey
        bne seek
        cpx held_tool
        bne take_up
none:   jmp put_away

next_slinker:
        ldx walker
        inx
        cpx slinker_count
        bne :+
        ldx #0
:       jsr choose_walker
        jmp put_away

heights:
        lda shows_heights
        eor #1
        sta shows_heights
        jsr touch_all
        jsr draw_changes
        lda #NO_KEY
done:   rts

undo:   jsr rules_undo
        bcs :+
        jsr jump_changes
        jmp put_away
:       notice "THERE IS NOTHING TO UNDO"
        lda #NO_KEY
        rts
.endproc

; In: X a Slinker's number.
.proc choose_walker
        stx walker
        jsr touch_bodies
        jmp draw_changes
.endproc
