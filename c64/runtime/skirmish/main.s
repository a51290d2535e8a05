; Skirmish's answers to the shell, whose loop reads the input, advances the state machine and draws.

.include "runtime.inc"
.include "skirmish.inc"

CAN_UNDO      = 0
MOVE_SIZE     = 3
runtime_start = $A100

.rodata
game_unit: .asciiz " TURNS"
game_colours: .byte CYAN, CYAN, LIGHT_BLUE, LIGHT_BLUE, PURPLE, RED, RED, RED

.segment "ASSETS"
game_vignette:
game_lesson:
        .byte 7, 2, 1, 6, 4, 0, 0
        .byte 0, 0, 0, 1, 0, 0, 0
        .byte 0, 0, 0, 0, 0, 0, 0
        .byte 11, 29, 2, 20
        .byte 0, 6, 2, 4
        .byte 0, 0, 1, 1
        .res 6, 0
game_lesson_moves:
        .byte VERB_WALK, 0, 9
        .repeat 3
        .byte VERB_ATTACK, 9, 11
        .endrepeat
        .repeat 3
        .byte VERB_ATTACK, 9, 12
        .endrepeat

.code
answers_with_vignette

; Its animations are over by the time that it takes a key.
game_idle:
game_frame:
        rts

.proc game_help
        centre 22, LIGHT_GREY, "DEFEAT THE ENEMY IN THE FEWEST TURNS"
        centre 23, GREY, "1-4 OR FIRE SELECTS, FIRE GIVES ORDERS"
        centre 24, GREY, "P WAIT  R RESTART  F3 HINT  Q QUIT"
        rts
.endproc

.proc game_loss
        lda live
        beq :+
        centre 15, WHITE, "THE TURNS RAN OUT"
        rts
:       centre 15, WHITE, "YOUR LAST UNIT HAS FALLEN"
        rts
.endproc

.proc game_advance
        jsr rules_advance
        jsr game_status
        jsr show_event
        lda busy
        bne done
        ; A unit stays selected from turn to turn while it lives.
        ldx selected
        bmi :+
        lda unit_hp,x
        bne :+
        ldx #NONE
:       jsr select_unit
done:   jmp draw_panel
.endproc

.proc game_demo_move
        lda move
        beq go
        ldy move+1
        ldx occupancy,y
        jsr select_unit
        lda #20
        jsr wait_frames
go:     jsr rules_move
        jmp draw_cells
.endproc
