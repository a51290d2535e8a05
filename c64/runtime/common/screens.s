; The screens round the game: the title, the choice of level, and the result.

.include "runtime.inc"

TITLE_SECONDS = 25              ; before a demo starts by itself
PAGE_SIZE     = 16
LIST_TOP      = 4

.zeropage
gradient: .res 2
patience: .res 1
chosen:   .res 1
place:    .res 1
row:      .res 1

.rodata
win_text:     .asciiz "YOU WIN"
loss_text:    .asciiz "GAME OVER"
win_colours:  .byte YELLOW, YELLOW, LIGHT_GREEN, LIGHT_GREEN, GREEN, GREEN, GREEN
loss_colours: .byte YELLOW, PINK, PINK, PINK, RED, RED, RED

.code
; Out: A KEY_FIRE or KEY_DEMO.
.proc show_title
        jsr clear_screen
        load_ax game_name
        ldy #1
        jsr put_logo
        set_word gradient, game_colours
        print 0, 9, YELLOW, ""
        ldy #0
:       lda pack_title,y
        jsr put_char
        iny
        cpy #COLUMNS
        bne :-
        centre 18, WHITE, "PRESS FIRE OR SPACE"
        jsr game_help
        centre 24, DARK_GREY, "MADE WITH TILEPROOF"
        lda #11
        sta area_top
        lda #6
        sta area_rows
        load_ax game_vignette
        jsr read_level
        jsr rules_start
        jsr game_board
        jsr open_level
        jsr play_tune

        lda #TITLE_SECONDS * 50 / 64
        sta patience
wait:   jsr shimmer
        cmp #KEY_FIRE
        beq leave
        cmp #KEY_DEMO
        beq leave
        lda frame
        and #63
        bne wait
        dec patience
        bne wait
        jsr seek_demo
        beq wait
        lda #KEY_DEMO
leave:  pha
        jsr stop_sound
        pla
        rts
.endproc

; Waits a frame while a gleam runs down the logo. Out: A a key or NO_KEY.
.proc shimmer
        lda #1
        jsr wait_frames
        lda frame
        lsr
        lsr
        and #31
        tay
        lda gradient
        ldx gradient+1
        jsr paint_logo
        jmp take_key
.endproc

; Moves level_number through the pack. Out: A KEY_FIRE, KEY_DEMO or KEY_QUIT.
.proc choose_level
        lda level_number
        sta chosen
page:   jsr draw_page
point:  lda #CHAR_POINT_RIGHT
        jsr put_pointer
        jsr await_key
        cmp #KEY_QUIT
        beq leave
        cmp #KEY_DEMO + 1
        bcs point
        cmp #KEY_FIRE
        bcs leave
        pha
        lda #' '
        jsr put_pointer
        lda #SOUND_STEP
        sta sound
        pla
        jsr step_choice
        tax
        eor chosen
        stx chosen
        and #<~(PAGE_SIZE - 1)
        beq point
        bne page
leave:  ldx chosen
        stx level_number
        rts

put_pointer:
        pha
        lda chosen
        and #PAGE_SIZE - 1
        clc
        adc #LIST_TOP
        tay
        ldx #0
        jsr locate
        lda #YELLOW
        sta ink
        pla
        jmp put_char
.endproc

; In: A a direction's key. Out: A the level that it leads to.
.proc step_choice
        tax
        lda steps - KEY_UP,x
        clc
        bmi back
        adc chosen
        bcs last
        cmp level_count
        bcc done
last:   ldx level_count
        dex
        txa
done:   rts
back:   adc chosen
        bcs done
        lda #0
        rts
steps:  .lobytes -1, PAGE_SIZE, 1, -PAGE_SIZE
.endproc

.proc draw_page
        jsr clear_screen
        print 1, 1, YELLOW, "CHOOSE A LEVEL"
        print COLUMNS - 5, 1, YELLOW, "BEST"
        ldy #2
        jsr put_rule
        ldy #LIST_TOP + PAGE_SIZE + 1
        jsr put_rule
        centre 22, LIGHT_GREY, "UP, DOWN: LEVEL   LEFT, RIGHT: PAGE"
        centre 23, LIGHT_GREY, "FIRE: PLAY   F1: DEMO   Q: TITLE"
        lda chosen
        and #<~(PAGE_SIZE - 1)
        sta level_number
        lda #LIST_TOP
        sta row
line:   jsr draw_entry
        inc row
        inc level_number
        lda level_number
        cmp level_count
        beq done
        and #PAGE_SIZE - 1
        bne line
done:   rts
.endproc

.proc draw_entry
        jsr open_level
        ldx #1
        ldy row
        jsr locate
        lda #LIGHT_BLUE
        sta ink
        ldx level_number
        inx
        txa
        ldx #0
        ldy #3
        jsr put_number
        ldx #1
        jsr put_spaces
        lda #WHITE
        sta ink
        ldx #COLUMNS - 11
        jsr put_level_name
        ldx #COLUMNS - 5
        ldy row
        jsr locate
        lda #LIGHT_GREEN
        sta ink
        ldy #0
        ; falls through
.endproc

; Writes the score at offset Y, or dashes.
.proc put_score
        iny
        lda (scores),y
        tax
        dey
        ora (scores),y
        beq empty
        lda (scores),y
        ldy #4
        jmp put_number
empty:  load_ax dashes
        jmp put_text
dashes: .asciiz "----"
.endproc

; Draws a line across row Y.
.proc put_rule
        ldx #1
        jsr locate
        lda #BLUE
        sta ink
:       lda #CHAR_RULE
        jsr put_char
        inx
        cpx #COLUMNS - 1
        bne :-
        rts
.endproc

; The win or loss screen. Out: A KEY_FIRE, KEY_RESTART, KEY_QUIT or KEY_UNDO.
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
        jmp drawn
:       jsr draw_loss
drawn:  jsr drop_keys
wait:   jsr shimmer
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

.proc draw_loss
        load_ax loss_text
        ldy #1
        jsr put_logo
        set_word gradient, loss_colours
        jsr game_loss
        centre 23, LIGHT_GREY, "FIRE: TRY AGAIN   Q: QUIT"
        lda #CAN_UNDO
        beq :+
        centre 16, LIGHT_GREY, "Z TAKES THE MOVE BACK"
:       rts
.endproc

.proc draw_win
        load_ax win_text
        ldy #1
        jsr put_logo
        set_word gradient, win_colours
        print 12, 11, WHITE, "WON IN "
        lda moves
        ldx moves+1
        ldy #4
        jsr put_number
        load_ax game_unit
        jsr put_text
        centre 13, CYAN, "BEST SCORES"
        centre 23, LIGHT_GREY, "FIRE: GO ON   R: AGAIN   Q: QUIT"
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
        adc #15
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
        rts
.endproc
