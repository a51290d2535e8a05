; The screens for a win and for a loss.

.include "runtime.inc"

.zeropage
place: .res 1
row:   .res 1

.rodata
win_text:     .asciiz "YOU WIN"
loss_text:    .asciiz "GAME OVER"
win_colours:  .byte YELLOW, YELLOW, LIGHT_GREEN, LIGHT_GREEN, GREEN, GREEN, GREEN, GREEN
loss_colours: .byte YELLOW, PINK, PINK, PINK, RED, RED, RED, RED
win_menu:
        menu_item KEY_FIRE, "GO ON"
        menu_item KEY_RESTART, "AGAIN"
        menu_item KEY_QUIT, "QUIT"
        .byte 0
loss_menu:
        menu_item KEY_UNDO, "UNDO"
        menu_item KEY_RESTART, "TRY AGAIN"
        menu_item KEY_QUIT, "QUIT"
        .byte 0

.code
; Out: A KEY_FIRE after a win, KEY_RESTART, KEY_QUIT or KEY_UNDO.
.proc show_result
        jsr clear_screen
        ldy #9
        jsr put_rule
        ldy #21
        jsr put_rule
        lda status
        cmp #WON
        bne :+
        jsr draw_win
        load_ax win_menu
        jmp drawn
:       load_ax loss_text
        jsr put_logo
        set_word gradient, loss_colours
        jsr game_loss
        load_ax loss_menu
drawn:  ldy #23
        jsr open_row_menu
        jsr drop_keys
wait:   jsr poll_row_menu
        cmp #KEY_FIRE
        beq done
        cmp #KEY_RESTART
        beq done
        cmp #KEY_QUIT
        beq done
        cmp #KEY_UNDO
        bne wait
        ldx #CAN_UNDO
        beq wait
done:   rts
.endproc

; It also records the score, and opens the next level.
.proc draw_win
        load_ax win_text
        jsr put_logo
        set_word gradient, win_colours
        print 12, 10, WHITE, "WON IN "
        load_word moves
        ldy #4
        jsr put_number
        load_ax game_unit
        jsr put_text
        centre 12, CYAN, "BEST SCORES"
        jsr record_score
        sta place
        ldx #0
line:   stx row
        lda #GREY
        cpx place
        bne :+
        lda #YELLOW
:       sta ink
        txa
        clc
        adc #14
        tay
        ldx #16
        jsr locate
        lda row
        ora #'0'
        adc #1
        jsr put_char
        ldx #2
        jsr put_spaces
        lda row
        asl
        tay
        jsr put_score
        ldx row
        inx
        cpx #SCORE_COUNT
        bne line

        inc level_number
        lda level_number
        cmp level_count
        beq last
        jsr reach_level
        print 6, 20, CYAN, "THE NEXT PASSWORD IS "
        lda #WHITE
        sta ink
        jsr put_password
last:   dec level_number
        rts
.endproc
