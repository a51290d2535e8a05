; The pack's picture, if it has one, and the title screen.

.include "runtime.inc"

TITLE_SECONDS   = 25            ; before the demo starts by itself
PICTURE_SECONDS = 15

.zeropage
patience: .res 1

.rodata
title_menu:
        menu_item KEY_FIRE, "PLAY"
        menu_item KEY_PASSWORD, "PASSWORD"
        menu_item KEY_ABOUT, "ABOUT"
        menu_item KEY_MUSIC, "MUSIC"
        .byte 0

.code
; Out: A KEY_FIRE, KEY_PASSWORD, KEY_ABOUT or KEY_DEMO.
.proc show_title
        jsr clear_screen
        jsr use_title_look
        jsr put_title
        set_word gradient, game_colours
        lda #YELLOW
        sta ink
        ldx #Pack::author
        jsr open_text
        ldx #0
        ldy #9
        jsr put_page
        centre 20, WHITE, "PRESS FIRE OR SPACE"
        jsr game_help
        jsr game_title
        load_ax title_menu
        ldy #18
        jsr open_row_menu

awake:  lda #TITLE_SECONDS * 50 / 64
        sta patience
wait:   jsr poll_row_menu
        bcs awake
        cmp #KEY_HINT
        beq awake
        cmp #KEY_PASSWORD + 1
        bcs awake
        cmp #KEY_FIRE
        bcs done
        jsr lose_patience
        bne wait
        lda #KEY_DEMO
done:   rts
.endproc

; Call it once a frame. Out: Z when there is none left.
.proc lose_patience
        lda frame
        and #63
        bne done
        dec patience
done:   rts
.endproc

.segment "RELEASE"
.proc show_picture
        lda pack + Pack::picture + 1
        beq done
        jsr clear_screen
        jsr use_title_look
        lda #CONTROL_BLANK
        sta text_control
        load_word pack + Pack::picture
        store_ax source
        load_ax BITMAP
        jsr unpack
        load_ax SCREEN
        jsr unpack
        load_ax COLOURS
        jsr unpack
        lda pack + Pack::picture_background
        sta text_colour
        lda pack + Pack::picture_mode
        sta text_mode
        lda #MEMORY_BITMAP
        sta text_memory
        lda #CONTROL_BITMAP
        sta text_control

        lda #PICTURE_SECONDS * 50 / 64
        sta patience
wait:   lda #1
        jsr wait_frames
        jsr take_key
        bne done
        jsr lose_patience
        bne wait
done:   rts
.endproc
