; Actors in play: their stacks, linked from the top down, and the queue of those with a heading.

.include "rules.inc"
.include "slinkers.inc"

.segment "WORK"
; All that a position is. The rest follows from it.
state:
body_type:    .res MOST_BODIES
body_cell:    .res MOST_BODIES  ; NONE for a free slot
body_depth:   .res MOST_BODIES
tools:        .res TOOL_COUNT
        .assert * - state = STATE_SIZE, error
top:          .res MOST_CELLS   ; a body, or NONE
touched:      .res MOST_CELLS

.bss
body_below:   .res MOST_BODIES
body_traits:  .res MOST_BODIES
body_heading: .res MOST_BODIES  ; a way, or NONE
body_place:   .res MOST_BODIES  ; in the queue
slinkers:     .res MOST_BODIES
; One that loses its heading leaves NONE here until close_queue. A tick adds each body at most twice.
queue:        .res 2 * MOST_BODIES

.zeropage
body_count:    .res 1           ; slots from here on are free
slinker_count: .res 1
walker:        .res 1           ; the number, from 0, of the Slinker that last walked or was chosen
queue_length:  .res 1
happened:      .res 1
body:          .res 1
depth:         .res 1
found:         .res 1

.rodata
traits: .byte IS_CARRIED | IS_VITAL
        .byte IS_COVER | IS_VITAL
        .byte IS_PUSHED | IS_CARRIED | IS_STURDY
        .byte IS_STURDY
        .byte IS_BALL | IS_PUSHED | IS_CARRIED | IS_STURDY
        .byte IS_BALL | IS_PUSHED | IS_CARRIED
        .byte IS_CARRIED
        .byte IS_CARRIED | EXPLODES
        .res 4, NEEDS_TRACK | IS_PUSHED | EXPLODES
        .res 4, NEEDS_TRACK | IS_PUSHED
        .res 4, IS_STURDY
        .res TOOL_COUNT, IS_COVER

.code
.proc load_bodies
        ldy #TOOL_COUNT - 1
:       lda (level_tools),y
        sta tools,y
        dey
        bpl :-
        ldx #MOST_BODIES - 1
:       lda #NONE
        sta body_cell,x
        lda #0
        sta body_type,x
        sta body_depth,x
        dex
        bpl :-
        sta body_count
        sta slinker_count
        sta walker
        jsr relink_bodies

actor:  ldy body_count
        lda (level_types),y
        jsr create_body
        lda body_type,x
        bne :+
        ldy slinker_count
        inc slinker_count
        txa
        sta slinkers,y
:       txa
        tay
        lda (level_xs),y
        pha
        lda (level_ys),y
        tay
        pla
        jsr cell_at
        tay
        jsr put_on_top
        lda body_count
        cmp level_actors
        bne actor
        rts
.endproc

; In: A a type. Out: X a body of that type, which is nowhere yet. An export leaves room for all that tools make.
.proc create_body
        tay
        ldx #$FF
        lda #NONE
:       inx
        cmp body_cell,x
        bne :-
        cpx body_count
        bcc :+
        inc body_count
:       tya
        sta body_type,x
        lda traits,y
        sta body_traits,x
        rts
.endproc

; In: X a body, Y a cell. Keeps X and Y.
.proc put_on_top
        stx body
        tya
        sta body_cell,x
        lda touched,y
        ora #CHANGED
        sta touched,y
        lda top,y
        sta body_below,x
        bmi :+
        tax
        lda body_depth,x
        ldx body
:       sta body_depth,x        ; NONE, plus one, is 0
        inc body_depth,x
        txa
        sta top,y
        rts
.endproc

; Takes body X from its stack; those above it sink. Keeps X.
.proc remove_body
        ldy body_cell,x
        lda touched,y
        ora #CHANGED
        sta touched,y
        txa
        cmp top,y
        bne buried
        lda body_below,x
        sta top,y
        jmp out
buried: stx body
        lda top,y
sink:   tax
        dec body_depth,x
        lda body_below,x
        cmp body
        bne sink
        tay
        lda body_below,y
        sta body_below,x
        ldx body
out:    lda #NONE
        sta body_cell,x
        sta body_below,x
        rts
.endproc

; In: X a cell, A a depth. Out: Y the body there, with N set if there is none. Keeps X and A.
.proc body_at_depth
        ldy top,x
        bmi done
        stx body
seek:   cmp body_depth,y
        beq :+
        ldx body_below,y
        stx found
        ldy found
        bpl seek
:       ldx body
        iny
        dey
done:   rts
.endproc

; Works out all that follows from `state`, with nothing in motion.
.proc relink_bodies
        lda #NONE
        ldx #MOST_CELLS
:       sta top-1,x
        dex
        bne :-
        stx queue_length
        stx depth
        ldx #MOST_BODIES - 1
:       sta body_heading,x
        dex
        bpl :-

layer:  lda #0
        sta found
        ldx #MOST_BODIES - 1
next:   lda body_depth,x
        cmp depth
        bne :+
        ldy body_type,x
        lda traits,y
        sta body_traits,x
        ldy body_cell,x
        cpy #NONE
        beq :+
        jsr put_on_top
        inc found
:       dex
        bpl next
        inc depth
        lda found
        bne layer
        rts
.endproc

.proc touch_bodies
        ldx #MOST_BODIES - 1
next:   ldy body_cell,x
        cpy #NONE
        beq :+
        lda #CHANGED
        sta touched,y
:       dex
        bpl next
        rts
.endproc

; In: X a body without a heading, A a way. Keeps X.
.proc take_heading
        sta body_heading,x
        ldy queue_length
        inc queue_length
        txa
        sta queue,y
        tya
        sta body_place,x
        rts
.endproc

; In: X a body. Keeps X.
.proc lose_heading
        lda body_heading,x
        bmi done
        lda #NONE
        sta body_heading,x
        ldy body_place,x
        sta queue,y
done:   rts
.endproc

; Closes the gaps in the queue.
.proc close_queue
        lda queue_length
        beq done
        sta found
        ldy #0
        sty queue_length
next:   sty depth
        ldx queue,y
        bmi :+
        lda body_heading,x
        jsr take_heading
:       ldy depth
        iny
        cpy found
        bne next
done:   rts
.endproc
