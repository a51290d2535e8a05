; Sokoban's answers to the shell.

.include "runtime.inc"
.include "sokoban.inc"

CAN_UNDO   = 1
pack_limit = SCREEN

.zeropage
demo_bits: .res 1
walls:     .res 1

.rodata
game_name: .asciiz "SOKOBAN"
game_unit: .asciiz " MOVES"
game_colours: .byte YELLOW, YELLOW, PINK, PINK, ORANGE, ORANGE, RED
game_menu:
        menu_item KEY_UNDO, "UNDO"
        menu_item KEY_RESTART, "RESTART"
        menu_item KEY_DEMO, "DEMO"
        menu_item KEY_QUIT, "QUIT"
        .byte 0

game_vignette:
        .byte 11, 3, 1, 0, 3, 0, 0
        .byte 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
        .byte 1, 0, 0, 0, 0, 0, 2, 0, 0, 2, 1
        .byte 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
        .byte 0, 1, 1
        .byte 2, 3, 9
        .byte 1, 1, 1

.code
game_status  = put_status
game_advance = rules_advance

.proc game_help
        centre 20, LIGHT_GREY, "PUSH EVERY BOX ONTO A GOAL"
        centre 21, GREY, "JOYSTICK 2, W A S D OR CURSOR KEYS"
        centre 22, GREY, "Z UNDO   R RESTART   F1 DEMO   Q QUIT"
        rts
.endproc

.proc game_loss
        centre 13, WHITE, "A BOX IS STUCK IN A CORNER"
        rts
.endproc

.proc game_offers
        sec
        rts
.endproc

.proc game_show
        lda #2
        sta area_top
        lda #ROWS - 3
        sta area_rows
        jsr game_board
        ; The row below the board must stay empty.
        lda board_top
        cmp #3
        bcc :+
        centre ROWS - 1, GREY, "Z UNDO   R RESTART   FIRE MENU"
:       jmp put_status
.endproc

.proc game_key
        cmp #KEY_FIRE
        bcc walk
        cmp #KEY_UNDO
        bne done
        jsr rules_undo
        ldx #SOUND_SELECT
        jmp show_move
walk:   tax
        dex
        txa
        jmp play_move
done:   rts
.endproc

; A demo has four moves to a byte, the first in the low bits.
.proc game_demo_move
        lda moves
        and #3
        bne :+
        jsr next_demo_byte
        sta demo_bits
:       lda demo_bits
        lsr demo_bits
        lsr demo_bits
        and #3
        ; falls through
.endproc

; In: A a direction. Out: A NO_KEY.
.proc play_move
        sta move
        jsr rules_move
        bcs show_move
        ldx #SOUND_STEP
        bit pushed
        bpl show_move
        jsr judge_push
        clc
        ; falls through
.endproc

; In: X a sound; carry set if the move was refused. Out: A NO_KEY.
.proc show_move
        bcc :+
        ldx #SOUND_REFUSED
:       stx sound
        jsr draw_near_player
        jsr put_moves
        lda #NO_KEY
        rts
.endproc

; The rules know no loss, but a box in a corner off its goal is one. Out: X the push's sound.
.proc judge_push
        ldx player_x
        ldy player_y
        jsr find_cell
        ldx move
        jsr step_cell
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
