; What a move does with its turns: commands, winning and `again`. `busy` is set while another turn is due.

.include "rules.inc"
.include "puzzlescript.inc"

MOST_RIGID_TRIES = 50
FIRST_MARK       = 32           ; turns of a move, after which it is watched for a cycle

; The kinds of turn. A reopening is the opening turn after a restart.
.enum
        TURN_MOVE
        TURN_AGAIN
        TURN_OPENING
        TURN_REOPENING
.endenum
.enum
        NEXT_WAIT
        NEXT_AGAIN
        NEXT_WIN
.endenum

.zeropage
heard:       .res 1             ; the commands of the last turn, for the screen

.bss
input:       .res 1             ; a movement, or NONE
kind:        .res 1
tries:       .res 1
had_player:  .res 1
turns:       .res 2
marked_dice: .res 3
moves_reset: .res 1             ; no checkpoint has been saved, so a restart starts the count again

.rodata
movements: .byte UP, RIGHT, DOWN, LEFT, ACTION

.code
.proc rules_start
        jsr read_game
        jsr load_board
        jsr forget_history
        jsr save_checkpoint
        lda #1
        sta moves_reset
        ora dice
        sta dice
        jsr begin_move
        lda #TURN_OPENING
        jsr open_with_rules
        jmp end_turn
.endproc

.proc begin_move
        lda #0
        sta turns
        sta turns+1
        sta is_overflowed
        sta heard
        sta message+1
        lda #NONE
        sta input
        rts
.endproc

; It refuses only what the game has turned off.
.proc rules_move
        jsr begin_move
        ldx move
        cpx #MOVE_TICK
        beq turn
        lda game + Game::options
        and needed_options,x
        cmp needed_options,x
        bne refuse
        cpx #MOVE_UNDO
        bcc steer
        bne restart_level
        jmp rules_undo
steer:  lda movements,x
        sta input
turn:   lda #TURN_MOVE
        jsr play_turn
        jmp end_turn
restart_level:
        jsr keep_for_undo
        jsr restart
        jmp end_turn
refuse: sec
        rts
needed_options: .byte 0, 0, 0, 0, HAS_ACTION, HAS_UNDO, HAS_RESTART
.endproc

; The mark moves ever less often, so a cycle of any length comes round to it.
.proc rules_advance
        lda #0
        sta message+1
        inc_word turns
        ldx turns+1
        bne watch
        lda turns
        beq lose                ; the count has wrapped round
        cmp #FIRST_MARK
        bcc turn
        beq mark
watch:  jsr is_at_mark
        bcs lose
        load_word turns
        sec
        sbc #1
        bcs :+
        dex
:       and turns
        bne turn
        txa
        and turns+1
        bne turn
mark:   jsr set_mark
turn:   lda #NONE
        sta input
        lda #TURN_AGAIN
        jsr play_turn
        ; falls through
.endproc

; In: A what comes next. Clears the carry.
end_turn:
        pha
        jsr commit
        pla
        ldx is_overflowed
        bne lose
        cmp #NEXT_WIN
        bne :+
        lda #WON
        bne ended
:       sta busy
        clc
        rts
lose:   lda #LOST
ended:  sta status
        lda #0
        sta busy
        clc
        rts

; In: A the turn's kind, `input`. Out: A what comes next.
.proc play_turn
        sta kind
        jsr run_turn
        lda commands
        sta heard
        and #COMMAND_CANCEL
        ora is_overflowed
        bne cancel
        jsr have_players_stayed
        bcc :+
cancel: jsr roll_back
        lda #NEXT_WAIT
        rts

:       lda commands
        and #COMMAND_RESTART
        beq go_on
        lda #0
        sta commands
        lda kind
        cmp #TURN_REOPENING
        beq go_on
        pha
        jsr keep_for_undo
        jsr restart
        tax
        pla
        cmp #TURN_OPENING
        txa
        bcs done
        pha
        jsr meets_win_conditions
        pla
        bcs win
        rts

go_on:  bit input
        bmi :+
        jsr keep_for_undo
        jsr has_changed
        bcc :+
        jsr count_move
:       lda kind
        cmp #TURN_OPENING
        bcs no_win
        lda commands
        and #COMMAND_WIN
        bne win
        lda kind
        beq :+
        jsr has_changed
        bcc no_win
:       jsr meets_win_conditions
        bcc no_win
win:    lda #NEXT_WIN
done:   rts

no_win: lda commands
        and #COMMAND_CHECKPOINT
        beq :+
        jsr save_checkpoint
:       lda commands
        .assert COMMAND_AGAIN = NEXT_AGAIN, error
        and #COMMAND_AGAIN
        beq done
        jsr has_changed
        lda #0
        rol
        rts
.endproc

; Out: A what comes next.
.proc restart
        jsr load_checkpoint
        lda moves_reset
        beq :+
        lda #0
        sta moves
        sta moves+1
:       lda #TURN_REOPENING
        ; falls through
.endproc

; In: A the turn's kind. Out: A what comes next.
.proc open_with_rules
        tax
        lda game + Game::options
        and #OPENS_WITH_RULES
        .assert NEXT_WAIT = 0, error
        beq done
        txa
        pha
        jsr commit
        lda #NONE
        sta input
        pla
        jmp play_turn
done:   rts
.endproc

.proc save_checkpoint
        lda #0
        sta moves_reset
        lda #FIRST_OBJECT
        ldx game + Game::checkpoint_plane
        jmp copy_planes
.endproc

; Out: `commands`.
.proc run_turn
        jsr age_changes
        lda #0
        sta had_player
        ldx #31
:       sta banned,x
        dex
        bpl :-
        bit input
        bmi begin
        lda game + Game::options
        and #NEEDS_MOVEMENT
        beq begin
        load_word game + Game::players
        store_ax rule
        jsr find_matches
        rol had_player

begin:  lda #MOST_RIGID_TRIES
        sta tries
try:    lda #0
        sta commands
        lda input
        bmi :+
        asl
        tay
        lda game + Game::inputs,y
        ldx game + Game::inputs + 1,y
        jsr run_phase
:       load_word game + Game::early
        jsr run_phase
        jsr resolve_movements
        bcs blocked
        load_word game + Game::late
        jsr run_phase
        jmp clear_movements
blocked:
        jsr roll_back
        jsr forget_idleness
        lda #0
        sta message+1
        sta commands
        dec tries
        bne try
        rts
.endproc

; Out: carry set if the game needs a player to move, there was one, and none has left its cell.
.proc have_players_stayed
        lda had_player
        beq no
        jsr first_entry
        bcs done
next:   load_word cell
        pha
        txa
        pha
        load_word entry
        store_ax cell
        load_word game + Game::was_player
        jsr test
        tay
        pla
        sta cell+1
        pla
        sta cell
        tya
        bne :+
        load_word game + Game::is_player
        jsr test
        bne no
:       jsr next_entry
        bcc next
done:   rts
no:     clc
        rts

; Out: A 0, and Z, if it holds.
test:   store_ax call+1
call:   jsr $FFFF
        beq :+
        lda #1
        rts
:       lda #0
        rts
.endproc

; Out: carry set if they are met. With none, they never are.
.proc meets_win_conditions
        load_word game + Game::wins
        store_ax rule
        ldy #Rule::size
        lda (rule),y
        beq no
next:   jsr find_matches
        ldy #Rule::traits
        lda (rule),y
        and #IS_WANTED
        bcc :+
        eor #IS_WANTED
:       bne no
        jsr next_rule
        bne next
        sec
        rts
no:     clc
        rts
.endproc

.proc set_mark
        ldx #2
:       lda dice,x
        sta marked_dice,x
        dex
        bpl :-
        lda #FIRST_OBJECT
        ldx game + Game::mark_plane
        jsr copy_planes
        jsr find_marked_checkpoint
        bcs done
        jmp copy_planes
done:   rts
.endproc

; Out: carry set if the dice, the board and the checkpoint are all as they were.
.proc is_at_mark
        ldx #2
:       lda dice,x
        cmp marked_dice,x
        bne no
        dex
        bpl :-
        lda #FIRST_OBJECT
        ldx game + Game::mark_plane
        jsr same_planes
        bcc done
        jsr find_marked_checkpoint
        bcs done
        jmp same_planes
no:     clc
done:   rts
.endproc

; Out: A the checkpoint's plane and X its copy's; or carry set if no rule changes it.
.proc find_marked_checkpoint
        lda game + Game::options
        and #HAS_CHECKPOINT
        eor #HAS_CHECKPOINT
        cmp #1
        bcs done
        lda game + Game::mark_plane
        adc flags_plane
        tax
        dex
        dex
        lda game + Game::checkpoint_plane
done:   rts
.endproc
