; The player's moves, and the state machine that plays a turn out.

.include "rules.inc"
.include "skirmish.inc"

HEALING = 2

.zeropage
event:     .res 1
actor:     .res 1
victim:    .res 1
defender:  .res 1               ; a unit, or NONE
acted:     .res TEAM_SIZE       ; for each enemy, its cell until it has acted, then NONE
home:      .res 1
first_way: .res 1
corner:    .res 1

.code
; Leaves in `marks` the verb that unit X could aim at each cell.
.proc mark_options
        jsr cell_of
        sta home
        ldy unit_bow,x
        jsr clear_marks
        lda home
        jsr mark_reach
        ldx #CELL_COUNT - 1
foe:    lda occupancy,x
        bmi :+
        cmp #FIRST_ENEMY
        bcs :++
:       lda #0
        sta marks,x
:       dex
        bpl foe

        ldy last_way
first:  sty first_way
        ldx home
        jsr neighbour
        bcs next
        ldy occupancy,x
        bmi walk
        cpy #FIRST_ENEMY
        bcs next
        lda heals
        beq next
        lda unit_hp,y
        cmp #MOST_HP
        bcs next
        lda #VERB_HEAL
        sta marks,x
        bne next
walk:   lda #VERB_WALK
        sta marks,x
        stx corner
        ldy last_way
second: ldx corner
        jsr neighbour
        bcs :+
        lda occupancy,x
        bpl :+
        lda #VERB_WALK
        sta marks,x
:       dey
        bpl second
next:   ldy first_way
        dey
        bpl first
        rts
.endproc

.proc rules_move
        lda move
        beq accept
        ldy move+1
        ldx occupancy,y
        cpx #FIRST_ENEMY
        bcs done
        stx actor
        cmp #VERB_DEFEND
        bne aimed
        lda may_defend
        bne accept
        beq refuse
aimed:  jsr mark_options
        ldy move+2
        lda marks,y
        cmp move
        bne refuse
accept: lda #EXECUTING
        sta busy
        jmp count_move
refuse: sec
done:   rts
.endproc

; A battle is scored by its turns, so it has no undo.
.proc rules_undo
        sec
        rts
.endproc

.proc rules_advance
        lda #EVENT_NONE
        sta event
        jsr run_state
        jsr rebuild_occupancy
        clc
        rts
run_state:
        lda busy
        cmp #ENEMY_TURN
        bcc execute
        beq next_enemy
        jmp check_win
.endproc

.proc execute
        lda #NONE
        sta defender
        jsr obey
        jsr rebuild_occupancy
        inc busy
        ldx #UNIT_COUNT - 1
note:   lda #NONE
        ldy unit_hp,x
        beq :+
        jsr cell_of
:       sta acted - FIRST_ENEMY,x
        dex
        cpx #FIRST_ENEMY
        bcs note
        rts
.endproc

; Runs the first, in reading order, of the enemies that have yet to act.
.proc next_enemy
        lda #NONE
        ldx live
        beq done
        ldx #TEAM_SIZE - 1
seek:   cmp acted,x
        bcc :+
        lda acted,x
        stx actor
:       dex
        bpl seek
        cmp #NONE
        beq done
        ldx actor
        lda #NONE
        sta acted,x
        txa
        ora #FIRST_ENEMY
        sta actor
        jmp run_enemy
done:   inc busy
        rts
.endproc

.proc check_win
        lda #WAITING
        sta busy
        lda live
        beq lose
        lda live+1
        bne count
        lda next_wave
        bmi win
        jsr load_band
        lda #EVENT_WAVE
        sta event
        bne count
win:    lda #WON
        sta status
        bne count
lose:   lda #LOST
        sta status
count:  lda turns_left
        ora turns_left+1
        beq done
        dec_word turns_left
        lda turns_left
        ora turns_left+1
        ora status
        bne done
        lda #LOST
        sta status
done:   rts
.endproc

.proc obey
        ldy move+2
        ldx move
        beq done
        cpx #VERB_DEFEND
        beq defend
        tya
        cpx #VERB_WALK
        beq step_actor
        lda occupancy,y
        sta victim
        cpx #VERB_ATTACK
        beq strike_victim
        dec heals
        tax
        lda unit_hp,x
        clc
        adc #HEALING
        cmp #MOST_HP
        bcc :+
        lda #MOST_HP
:       sta unit_hp,x
        lda #EVENT_HEAL
        sta event
        rts
defend: lda actor
        sta defender
        sta victim
        lda #EVENT_GUARD
        sta event
done:   rts
.endproc

; Moves `actor` to cell A.
.proc step_actor
        ldx actor
        jsr set_cell
        lda #EVENT_STEP
        sta event
        rts
.endproc

.proc strike_victim
        ldx victim
        cpx defender
        beq parry
        dec unit_hp,x
        lda #EVENT_HIT
        sta event
        rts
parry:  lda #NONE
        sta defender
        lda #EVENT_PARRY
        sta event
        rts
.endproc
