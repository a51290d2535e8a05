; Finds the parts of a level's record, and holds what the rules of every game report.

.include "rules.inc"

.zeropage
level_width:        .res 1
level_height:       .res 1
layer_count:        .res 1
tool_count:         .res 1
level_actors:       .res 2
title_length:       .res 1
HEADER_SIZE = * - level_width
level_area:         .res 2
level_layers:       .res 2
level_types:        .res 2
level_xs:           .res 2
level_ys:           .res 2
level_tools:        .res 2
level_end:          .res 2      ; of all but the title

status:             .res 1
busy:               .res 1      ; not 0 while a move is being played out
moves:              .res 2
move:               .res 3

.code
; In: A/X the record. Also resets status, busy and moves.
.proc read_level
        store_ax level_layers
        ldy #HEADER_SIZE - 1
:       lda (level_layers),y
        sta level_width,y
        dey
        bpl :-
        lda #HEADER_SIZE
        add_to_word level_layers

        lda #0
        sta status
        sta busy
        sta moves
        sta moves+1
        sta level_area
        sta level_area+1
        ldy level_height
add_row:
        lda level_width
        add_to_word level_area
        dey
        bne add_row

        lda level_layers
        ldx level_layers+1
        ldy layer_count
:       add_to_ax level_area
        dey
        bne :-
        store_ax level_types
        add_to_ax level_actors
        store_ax level_xs
        add_to_ax level_actors
        store_ax level_ys
        add_to_ax level_actors
        store_ax level_tools
        store_ax level_end
        lda tool_count
        add_to_word level_end
        rts
.endproc

; These two keep X and Y, and clear the carry.
.proc count_move
        inc_word moves
        clc
        rts
.endproc

.proc uncount_move
        dec_word moves
        lda #PLAYING
        sta status
        clc
        rts
.endproc
