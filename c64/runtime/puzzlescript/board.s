; The cells, their summaries, and the journal of what a turn has changed.

.include "rules.inc"
.include "pack.inc"
.include "puzzlescript.inc"
.import pack

.segment "WORK"
line_low:    .res 256           ; a column's address, or a row's offset from it
line_high:   .res 256
is_stale:    .res 256           ; by line

.bss
game:         .tag Game
present:      .res MOST_PLANES
changed:      .res MOST_PLANES  ; the bits that any cell has gained or lost in this turn
recent:       .res MOST_PLANES  ; in this turn or the last
summary_low:  .res MOST_PLANES
summary_high: .res MOST_PLANES

.zeropage
cell:          .res 2
stride:        .res 2           ; what `step` adds to it
column_stride: .res 2
scratch:       .res 1
flags_plane:   .res 1
line_count:    .res 1
did_change:    .res 1           ; set by write_plane
entry:         .res 2           ; of the journal: a cell's address, and its objects as the turn began
journal_end:   .res 2
summary:       .res 2
value:         .res 1
line:          .res 1
plane:         .res 1
record:        .res 2

.bss
board_end:     .res 2
from_plane:    .res 1
to_plane:      .res 1

.code
.proc read_game
        load_word pack + Pack::work
        store_ax cell
        ldy #.sizeof(Game) - 1
:       lda (cell),y
        sta game,y
        dey
        bpl :-
        lda game + Game::flags_plane
        sta flags_plane
        rts
.endproc

; Keeps X and Y.
.proc step
        lda cell
        clc
        adc stride
        sta cell
        lda cell+1
        adc stride+1
        sta cell+1
        rts
.endproc

.proc first_cell
        load_word game + Game::board
        store_ax cell
        rts
.endproc

; Out: carry set if there is none. Keeps X and Y.
.proc next_cell
        lda game + Game::cell_size
        add_to_word cell
        lda cell
        cmp board_end
        lda cell+1
        sbc board_end+1
        rts
.endproc

; In: X and Y a column's line and a row's. Out: `cell`. Keeps X and Y.
.proc find_cell
        lda line_low,x
        clc
        adc line_low,y
        sta cell
        lda line_high,x
        adc line_high,y
        sta cell+1
        rts
.endproc

; From the level's record, which has a byte for each cell, in their order.
.proc load_board
        jsr measure_lines
        load_word level_layers
        store_ax record
        ldx #0
column: ldy level_width
row:    jsr find_cell
        stx line
        sty plane
        jsr load_cell
        ldx line
        ldy plane
        iny
        cpy line_count
        bne row
        inx
        cpx level_width
        bne column

        load_word game + Game::journal
        store_ax journal_end
        ldx line_count
        lda #1
:       sta is_stale-1,x
        dex
        bne :-
        jsr forget_idleness
        jsr clear_movement_summaries
        jmp renew_summaries
.endproc

.proc measure_lines
        lda level_width
        clc
        adc level_height
        sta line_count
        lda #0
        sta column_stride
        sta column_stride+1
        ldy level_width
row:    lda column_stride
        sta line_low,y
        lda column_stride+1
        sta line_high,y
        lda game + Game::cell_size
        add_to_word column_stride
        iny
        cpy line_count
        bne row

        load_word game + Game::board
        ldy #0
column: sta line_low,y
        pha
        txa
        sta line_high,y
        pla
        add_to_ax column_stride
        iny
        cpy level_width
        bne column
        store_ax board_end

        load_word game + Game::summaries
        store_ax summary
        ldx #FIRST_OBJECT
:       lda summary
        sta summary_low,x
        lda summary+1
        sta summary_high,x
        lda line_count
        add_to_word summary
        inx
        cpx game + Game::holder_plane
        bne :-
        rts
.endproc

; In: `cell`, at the lines `line` and `plane`.
.proc load_cell
        ldy #0
        lda (record),y
        sta value
        inc_word record
        load_word game + Game::stacks
        store_ax summary
        ldx flags_plane
:       lda value
        add_to_word summary
        dex
        cpx #FIRST_OBJECT
        bne :-

        ldy game + Game::cell_size
        lda #0
:       dey
        sta (cell),y
        cpy flags_plane
        bne :-
        lda #ALWAYS
        sta (cell),y
object: dey
        lda (summary),y         ; Game::stacks is FIRST_OBJECT before the first
        sta (cell),y
        cpy #FIRST_OBJECT
        bne object
        dey
        lda plane
        sta (cell),y
        dey
        lda line
        sta (cell),y
        rts
.endproc

; Gives plane X of `cell` the new value A. Keeps X.
.proc write_plane
        sta value
        txa
        tay
        sty did_change
        lda (cell),y
        eor value
        sta scratch
        ora changed,x
        sta changed,x
        lda scratch
        ora recent,x
        sta recent,x
        cpx flags_plane
        bcs movement
        ldy flags_plane
        lda (cell),y
        bmi store
        jsr touch
store:  txa
        tay
        lda value
        sta (cell),y
        and scratch
        bne note
        rts

movement:
        lda value
        sta (cell),y
        beq done
        cpx game + Game::holder_plane
        bcs :+
        jsr note
:       ldy flags_plane
        lda (cell),y
        ora #MOVING
        sta (cell),y
        txa
        pha
        ldx flags_plane
        lda #MOVING
        jsr note
        pla
        tax
done:   rts

note:   sta value
        ora present,x
        sta present,x
        lda summary_low,x
        sta summary
        lda summary_high,x
        sta summary+1
        ldy #COLUMN_PLANE
        lda (cell),y
        tay
        lda (summary),y
        ora value
        sta (summary),y
        ldy #ROW_PLANE
        lda (cell),y
        tay
        lda (summary),y
        ora value
        sta (summary),y
        rts
.endproc

; In: A the flags of `cell`, Y their plane. Keeps X.
.proc touch
        ora #TOUCHED
        sta (cell),y
        dey
:       lda (cell),y
        sta (journal_end),y
        dey
        cpy #FIRST_OBJECT - 1
        bne :-
        lda cell+1
        sta (journal_end),y
        dey
        lda cell
        sta (journal_end),y
        lda flags_plane
        add_to_word journal_end
        rts
.endproc

; These two give `entry` and its `cell`, or else set the carry.
first_entry:
        load_word game + Game::journal
        store_ax entry
        jmp open_entry
next_entry:
        lda flags_plane
        add_to_word entry
open_entry:
        lda entry
        cmp journal_end
        lda entry+1
        sbc journal_end+1
        bcs :+
        ldy #0
        lda (entry),y
        sta cell
        iny
        lda (entry),y
        sta cell+1
:       rts

; Out: Z if `cell` has the objects of `entry`.
.proc compare_entry
        ldy flags_plane
next:   dey
        lda (entry),y
        cmp (cell),y
        bne done
        cpy #FIRST_OBJECT
        bne next
done:   rts
.endproc

; Out: carry set if the board is not as the turn began.
.proc has_changed
        jsr first_entry
        bcs same
:       jsr compare_entry
        bne differs
        jsr next_entry
        bcc :-
same:   clc
        rts
differs:
        sec
        rts
.endproc

; The summaries lose nothing in a turn, so they still hold.
.proc roll_back
        jsr first_entry
        bcs done
next:   ldy flags_plane
:       dey
        lda (entry),y
        sta (cell),y
        cpy #FIRST_OBJECT
        bne :-
        jsr next_entry
        bcc next
done:   rts
.endproc

; Ends the turn's journal. What has changed goes into the history, and on to the screen.
.proc commit
        jsr first_entry
        bcs done
next:   ldy flags_plane
        lda (cell),y
        and #<~TOUCHED
        sta (cell),y
        ldy #ROW_PLANE
:       lda (cell),y
        tax
        lda #1
        sta is_stale,x
        dey
        bpl :-
        jsr compare_entry
        beq :+
        jsr log_entry
        jsr show_cell
:       jsr next_entry
        bcc next
        load_word game + Game::journal
        store_ax journal_end
        jmp renew_summaries
done:   rts
.endproc

; Makes exact those of the stale lines, in the planes of objects that have changed.
.proc renew_summaries
        ldx #FIRST_OBJECT
next:   stx plane
        lda changed,x
        beq skip
        jsr aim_at_summary
        ldx line_count
:       dex
        lda is_stale,x
        beq :+
        jsr renew_line
:       txa
        bne :--
        ldy level_width
        lda #0
:       dey
        ora (summary),y
        cpy #0
        bne :-
        ldx plane
        sta present,x
skip:   inx
        cpx flags_plane
        bne next
        lda #0
        ldx line_count
:       sta is_stale-1,x
        dex
        bne :-
        rts
.endproc

; In: X a plane. Keeps X.
.proc aim_at_summary
        lda summary_low,x
        sta summary
        lda summary_high,x
        sta summary+1
        rts
.endproc

; In: X a line, `plane`. Keeps X.
.proc renew_line
        stx line
        cpx level_width
        bcs row
        ldy level_width
        jsr find_cell
        lda game + Game::cell_size
        ldy #0
        ldx level_height
        bne sum
row:    ldy #0
        jsr find_cell
        lda column_stride
        ldy column_stride+1
        ldx level_width
sum:    sta stride
        sty stride+1
        lda #0
        sta value
        ldy plane
next:   lda (cell),y
        ora value
        sta value
        lda cell
        clc
        adc stride
        sta cell
        lda cell+1
        adc stride+1
        sta cell+1
        dex
        bne next
        ldy line
        lda value
        sta (summary),y
        ldx line
        rts
.endproc

; For when no cell is MOVING.
.proc clear_movement_summaries
        ldx flags_plane
        lda #ALWAYS
next:   sta present,x
        pha
        jsr aim_at_summary
        pla
        ldy line_count
:       dey
        sta (summary),y
        bne :-
        inx
        lda #0
        cpx game + Game::holder_plane
        bne next
        rts
.endproc

; As a turn begins.
.proc age_changes
        ldx game + Game::holder_plane
:       lda changed-1,x
        sta recent-1,x
        lda #0
        sta changed-1,x
        dex
        bne :-
        rts
.endproc

; For when some rule has not had its turn, so none may be taken for idle.
.proc forget_idleness
        lda #$FF
        ldx game + Game::holder_plane
:       sta changed-1,x
        sta recent-1,x
        dex
        bne :-
        rts
.endproc

; These two act on as many planes as the objects have, from plane A and from plane X, in every cell.
.macro for_each_plane
        sta from_plane
        stx to_plane
        jsr first_cell
next_cell_here:
        ldx flags_plane
        dex
        dex
next_plane:
        dex
        txa
        clc
        adc from_plane
        tay
        lda (cell),y
        sta value
        txa
        adc to_plane
        tay
        lda value
.endmacro

.macro end_for_each_plane
        txa
        bne next_plane
        jsr next_cell
        bcc next_cell_here
.endmacro

.proc copy_planes
        for_each_plane
        sta (cell),y
        end_for_each_plane
        rts
.endproc

; Out: carry set if they are.
.proc same_planes
        for_each_plane
        cmp (cell),y
        bne differ
        end_for_each_plane
        rts
differ: clc
        rts
.endproc

.proc load_checkpoint
        jsr first_cell
next:   ldx #FIRST_OBJECT
object: txa
        clc
        adc game + Game::checkpoint_plane
        tay
        dey
        dey
        lda (cell),y
        pha
        txa
        tay
        pla
        cmp (cell),y
        beq :+
        jsr write_plane
:       inx
        cpx flags_plane
        bne object
        jsr next_cell
        bcc next
        rts
.endproc
