; Sokoban's answers to the shell.

.include "runtime.inc"
.include "sokoban.inc"

CAN_UNDO      = 1
MOVE_SIZE     = 1
runtime_start = $A700

.zeropage
walls: .res 1

.rodata
game_unit: .asciiz " MOVES"
game_colours: .byte YELLOW, YELLOW, PINK, PINK, ORANGE, ORANGE, RED, RED
game_menu:
        menu_item KEY_UNDO, "UNDO"
        shared_menu_items

game_vignette:
        .byte 11, 3, 1, 0, 3, 0, 0
        .byte 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
        .byte 1, 0, 0, 0, 0, 0, 2, 0, 0, 2, 1
        .byte 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
        .byte 0, 1, 1
        .byte 2, 3, 9
        .byte 1, 1, 1

game_lesson:
        .byte 8, 6, 1, 0, 3, 0, 0
        .byte 1, 1, 1, 1, 1, 1, 1, 1
        .byte 1, 0, 0, 0, 1, 0, 0, 1
        .byte 1, 0, 0, 0, 0, 0, 2, 1
        .byte 1, 0, 0, 0, 1, 0, 2, 1
        .byte 1, 0, 0, 0, 0, 0, 0, 1
        .byte 1, 1, 1, 1, 1, 1, 1, 1
        .byte 0, 1, 1
        .byte 1, 2, 3
        .byte 2, 2, 3
game_lesson_moves:
        .byte 1, 1, 1, 1, 0, 1, 2, 3, 2, 2, 3, 3, 0, 3, 0, 1, 1, 1

.code
answers_with_vignette

game_status  = put_status
game_advance = rules_advance

.proc game_help
        centre 22, LIGHT_GREY, "PUSH EVERY BOX ONTO A GOAL"
        centre 23, GREY, "JOYSTICK 2, W A S D OR CURSOR KEYS"
        centre 24, GREY, "Z UNDO  R RESTART  F3 HINT  Q QUIT"
        rts
.endproc

.proc game_loss
        centre 15, WHITE, "A BOX IS STUCK IN A CORNER"
        rts
.endproc

.proc game_offers
        sec
        rts
.endproc

game_show:
        lda #2
        sta area_top
        lda #ROWS - 3
        sta area_rows
        jsr game_board
board_drawn:
        ; The row below the board must stay empty.
        lda board_top
        cmp #3
        bcc :+
        centre ROWS - 1, GREY, "Z UNDO   R RESTART   FIRE MENU"
:       jmp put_status

.proc game_key
        pha
        jsr land
        pla
        cmp #KEY_FIRE
        bcc walk
        cmp #KEY_UNDO
        bne done
        jsr rules_undo
        bcc :+
        notice "THERE IS NOTHING TO UNDO"
        jmp handled
:       lda #SOUND_SELECT
        sta sound
        jsr draw_near_player
        jmp moved
walk:   tax
        dex
        stx move
        jmp game_demo_move
done:   rts
.endproc

; Out: A NO_KEY.
game_demo_move:
        jsr rules_move
        bcs refused
        ldx #SOUND_STEP
        bit pushed
        bpl :+
        jsr judge_push
:       stx sound
        jsr slide_move
moved:  jsr put_moves
handled:
        lda #NO_KEY
        rts

refused:
        jsr look_ahead
        and #WALL
        beq :+
        notice "A WALL IS IN THE WAY"
        jmp handled
:       notice "THE BOX HAS NO ROOM TO MOVE"
        jmp handled

; The rules know no loss, but a box in a corner off its goal is one. Out: X the push's sound.
.proc judge_push
        jsr look_ahead
        ldx #SOUND_CHIME
        and #GOAL
        bne done
        sta walls
        ldx #3
side:   jsr step_cell
        .assert WALL = 1, error
        lsr
        rol walls
        txa
        pha
        eor #2
        tax
        jsr step_cell
        pla
        tax
        dex
        bpl side
        ldx #SOUND_PUSH
        lda walls
        and #%0101
        beq done
        lda walls
        and #%1010
        beq done
        lda #LOST
        sta status
done:   rts
.endproc
