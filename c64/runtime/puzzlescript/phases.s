; Runs the groups of a phase, with their loops.

.include "rules.inc"
.include "puzzlescript.inc"

MOST_PASSES = 200

.bss
banned: .res 32                 ; by rigid code

.zeropage
commands:      .res 1
message:       .res 2           ; the turn's first, or a high byte of 0
group:         .res 2
last_changer:  .res 2           ; a rule
kind:          .res 1
pass_changed:  .res 1
phase_changed: .res 1           ; since the last loop ended or went round
ways:          .res 2

.bss
passes:        .res 1
jumps:         .res 1
total:         .res 2

.code
; In: A/X a phase.
.proc run_phase
        store_ax group
        lda #0
        sta jumps
fresh:  lda #0
        sta phase_changed
next:   ldy #Group::kind
        lda (group),y
        beq done
        sta kind
        jsr run_group
        ldy #Group::loop
        lda (group),y
        sta ways
        iny
        lda (group),y
        sta ways+1
        ldy #Group::next
        lda (group),y
        clc
        adc group
        tax
        iny
        lda (group),y
        adc group+1
        sta group+1
        stx group
        bit kind
        bvc next
        lda phase_changed
        beq next
        inc jumps
        lda jumps
        cmp #MOST_PASSES + 1
        bcs runaway
        txa
        sec
        sbc ways
        sta group
        lda group+1
        sbc ways+1
        sta group+1
        jmp fresh
runaway:
        jmp forget_idleness
done:   rts
.endproc

.proc first_rule
        lda group
        clc
        adc #.sizeof(Group)
        sta rule
        lda group+1
        adc #0
        sta rule+1
        rts
.endproc

; Out: Z if there is none.
.proc next_rule
        ldy #Rule::size
        lda (rule),y
        add_to_word rule
        lda (rule),y
        rts
.endproc

.proc run_group
        ldy #Group::rigid
        lda (group),y
        sta rigid_code
        tax
        lda banned,x
        bne done
        sta last_changer+1
        bit kind
        bmi run_random_group
        lda #MOST_PASSES
        sta passes
pass:   jsr first_rule
        lda #0
        sta pass_changed
each:   jsr may_match
        beq same
        jsr run_rule
        beq same
        sta pass_changed
        sta phase_changed
        load_word rule
        store_ax last_changer
        jmp next
        ; Once every rule has had a try since the last change, none can change more.
same:   lda rule+1
        cmp last_changer+1
        bne next
        lda rule
        cmp last_changer
        beq done
next:   jsr next_rule
        bne each
        lda pass_changed
        beq done
        lda kind
        and #RUNS_ONCE
        bne done
        dec passes
        bne pass
done:   rts
.endproc

; Each way to apply one of its rules is as likely as any other.
.proc run_random_group
        jsr first_rule
        lda #0
        sta total
        sta total+1
each:   jsr may_match
        beq next
        jsr find_matches
        bcc next
        jsr count_tuples
        store_ax ways
        add_to_ax total
        bcc :+
        load_ax $FFFF
:       store_ax total
        jsr roll
        cmp ways
        lda number+1
        sbc ways+1
        bcs next
        load_word rule
        store_ax last_changer
next:   jsr next_rule
        bne each

        load_word last_changer
        beq done
        store_ax rule
        jsr find_matches
        jsr give_commands
        jsr apply_any_match
        lda did_change
        ora phase_changed
        sta phase_changed
done:   rts
.endproc

; Out: Z if the board lacks what `rule` needs.
.proc may_match
        ldy #Rule::needs
        lda (rule),y
        tax
        iny
        lda (rule),y
        and present,x
        beq done
        iny
        lda (rule),y
        tax
        iny
        lda (rule),y
        and present,x
done:   rts
.endproc

; Out: A, and Z, 0 unless it has changed something.
.proc run_rule
        jsr is_idle
        beq done
        jsr find_matches
        bcc none
        jsr give_commands
        ldy #Rule::traits
        lda (rule),y
        bpl none
        jsr apply_matches
        lda did_change
        rts
none:   lda #0
done:   rts
.endproc

; A rule that watches some bits reads and writes no others, and has no command. If none of them has changed in this
; turn or the last, it did nothing then and would do nothing now. Out: A 0, and Z, if so.
.proc is_idle
        ldy #Rule::watched
        lda (rule),y
        beq busy_rule
        clc
        adc #Rule::watched
        tay
next:   dey
        lda (rule),y
        tax
        iny
        lda (rule),y
        and recent,x
        bne done
        dey
        dey
        cpy #Rule::watched
        bne next
done:   rts
busy_rule:
        iny
        rts
.endproc

.proc give_commands
        ldy #Rule::commands
        lda (rule),y
        tax
        ora commands
        sta commands
        txa
        bpl done
        lda message+1
        bne done
        ldy #Rule::size
        lda (rule),y
        tay
        dey
        lda (rule),y
        sta message+1
        dey
        lda (rule),y
        sta message
done:   rts
.endproc
