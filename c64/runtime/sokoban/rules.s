; The rules of Sokoban. The level's walls enclose the player, so no step leaves the board.

.include "rules.inc"
.include "sokoban.inc"

HISTORY_SIZE = $1000            ; a byte a move; the oldest are forgotten
PUSHED       = $80

.segment "HIGH"
.align $100
history: .res HISTORY_SIZE
board:   .res MOST_CELLS

.zeropage
player_x:  .res 1
player_y:  .res 1
cell:      .res 2
pushed:    .res 1               ; PUSHED if the last move did
off_goal:  .res 2
way:       .res 1
entry:     .res 2
undoable:  .res 2
left:      .res 2

.rodata
step_x: .lobytes 0, 1, 0, -1
step_y: .lobytes -1, 0, 1, 0

.code
.proc rules_start
        set_word cell, board
        lda level_area
        ldx level_area+1
        store_ax left
        lda level_layers
        ldx level_layers+1
        store_ax entry
        ldy #0
        sty off_goal
        sty off_goal+1
        sty undoable
        sty undoable+1
copy:   lda (entry),y
        sta (cell),y
        inc_word entry
        inc_word cell
        dec_word left
        lda left
        ora left+1
        bne copy

        ; `entry` has reached the actors' types.
        lda level_actors
        ldx level_actors+1
        store_ax left
actor:  lda entry
        ldx entry+1
        add_to_ax level_actors
        store_ax cell
        ldy #0
        lda (cell),y
        pha
        lda cell
        add_to_ax level_actors
        store_ax cell
        pla
        tax
        lda (cell),y
        pha
        lda (entry),y
        bne box
        stx player_x
        pla
        sta player_y
        jmp next
box:    pla
        tay
        jsr find_cell
        jsr put_box
next:   inc_word entry
        dec_word left
        lda left
        ora left+1
        bne actor
        clc
        rts
.endproc

; In: X, Y a column and row. Out: `cell` its address, A its bits, Y 0.
.proc find_cell
        set_word cell, board
        txa
row:    add_to_word cell
        lda level_width
        dey
        bpl row
        iny
        lda (cell),y
        rts
.endproc

; Moves `cell` in direction X. Out: A its bits, Y 0. Keeps X.
.proc step_cell
        lda step_x,x
        bne :+
        lda level_width
        ldy step_y,x
        bpl :+
        eor #$FF
        clc
        adc #1
:       tay
        bpl :+
        dec cell+1
:       add_to_word cell
        ldy #0
        lda (cell),y
        rts
.endproc

; These two act on `cell`. In: Y 0. Keep X and Y.
.proc put_box
        lda (cell),y
        ora #BOX
        sta (cell),y
        and #GOAL
        bne done
        inc_word off_goal
done:   rts
.endproc

.proc take_box
        lda (cell),y
        and #<~BOX
        sta (cell),y
        and #GOAL
        bne done
        dec_word off_goal
done:   rts
.endproc

; Out: `cell` the one beside the player toward `way`, A its bits, X `way`, Y 0.
.proc look_ahead
        ldx player_x
        ldy player_y
        jsr find_cell
        ldx way
        jmp step_cell
.endproc

; Out: X the opposite of direction X.
.proc turn_round
        txa
        eor #2
        tax
        rts
.endproc

.proc rules_move
        lda move
        sta way
        lda #0
        sta pushed
        jsr look_ahead
        and #WALL | BOX
        beq walk
        and #WALL
        bne refuse
        jsr step_cell
        and #WALL | BOX
        bne refuse
        jsr put_box
        jsr turn_round
        jsr step_cell
        jsr take_box
        lda #PUSHED
        sta pushed
walk:   ldx way
        jsr step_player
        jsr find_entry
        lda way
        ora pushed
        sta (entry),y
        lda undoable+1
        cmp #>HISTORY_SIZE
        beq :+
        inc_word undoable
:       jsr count_move
        bit pushed
        bmi judge
        rts
refuse: sec
        rts
.endproc

.proc rules_undo
        lda undoable
        ora undoable+1
        bne :+
        sec
        rts
:       dec_word undoable
        jsr uncount_move
        jsr find_entry
        lda (entry),y
        pha
        and #3
        sta way
        pla
        bpl step_back
        jsr look_ahead
        jsr take_box
        jsr turn_round
        jsr step_cell
        jsr put_box
step_back:
        ldx way
        jsr turn_round
        jsr step_player
        ; falls through
.endproc

; A move is over as soon as it is made.
.proc rules_advance
        clc
        rts
.endproc

; After a push. Nothing else wins, so boxes that start on goals must be disturbed and restored.
.proc judge
        lda off_goal
        ora off_goal+1
        bne :+
        lda #WON
        sta status
:       clc
        rts
.endproc

; In: X a direction.
.proc step_player
        lda player_x
        clc
        adc step_x,x
        sta player_x
        lda player_y
        clc
        adc step_y,x
        sta player_y
        rts
.endproc

; Out: `entry` the history's byte for the next move, Y 0.
.proc find_entry
        lda moves
        sta entry
        lda moves+1
        and #>(HISTORY_SIZE - 1)
        clc
        adc #>history
        sta entry+1
        ldy #0
        rts
.endproc
