; The way through the program: title, choice of level, play or demo, result, and ending.

.include "runtime.inc"

DEMO_PACE    = 10               ; frames between a demo's moves
SLIDE_PAUSE  = 6                ; by which a step has ended
ENDING_PAUSE = 45

.zeropage
is_demo:      .res 1
slide_count:  .res 1            ; sprites that stand in for pieces: see slide.inc
slide_frames: .res 1

.code
shell:  jsr show_picture
title:  jsr show_title
        cmp #KEY_FIRE
        beq choose
        cmp #KEY_ABOUT
        beq about
        bcs password
        jsr run_lesson
        jmp shell

about:  jsr show_about
        jmp title

password:
        jsr ask_password
        bcs title
        bcc restart

choose: lda level_count
        cmp #1
        beq restart
        jsr choose_level
        cmp #KEY_QUIT
        beq title
        cmp #KEY_DEMO
        bne restart
        jsr open_level
        bit level_extras
        bpl choose
        jsr run_demo
        jmp choose

quit:   lda level_count
        cmp #1
        beq title
        bne choose

demo:   bit level_extras
        bmi :+
        notice "THIS LEVEL HAS NO DEMO"
        jmp told
:       jsr run_demo

restart:
        jsr clear_screen
        jsr use_level_look
        jsr game_begin
        jsr clear_screen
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
take:   jsr game_wait
act:    jsr game_key
        cmp #KEY_RESTART
        beq restart
        cmp #KEY_QUIT
        bne :+
        jmp quit
:       cmp #KEY_DEMO
        beq demo
        cmp #KEY_HINT
        beq hint
        cmp #KEY_FIRE
        bne told
        jsr choose_from_menu
        pha
        jsr game_status
        pla
        bne act
told:   lsr notice_age
        bcc play
        jsr game_status
        jmp play

hint:   bit level_extras
        bvc :+
        jsr show_hint
        jmp resume
:       notice "THIS LEVEL HAS NO HINT"
        jmp told

ended:  jsr pause_on_ending
        jsr show_result
        cmp #KEY_UNDO
        bne :+
        jsr rules_undo
        bcs again
        jmp resume
:       cmp #KEY_RESTART
        beq again
        cmp #KEY_QUIT
        beq leave
        inc level_number
        lda level_number
        cmp level_count
        beq finished
again:  jmp restart
finished:
        lda #0
        sta level_number
        lda pack + Pack::ending + 1
        beq :+
        jsr use_title_look
        jsr show_ending
:       jmp shell
leave:  jmp quit

.proc pause_on_ending
        lda #ENDING_PAUSE / 3
        jsr rest
        .assert SOUND_LOSS - SOUND_WIN = LOST - WON, error
        lda status
        clc
        adc #SOUND_WIN - WON
        sta sound
        lda #ENDING_PAUSE
        ; falls through
.endproc

; In: A frames, more than SLIDE_PAUSE.
.proc rest
        pha
        lda #SLIDE_PAUSE
        jsr wait_frames
        jsr game_idle
        pla
        sec
        sbc #SLIDE_PAUSE
        jmp wait_frames
.endproc

; Plays level_number's demo.
.proc run_demo
        jsr clear_screen
        jsr use_level_look
        jsr open_level
        jsr start_demo
        ; falls through
.endproc

; To the win, or until a key.
.proc play_demo
        inc is_demo
        jsr rules_start
        jsr game_show
        lda #ENDING_PAUSE
        jsr wait_frames
loop:   jsr take_key
        bne stop
        lda busy
        beq :+
        jsr game_advance
        jmp loop
:       lda status
        bne finish
        lda #DEMO_PACE
        jsr rest
        jsr next_demo_move
        jsr game_demo_move
        jmp loop
finish: jsr pause_on_ending
stop:   dec is_demo
        rts
.endproc

.segment "RELEASE"
; The title's demo, on a level that is in no pack, so that it gives nothing away.
.proc run_lesson
        lda #>game_lesson
        bne :+
        rts
:       lda #0
        sta level_name
        ldx #2 * SCORE_COUNT - 1
:       sta scores,x
        dex
        bpl :-
        set_word demo_at, game_lesson_moves
        jsr clear_screen
        jsr use_title_look
        load_ax game_lesson
        jsr read_level
        jmp play_demo
.endproc
