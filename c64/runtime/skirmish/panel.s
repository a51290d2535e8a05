; The status line, and the panel beside the board.

.include "runtime.inc"
.include "skirmish.inc"

PANEL     = 27
UNITS_TOP = 6

.zeropage
unit: .res 1

.rodata
player_word: .asciiz "PLAYER "
enemy_word:  .asciiz "ENEMY  "
team_inks:   .byte LIGHT_BLUE, PINK

.code
.proc game_status
        ldx #PANEL - 2
        jsr put_heading
        ldx status
        beq playing
        dex
        bne :+
        print PANEL, 0, LIGHT_GREEN, "YOU WIN"
        rts
:       print PANEL, 0, PINK, "GAME OVER"
        rts
playing:
        lda busy
        beq waiting
        ; The player's own move is still on show as the enemy's turn begins.
        lda event
        beq :+
        lda actor
        cmp #FIRST_ENEMY
        bcc yours
:       lda live+1
        beq yours
        print PANEL, 0, PINK, "ENEMY TURN"
        rts
waiting:
        bit selected
        bpl yours
        print PANEL, 0, YELLOW, "SELECT UNIT"
        rts
yours:  print PANEL, 0, YELLOW, "YOUR TURN"
        rts
.endproc

.proc draw_panel
        print PANEL, 2, WHITE, "SCORE   "
        lda moves
        ldx moves+1
        jsr put_four_digits
        print PANEL, 3, GREY, "BEST    "
        ldy #0
        jsr put_score
        ldy #0
        lda (level_tools),y
        iny
        ora (level_tools),y
        beq :+
        print PANEL, 4, YELLOW, "LEFT    "
        lda turns_left
        ldx turns_left+1
        jsr put_four_digits

:       ldx #UNIT_COUNT - 1
:       stx unit
        jsr draw_unit
        ldx unit
        dex
        bpl :-

        ldy #<(heals - turns_left)
        lda (level_tools),y
        beq :+
        print PANEL, 16, CYAN, "HEALS      "
        lda heals
        ora #'0'
        jsr put_char
:       print PANEL, 17, PINK, "           "
        bit next_wave
        bmi :+
        print PANEL, 17, PINK, "MORE COMING"
:       lda is_hard
        beq :+
        print PANEL, 18, ORANGE, "HARD ENEMY"
:       lda is_diagonal
        beq :+
        print PANEL, 19, ORANGE, "DIAGONALS"
:       print PANEL, 21, GREY, "1-4 SELECT"
        print PANEL, 22, GREY, "P   WAIT"
        print PANEL, 23, GREY, "R   RESTART"
        lda may_defend
        beq :+
        print PANEL, 24, GREY, "G   DEFEND"
:       rts
.endproc

.proc put_four_digits
        ldy #4
        jmp put_number
.endproc

.proc draw_unit
        txa
        cmp #FIRST_ENEMY        ; which leaves a row between the teams
        adc #UNITS_TOP
        tay
        ldx #PANEL
        jsr locate
        ldx unit
        lda unit_hp,x
        bne alive
        ldx #12
        jmp put_spaces
alive:  ldy unit_team,x
        lda team_inks,y
        cpx selected
        bne :+
        lda #WHITE
:       sta ink
        load_ax player_word
        dey
        bmi :+
        load_ax enemy_word
:       jsr put_text
        lda unit
        and #TEAM_SIZE - 1
        clc
        adc #'1'
        jsr put_char
        ldx #2
        jsr put_spaces
        lda #RED
        sta ink
        lda #CHAR_HEART
        jsr put_char
        lda #WHITE
        sta ink
        ldx unit
        lda unit_hp,x
        ora #'0'
        jmp put_char
.endproc
