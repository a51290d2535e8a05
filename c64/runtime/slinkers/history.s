; Undo, and the watch for a world that will never rest.

.include "rules.inc"
.include "slinkers.inc"

; A ring of entries: a place in `state` and the byte that was there. Each move's entries follow a MOVE_MARK.
; The oldest moves are forgotten.
RING_ENTRIES = $800
MOVE_MARK    = $FF
        .assert STATE_SIZE <= MOVE_MARK, error

.segment "WORK"
places:        .res RING_ENTRIES
old_bytes:     .res RING_ENTRIES
rest_state:    .res STATE_SIZE  ; as the world last came to rest
seen_cells:    .res MOST_BODIES
seen_depths:   .res MOST_BODIES
seen_headings: .res MOST_BODIES
seen_queue:    .res MOST_BODIES

.zeropage
head:        .res 2             ; the next entry
filled:      .res 2             ; entries that hold something
undoable:    .res 2
place_at:    .res 2
byte_at:     .res 2
ticks:       .res 2
seen_length: .res 1

.code
.proc forget_history
        lda #0
        ldx #5
:       sta head,x
        dex
        bpl :-
        rts
.endproc

.proc keep_state
        ldx #STATE_SIZE
:       lda state-1,x
        sta rest_state-1,x
        dex
        bne :-
        rts
.endproc

; Notes how `state` differs from the last rest.
.proc record_move
        ldx #MOVE_MARK
        jsr push_entry
        inc_word undoable
        ldx #0
compare:
        lda state,x
        cmp rest_state,x
        beq :+
        jsr push_entry
:       inx
        cpx #STATE_SIZE
        bne compare
        rts
.endproc

; In: X a place. Keeps X.
.proc push_entry
        jsr find_entry
        lda filled+1
        cmp #>RING_ENTRIES
        bne grow
        lda (place_at),y
        cmp #MOVE_MARK
        bne write
        dec_word undoable
        jmp write
grow:   inc_word filled
write:  txa
        sta (place_at),y
        lda rest_state,x
        sta (byte_at),y
        inc_word head
        rts
.endproc

; Out: place_at and byte_at for the entry at `head`, Y 0. Keeps X.
.proc find_entry
        lda head
        clc
        adc #<places
        sta place_at
        sta byte_at
        lda head+1
        and #>(RING_ENTRIES - 1)
        adc #>places
        sta place_at+1
        adc #>(old_bytes - places)
        sta byte_at+1
        ldy #0
        rts
.endproc

.proc rules_undo
        lda undoable
        ora undoable+1
        bne :+
        sec
        rts
:       dec_word undoable
pop:    dec_word head
        dec_word filled
        jsr find_entry
        lda (place_at),y
        cmp #MOVE_MARK
        beq take_back
        tax
        lda (byte_at),y
        sta rest_state,x
        jmp pop
.endproc

; Returns to the last rest, with one move fewer. Clears the carry.
.proc take_back
        jsr touch_bodies
        ldx #STATE_SIZE
:       lda rest_state-1,x
        sta state-1,x
        dex
        bne :-
        stx busy
        jsr relink_bodies
        jsr uncount_move
        ; Nothing that burns is in a beam at rest, so this only traces them.
        jsr fire_beams
        clc
        rts
.endproc

; Out: carry set if the bodies and the queue are as they were at an earlier tick of this move. They are noted
; at ticks 4, 8, 16 and so on, so a short loop is found soon. The limit on ticks ends any other.
.proc is_looping
        lda ticks+1
        bne compare
        lda ticks
        cmp #4
        beq note
        bcc done

compare:
        lda queue_length
        cmp seen_length
        bne differs
        ldx body_count
body:   lda body_cell-1,x
        cmp seen_cells-1,x
        bne differs
        lda body_depth-1,x
        cmp seen_depths-1,x
        bne differs
        lda body_heading-1,x
        cmp seen_headings-1,x
        bne differs
        cpx queue_length
        beq :+
        bcs next
:       lda queue-1,x
        cmp seen_queue-1,x
        bne differs
next:   dex
        bne body
        sec
        rts

differs:
        ldx ticks
        beq note
        lda ticks+1
        bne no
        dex
        txa
        and ticks
        bne no
note:   lda queue_length
        sta seen_length
        ldx body_count
:       lda body_cell-1,x
        sta seen_cells-1,x
        lda body_depth-1,x
        sta seen_depths-1,x
        lda body_heading-1,x
        sta seen_headings-1,x
        lda queue-1,x
        sta seen_queue-1,x
        dex
        bne :-
no:     clc
done:   rts
.endproc
