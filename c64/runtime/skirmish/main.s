; Skirmish's answers to the shell, whose loop reads the input, advances the state machine and draws.

.include "runtime.inc"
.include "skirmish.inc"

CAN_UNDO   = 0
pack_limit = SCREEN

.rodata
game_name: .asciiz "SKIRMISH"
game_unit: .asciiz " TURNS"
game_colours: .byte CYAN, CYAN, LIGHT_BLUE, LIGHT_BLUE, PURPLE, RED, RED

game_vignette:
        .byte 7, 2, 1, 6, 4, 0, 0
        .byte 0, 0, 0, 1, 0, 0, 0
        .byte 0, 0, 0, 0, 0, 0, 0
        .byte 11, 29, 2, 20
        .byte 0, 6, 2, 4
        .byte 0, 0, 1, 1
        .res 6, 0

.code
.proc game_help
        centre 20, LIGHT_GREY, "DEFEAT THE ENEMY IN THE FEWEST TURNS"
        centre 21, GREY, "1-4 OR FIRE SELECTS, FIRE GIVES ORDERS"
        centre 22, GREY, "P WAIT   R RESTART   F1 DEMO   Q QUIT"
        rts
.endproc

.proc game_loss
        lda live
        beq :+
        centre 13, WHITE, "THE TURNS RAN OUT"
        rts
:       centre 13, WHITE, "YOUR LAST UNIT HAS FALLEN"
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
        jsr next_demo_move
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
