; The way through the program: title, choice of level, play or demo, and result.

.include "runtime.inc"

DEMO_PACE    = 10               ; frames between a demo's moves
ENDING_PAUSE = 45

.zeropage
is_demo: .res 1

.code
shell:  jsr show_title
        cmp #KEY_FIRE
        beq choose
        jsr run_demo
        ; Left alone, the title goes through the demos of all levels.
        jsr next_level
        jmp shell

choose: lda level_count
        cmp #1
        beq restart
        jsr choose_level
        cmp #KEY_QUIT
        beq shell
        cmp #KEY_DEMO
        bne restart
        jsr run_demo
        jmp choose

quit:   lda level_count
        cmp #1
        beq shell
        bne choose

demo:   jsr start_demo
        bne :+
        jsr say_no_demo
        jmp play
:       jsr run_demo

restart:
        jsr open_level
        jsr rules_start
resume: jsr clear_screen
        jsr game_show

; The main loop: advance the move in hand, or else take a key.
play:   lda busy
        beq at_rest
        jsr game_advance
        ; Only these two do not wait for the world to come to rest.
        jsr peek_key
        cmp #KEY_RESTART
        beq take
        cmp #KEY_QUIT
        bne play
        beq take
at_rest:
        lda status
        bne ended
take:   jsr await_key
act:    jsr game_key
        cmp #KEY_RESTART
        beq restart
        cmp #KEY_QUIT
        beq quit
        cmp #KEY_DEMO
        beq demo
        cmp #KEY_FIRE
        bne play
        jsr choose_from_menu
        pha
        jsr game_status
        pla
        bne act
        beq play

ended:  jsr pause_on_ending
        jsr show_result
        cmp #KEY_QUIT
        beq quit
        cmp #KEY_RESTART
        beq restart
        cmp #KEY_UNDO
        bne :+
        jsr rules_undo
        bcs restart
        bcc resume
:       lda status
        cmp #WON
        bne restart
        jsr next_level
        bne restart
        jmp quit

.proc pause_on_ending
        lda #ENDING_PAUSE / 3
        jsr wait_frames
        .assert SOUND_LOSS - SOUND_WIN = LOST - WON, error
        lda status
        clc
        adc #SOUND_WIN - WON
        sta sound
        lda #ENDING_PAUSE
        jmp wait_frames
.endproc

.proc say_no_demo
        lda #SOUND_REFUSED
        sta sound
        ldy #0
        jsr clear_row
        centre 0, YELLOW, "THIS LEVEL HAS NO DEMO"
        lda #ENDING_PAUSE
        jsr wait_frames
        jmp game_status
.endproc

; Plays level_number's demo, if it has one, to its end or until a key.
.proc run_demo
        jsr open_level
        jsr start_demo
        beq done
        inc is_demo
        jsr rules_start
        jsr clear_screen
        jsr game_show
        lda #ENDING_PAUSE
        jsr wait_frames
loop:   jsr take_key
        bne stop
        lda busy
        beq :+
        jsr game_advance
        jmp loop
:       lda demo_moves
        ora demo_moves+1
        beq finish
        dec_word demo_moves
        lda #DEMO_PACE
        jsr wait_frames
        jsr game_demo_move
        jmp loop
finish: jsr pause_on_ending
stop:   dec is_demo
done:   rts
.endproc
