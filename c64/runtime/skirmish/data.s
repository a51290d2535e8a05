; The battle's state: the board, the unit table, and how a level fills them.

.include "rules.inc"
.include "skirmish.inc"

BOW_RANGE = 3

.zeropage
unit_x:       .res UNIT_COUNT
unit_y:       .res UNIT_COUNT
unit_hp:      .res UNIT_COUNT   ; 0 for no unit
unit_bow:     .res UNIT_COUNT
unit_team:    .res UNIT_COUNT   ; 0 the player, 1 the enemy
live:         .res 2            ; by team
selected:     .res 1

; In the order of the map data.
turns_left:   .res 2            ; stays 0 with no limit
is_diagonal:  .res 1
may_defend:   .res 1
heals:        .res 1
is_hard:      .res 1
SETTINGS_SIZE = * - turns_left

last_way:     .res 1
next_wave:    .res 1            ; a band, or NONE
band:         .res 1
slot:         .res 1
recruit_hp:   .res 1
recruit_bow:  .res 1
recruit_cell: .res 1
origin:       .res 1
range:        .res 1
reach:        .res 1

.bss
occupancy: .res CELL_COUNT      ; a unit, or NONE
walls:     .res CELL_COUNT      ; cells past the level's size are walls too
marks:     .res CELL_COUNT

.rodata
; North, east, south, west, then the diagonals from north-east.
way_x:    .lobytes 0, 1, 0, -1, 1, 1, -1, -1
way_cell: .lobytes -SIDE, 1, SIDE, -1, 1 - SIDE, 1 + SIDE, SIDE - 1, -1 - SIDE

.code
.proc rules_start
        ldy #SETTINGS_SIZE - 1
:       lda (level_tools),y
        sta turns_left,y
        dey
        bpl :-
        lda is_diagonal
        asl
        asl
        ora #3
        sta last_way

        ldx #0
        ldy #0
cell:   txa
        and #SIDE - 1
        cmp level_width
        lda #1
        bcs :+
        cpy level_area
        bcs :+
        lda (level_layers),y
        iny
:       sta walls,x
        inx
        cpx #CELL_COUNT
        bne cell

        ldx #UNIT_COUNT - 1
:       lda #0
        sta unit_hp,x
        cpx #FIRST_ENEMY
        rol
        sta unit_team,x
        dex
        bpl :-
        stx selected
        jsr rebuild_occupancy
        jsr load_player_band
        lda #1
        jmp load_band
.endproc

load_player_band:
        lda #0
        tax
        beq fill_slots

; Brings on the enemy's wave A, each unit at its cell or the next free one, and finds next_wave.
load_band:
        ldx #FIRST_ENEMY
fill_slots:
        sta band
        stx slot
        lda #NONE
        sta next_wave
        ldy #0
@actor: jsr read_recruit
        cmp band
        beq @enter
        bcc @next
        cmp next_wave
        bcs @next
        sta next_wave
        bcc @next
@enter: tya
        pha
        jsr enter_recruit
        pla
        tay
@next:  iny
        cpy level_actors
        bne @actor
        rts

; In: Y one of the level's actors. Out: A its band, recruit_hp, recruit_bow, recruit_cell. Keeps Y.
.proc read_recruit
        lda (level_ys),y
        asl
        asl
        asl
        ora (level_xs),y
        sta recruit_cell
        lda (level_types),y
        ldx #$FF
        sec
:       inx
        sbc #MOST_HP
        bcs :-
        adc #MOST_HP + 1
        sta recruit_hp
        txa
        and #1
        sta recruit_bow
        txa
        lsr
        rts
.endproc

.proc enter_recruit
        lda recruit_cell
seek:   and #CELL_COUNT - 1
        tax
        lda walls,x
        bne taken
        lda occupancy,x
        bmi found
taken:  inx
        txa
        bne seek
found:  txa
        ldx slot
        inc slot
        jsr set_cell
        lda recruit_hp
        sta unit_hp,x
        lda recruit_bow
        sta unit_bow,x
        ; falls through
.endproc

; The only writer of `occupancy` and `live`.
.proc rebuild_occupancy
        lda #NONE
        ldx #CELL_COUNT - 1
:       sta occupancy,x
        dex
        bpl :-
        lda #0
        sta live
        sta live+1
        ldx #UNIT_COUNT - 1
unit:   lda unit_hp,x
        beq next
        jsr cell_of
        tay
        txa
        sta occupancy,y
        pha
        lda unit_team,x
        tax
        inc live,x
        pla
        tax
next:   dex
        bpl unit
        rts
.endproc

; In: X a unit, A a cell. Keeps X and Y.
.proc set_cell
        pha
        and #SIDE - 1
        sta unit_x,x
        pla
        lsr
        lsr
        lsr
        sta unit_y,x
        rts
.endproc

; In: X a unit. Out: A its cell. Keeps X and Y.
.proc cell_of
        lda unit_y,x
        asl
        asl
        asl
        ora unit_x,x
        rts
.endproc

; In: X a cell, Y a way. Out: X the open cell beside it, or carry set. Keeps Y.
.proc neighbour
        txa
        and #SIDE - 1
        clc
        adc way_x,y
        cmp #SIDE
        bcs done
        txa
        adc way_cell,y
        cmp #CELL_COUNT
        bcs done
        tax
        lda walls,x
        lsr
done:   rts
.endproc

; Keeps Y.
.proc clear_marks
        lda #0
        ldx #CELL_COUNT - 1
:       sta marks,x
        dex
        bpl :-
        rts
.endproc

; Marks with VERB_ATTACK what can be struck from cell A, with a bow if Y is not 0.
.proc mark_reach
        sta origin
        lda #1
        cpy #0
        beq :+
        lda #BOW_RANGE
:       sta reach
        ldy last_way
line:   ldx origin
        lda reach
        sta range
step:   jsr neighbour
        bcs next
        lda #VERB_ATTACK
        sta marks,x
        dec range
        bne step
next:   dey
        bpl line
        rts
.endproc
