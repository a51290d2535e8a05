; The answers to the shell of a designer's own game.

.include "runtime.inc"
.include "puzzlescript.inc"

CAN_UNDO      = 1
MOVE_SIZE     = 1
runtime_start = $8500

.export game_lesson: absolute = 0, game_lesson_moves: absolute = 0

KEY_ACTION  = 'X'
KEY_TICK    = $80
HOLD_FRAMES = 20                ; of fire, for the menu

.bss
ticked_at: .res 1

.rodata
game_unit:    .asciiz " MOVES"
game_colours: .byte WHITE, YELLOW, YELLOW, YELLOW, LIGHT_GREEN, LIGHT_GREEN, CYAN, CYAN
game_menu:
        menu_item KEY_UNDO, "UNDO"
        shared_menu_items

; The sprites are in the pack.
.segment "ASSETS"
tile_sheet:
tile_sheet_end:

.code
game_tune   = level_tune
game_status = put_status
game_title  = draw_parade

game_install:
game_idle:
game_frame:
        rts

.proc game_help
        jsr read_game
        centre 22, LIGHT_GREY, "JOYSTICK 2, W A S D OR CURSOR KEYS"
        centre 24, GREY, "Z UNDO   R RESTART   Q QUIT"
        lda game + Game::options
        and #HAS_ACTION
        beq :+
        centre 23, GREY, "FIRE OR X ACTS. HOLD FIRE FOR A MENU"
        rts
:       centre 23, GREY, "FIRE OPENS A MENU"
        rts
.endproc

.proc game_loss
        lda is_overflowed
        bne :+
        centre 15, WHITE, "THAT WOULD NEVER COME TO REST"
        rts
:       centre 15, WHITE, "THAT WAS TOO MUCH FOR THE C64'S MEMORY"
        rts
.endproc

.proc game_offers
        cmp #KEY_UNDO
        bne :+
        lda status
        bne yes
        lda #HAS_UNDO
        bne option
:       cmp #KEY_RESTART
        bne yes
        lda status
        bne yes
        lda #HAS_RESTART
option: and game + Game::options
        cmp #1
        rts
yes:    sec
        rts
.endproc

; The messages before the level.
.proc game_begin
        lda frame
        sta dice+1
        load_word game + Game::messages
        store_ax source
        lda level_number
        asl
        tay
        bcc :+
        inc source+1
:       iny
        lda (source),y
        beq done
        tax
        dey
        lda (source),y
        jmp show_message
done:   rts
.endproc

game_show:
        jsr draw_view
board_drawn:
        jsr put_status
        lda frame
        sta ticked_at
        sta shown_at
        lda message+1
        beq :+
        jmp show_turn
:       rts

; In real time, a tick is a key too.
.proc game_wait
        lda game + Game::tick_frames
        bne :+
        jmp await_key
:       jsr take_key
        bne done
        lda frame
        sec
        sbc ticked_at
        cmp game + Game::tick_frames
        bcc :-
        lda frame
        sta ticked_at
        lda #KEY_TICK
done:   rts
.endproc

.proc game_key
        tax
        dex
        cmp #KEY_FIRE
        bcc play
        beq fire
        ldx #MOVE_ACTION
        cmp #KEY_ACTION
        beq play
        ldx #MOVE_UNDO
        cmp #KEY_UNDO
        beq play
        ldx #MOVE_RESTART
        cmp #KEY_RESTART
        beq play
        ldx #MOVE_TICK
        cmp #KEY_TICK
        beq play
        rts

fire:   lda game + Game::options
        and #HAS_ACTION
        beq menu
        ldx #HOLD_FRAMES
held:   jsr is_fire_held
        beq act
        lda #1
        jsr wait_frames
        dex
        bne held
menu:   lda #KEY_FIRE
        rts
act:    ldx #MOVE_ACTION
play:   stx move
        ; falls through
.endproc

; Out: A NO_KEY.
.proc game_demo_move
        lda #0
        sta hold
        lda moves
        pha
        jsr rules_move
        pla
        bcs refused
        eor moves
        beq show_turn
        lda #SOUND_STEP
        sta sound
        bne show_turn
refused:
        lda move
        cmp #MOVE_UNDO
        bne :+
        lda game + Game::options
        and #HAS_UNDO
        beq :+
        notice "THERE IS NOTHING TO UNDO"
        jmp handled
:       notice "THIS GAME DOES NOT ALLOW THAT"
        jmp handled
.endproc

; The turn is worked out while the last is still on show, and its first change waits for its time.
game_advance:
        lda game + Game::again_frames
        sta hold
        jsr rules_advance
show_turn:
        jsr follow_player
turn_drawn:
        lda frame
        sta shown_at
        bit heard
        .assert COMMAND_SOUND = $40, error
        bvc :+
        lda #SOUND_CHIME
        sta sound
:       jsr put_moves
        load_word message
        beq handled
        ldy #0
        sty message+1
        ldy is_demo             ; whose moves are in the one stream that can be open
        bne handled
        jsr show_message
        jsr clear_screen
        jsr game_show
handled:
        lda #NO_KEY
        rts
.export turn_drawn
