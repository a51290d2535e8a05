; How an enemy decides.

.include "rules.inc"
.include "skirmish.inc"

; The preferred target has the least of these, in order.
.struct Rank
        health   .byte
        distance .byte
        centre   .byte
        cell     .byte
.endstruct

VISITED = $80

.zeropage
home:       .res 1
is_picky:   .res 1              ; only those in reach count, and the weakest comes first
rank:       .tag Rank
best:       .tag Rank
across:     .res 1
down:       .res 1
offsets:    .res 3              ; the steps to try, last first
player:     .res 1
head:       .res 1
tail:       .res 1
way:        .res 1

.bss
queue:       .res CELL_COUNT
first_steps: .res CELL_COUNT

.code
; Plays the turn of `actor`.
.proc run_enemy
        ldx actor
        jsr cell_of
        sta home
        lda is_hard
        beq normal
        jsr choose_victim
        bpl strike
        jsr find_path
        bcs normal
        jmp step_actor
normal: lda #0
        jsr choose_victim
        ldy best + Rank::cell
        lda marks,y
        beq step_toward
strike: jmp strike_victim
.endproc

; Steps toward `victim`: diagonally if that is allowed, along the longer axis, or along the other.
.proc step_toward
        ldx victim
        jsr measure
        ldy actor
        lda unit_x,x
        cmp unit_x,y
        jsr sign
        sta offsets+1
        lda unit_y,x
        cmp unit_y,y
        jsr sign
        asl
        asl
        asl
        sta offsets
        clc
        adc offsets+1
        ldx is_diagonal
        bne :+
        txa
:       sta offsets+2
        lda across
        cmp down
        bcs try
        lda offsets
        ldx offsets+1
        sta offsets+1
        stx offsets
try:    ldx #2
        ; An offset of 0 is the enemy's own cell, which is not free.
:       lda home
        clc
        adc offsets,x
        tay
        lda walls,y
        bne :+
        lda occupancy,y
        bpl :+
        tya
        jmp step_actor
:       dex
        bpl :--
        rts
.endproc

; In: the flags of a comparison. Out: A -1, 0 or 1. Keeps X and Y.
.proc sign
        beq same
        lda #1
        bcs :+
        lda #$FF
:       rts
same:   lda #0
        rts
.endproc

; In: the flags and A of a subtraction. Out: A its size. Keeps X and Y.
.proc magnitude
        bcs :+
        eor #$FF
        adc #1
:       rts
.endproc

; Out: across and down, from `actor` to unit X. Keeps X.
.proc measure
        ldy actor
        lda unit_x,x
        sec
        sbc unit_x,y
        jsr magnitude
        sta across
        lda unit_y,x
        sec
        sbc unit_y,y
        jsr magnitude
        sta down
        rts
.endproc

; In: A is_picky. Out: `victim`, with N set if there is none; `best`; the actor's reach in `marks`.
.proc choose_victim
        sta is_picky
        ldx actor
        ldy unit_bow,x
        jsr clear_marks
        lda home
        jsr mark_reach
        lda #NONE
        sta victim
        sta best + Rank::health
        ldx #TEAM_SIZE - 1
unit:   lda unit_hp,x
        beq next
        jsr rank_unit
        lda is_picky
        beq compare
        ldy rank + Rank::cell
        lda marks,y
        beq next
compare:
        ldy #0
:       lda rank,y
        iny
        cmp best-1,y
        beq :-                  ; no two share a cell, so this ends
        bcs next
        stx victim
        ldy #.sizeof(Rank) - 1
:       lda rank,y
        sta best,y
        dey
        bpl :-
next:   dex
        bpl unit
        lda victim
        rts
.endproc

; Out: `rank` for unit X. Keeps X.
.proc rank_unit
        lda is_picky
        beq :+
        lda unit_hp,x
:       sta rank + Rank::health
        jsr cell_of
        sta rank + Rank::cell

        jsr measure
        ldy is_diagonal
        bne longer
        clc
        adc across
        bcc measured
longer: cmp across
        bcs measured
        lda across
measured:
        sta rank + Rank::distance

        ; Doubled, as the centre may lie between cells.
        lda unit_x,x
        sec
        rol
        sec
        sbc level_width
        jsr magnitude
        sta rank + Rank::centre
        lda unit_y,x
        sec
        rol
        sec
        sbc level_height
        jsr magnitude
        clc
        adc rank + Rank::centre
        sta rank + Rank::centre
        rts
.endproc

; Out: A the first step of a shortest walk to a cell with a player in reach, or carry set.
.proc find_path
        ; Reach is mutual, so those are the cells that the players would reach with this enemy's weapon.
        jsr clear_marks
        ldx #TEAM_SIZE - 1
goals:  stx player
        lda unit_hp,x
        beq :+
        ldy actor
        lda unit_bow,y
        tay
        jsr cell_of
        jsr mark_reach
:       ldx player
        dex
        bpl goals

        lda home
        sta queue
        ldx #0
        stx head
        inx
        stx tail
visit:  ldy #0
side:   sty way
        ldx head
        lda queue,x
        tax
        jsr neighbour
        bcs next
        lda occupancy,x
        bpl next
        lda marks,x
        bmi next
        txa
        ldy head
        beq :+
        lda first_steps,y
:       ldy marks,x
        bne done                ; the carry is still clear
        ldy tail
        inc tail
        sta first_steps,y
        txa
        sta queue,y
        lda #VISITED
        sta marks,x
next:   ldy way
        cpy last_way
        iny
        bcc side
        inc head
        lda head
        cmp tail
        bcc visit
done:   rts
.endproc
