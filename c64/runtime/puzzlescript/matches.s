; Finds all of a rule's matches, and then applies each that still holds. A match is the address of the first cell of
; each of a bracket's segments.

.include "rules.inc"
.include "puzzlescript.inc"

.segment "WORK"
places: .res 256                ; the lines across a bracket's own on which its anchor may be, last first

.bss
bracket_offsets: .res MOST_BRACKETS
match_sizes:     .res MOST_BRACKETS
firsts_low:      .res MOST_BRACKETS + 1 ; of each bracket's matches, and then their end
firsts_high:     .res MOST_BRACKETS + 1
tuple_low:       .res MOST_BRACKETS
tuple_high:      .res MOST_BRACKETS

.zeropage
rule:          .res 2
is_overflowed: .res 1
matches_at:    .res 2           ; where the next goes
match:         .res 2
starts:        .res 6
traits:        .res 1
bracket:       .res 1
offset:        .res 1           ; in the rule
own:           .tag Bracket
key_summary:   .res 2
anchor_summary: .res 2
back:          .res 2           ; from the anchor to the first cell
base:          .res 2
own_end:       .res 1
low_place:     .res 1
place_count:   .res 1
own_line:      .res 1
place:         .res 1
slack:         .res 1           ; cells that the ellipses may still take
left:          .res 1
is_found:      .res 1

.bss
bracket_count: .res 1
along_first:   .res 1           ; the lines that a bracket crosses
along_end:     .res 1
own_first:     .res 1           ; those that it may lie on
high_place:    .res 1
second_slack:  .res 1

.code
; In: `rule`. Out: carry set if each bracket has a match.
.proc find_matches
        ldy #Rule::traits
        lda (rule),y
        sta traits
        jsr face_direction
        ldy #Rule::brackets
        lda (rule),y
        sta bracket_count
        iny
        lda (rule),y
        clc
        adc #.sizeof(Rule)
        sta offset
        load_word game + Game::matches
        store_ax matches_at
        ldx #0
next:   stx bracket
        lda matches_at
        sta firsts_low,x
        lda matches_at+1
        sta firsts_high,x
        cpx bracket_count
        beq done
        jsr search_bracket
        ldx bracket
        inx
        lda is_found
        bne next
        clc
done:   rts
.endproc

; In: A a rule's traits.
.proc face_direction
        and #DIRECTION
        cmp #LEFT
        bcs across
        ldx #0
        stx own_first
        stx stride+1
        ldx level_width
        stx own_end
        stx along_first
        ldx line_count
        stx along_end
        ldx game + Game::cell_size
        stx stride
        bcc sign
across: ldx #0
        stx along_first
        ldx level_width
        stx along_end
        stx own_first
        ldx line_count
        stx own_end
        ldx column_stride
        stx stride
        ldx column_stride+1
        stx stride+1
sign:   lsr
        bcs done
        lda #1                  ; the carry is clear
        sbc stride
        sta stride
        lda #0
        sbc stride+1
        sta stride+1
done:   rts
.endproc

; Reads the bracket at `offset`, and moves that on.
.proc read_bracket
        ldy offset
        tya
        sta bracket_offsets,x
        .repeat .sizeof(Bracket), BYTE
        lda (rule),y
        sta own + BYTE
        iny
        .endrepeat
        lda own + Bracket::segments
        asl
        sta match_sizes,x
        ldx #0
        lda own + Bracket::segments
        sta left
test:   lda (rule),y
        sta tests+1,x
        iny
        lda (rule),y
        sta tests+2,x
        iny
        iny
        iny
        inx
        inx
        inx
        dec left
        bne test
        sty offset
        rts
.endproc

tests:  jmp $FFFF
        jmp $FFFF
        jmp $FFFF

; In: X `bracket`. Out: is_found.
.proc search_bracket
        jsr read_bracket
        lda #0
        sta is_found
        sta back
        sta back+1
        ldx own + Bracket::anchor
        lda summary_low,x
        sta anchor_summary
        lda summary_high,x
        sta anchor_summary+1
        jsr list_places
        bne :+
        rts
:       stx place_count
        ldx own + Bracket::key
        lda summary_low,x
        sta key_summary
        lda summary_high,x
        sta key_summary+1
        ldy own + Bracket::lead
        beq lines
        lda #0
        tax
:       add_to_ax stride
        dey
        bne :-
        store_ax back

lines:  ldy own_first
line:   lda (key_summary),y
        and own + Bracket::key + 1
        bne maybe
next:   iny
        cpy own_end
        bne line
        rts
maybe:  lda (anchor_summary),y
        and own + Bracket::anchor + 1
        beq next
        sty own_line
        jsr search_line
        ldy own_line
        bit traits
        bmi next
        lda is_found
        beq next
        rts
.endproc

; Out: X how many, and Z.
.proc list_places
        ldx #0
        lda along_first
        clc
        adc own + Bracket::before
        bcs done
        sta low_place
        lda along_end
        clc
        sbc own + Bracket::after
        bcc done
        sta high_place
        cmp low_place
        bcc done
        tay
        iny
next:   dey
        lda (anchor_summary),y
        and own + Bracket::anchor + 1
        beq :+
        tya
        sta places,x
        inx
:       cpy low_place
        bne next
done:   txa
        rts
.endproc

; In: Y own_line.
.proc search_line
        lda line_low,y
        sta base
        lda line_high,y
        sta base+1
        ldx place_count
try:    ldy places-1,x
        lda base
        clc
        adc line_low,y
        sta cell
        lda base+1
        adc line_high,y
        sta cell+1
        ldy own + Bracket::anchor
        lda (cell),y
        and own + Bracket::anchor + 1
        bne anchored
next:   dex
        bne try
        rts

anchored:
        lda cell
        sec
        sbc back
        sta cell
        sta starts
        lda cell+1
        sbc back+1
        sta cell+1
        sta starts+1
        jsr tests
        bne next
        stx place
        lda own + Bracket::segments
        cmp #2
        bcs :+
        jsr add_match
        jmp found
:       jsr search_ellipses
found:  ldx place
        bit traits
        bmi next
        lda is_found
        beq next
        rts
.endproc

; In: X the anchor's place; `cell` just past the first segment.
.proc search_ellipses
        lda traits
        lsr
        bcs forward
        lda places-1,x
        sec
        sbc low_place
        bcs second
forward:
        lda high_place
        sbc places-1,x
second: sta slack
try:    load_word cell
        store_ax starts+2
        jsr tests+3
        bne next
        lda own + Bracket::segments
        cmp #3
        bcs :+
        jsr add_match
        jmp next
:       jsr search_third
next:   lda slack
        beq done
        dec slack
        load_word starts+2
        store_ax cell
        jsr step
        jmp try
done:   rts
.endproc

.proc search_third
        lda slack
        sta second_slack
try:    load_word cell
        store_ax starts+4
        jsr tests+6
        bne :+
        jsr add_match
:       lda second_slack
        beq done
        dec second_slack
        load_word starts+4
        store_ax cell
        jsr step
        jmp try
done:   rts
.endproc

; Game::matches_end leaves room for one more.
.proc add_match
        bit traits
        bmi :+
        lda is_found
        bne done
:       lda matches_at
        cmp game + Game::matches_end
        lda matches_at+1
        sbc game + Game::matches_end + 1
        bcs full
        lda own + Bracket::segments
        sta is_found
        asl
        tay
        tax
:       lda starts-1,y
        dey
        sta (matches_at),y
        bne :-
        txa
        add_to_word matches_at
done:   rts
full:   lda #1
        sta is_overflowed
        rts
.endproc

.proc first_tuple
        ldx bracket_count
:       dex
        jsr rewind
        txa
        bne :-
        rts
.endproc

; In: X a bracket. Keeps X.
.proc rewind
        lda firsts_low,x
        sta tuple_low,x
        lda firsts_high,x
        sta tuple_high,x
        rts
.endproc

; Takes bracket X's next match. Out: carry set if it has none, and has gone back to its first. Keeps X.
.proc next_match
        lda tuple_low,x
        clc
        adc match_sizes,x
        sta tuple_low,x
        bcc :+
        inc tuple_high,x
:       cmp firsts_low+1,x
        lda tuple_high,x
        sbc firsts_high+1,x
        bcs rewind
        rts
.endproc

; Each way to take one match of each bracket; the first bracket's changes fastest. Out: did_change.
.proc apply_matches
        lda #0
        sta did_change
        jsr first_tuple
tuple:  lda did_change
        beq apply
        lda #0                  ; the offset of a segment's test
        jsr visit_segments
        bne next
apply:  jsr apply_tuple
next:   ldx #0
:       jsr next_match
        bcc tuple
        inx
        cpx bracket_count
        bne :-
        rts
.endproc

.proc apply_tuple
        lda #2
        ; falls through
.endproc

; In: A 0 to test each segment of the tuple, or 2 to change it. Out: Z unless a test fails.
.proc visit_segments
        sta place
        ldx #0
each_bracket:
        stx bracket
        lda tuple_low,x
        sta match
        lda tuple_high,x
        sta match+1
        lda match_sizes,x
        sta slack
        lda bracket_offsets,x
        clc
        adc #.sizeof(Bracket)
        adc place
        sta offset
        ldy #0
segment:
        lda (match),y
        sta cell
        iny
        lda (match),y
        sta cell+1
        iny
        sty left
        ldy offset
        lda (rule),y
        sta changes
        iny
        lda (rule),y
        sta changes+1
        iny
        iny
        iny
        sty offset
        lda place
        bne change
        jsr test
        beq visited
        rts
change: jsr make_changes
visited:
        ldy left
        cpy slack
        bne segment
        ldx bracket
        inx
        cpx bracket_count
        bne each_bracket
        rts
test:   lda changes
        sta tests+1
        lda changes+1
        sta tests+2
        jmp tests
.endproc

; Out: A/X how many matches bracket X has.
.proc count_matches
        jsr rewind
        lda #0
        sta number
        sta number+1
:       inc_word number
        jsr next_match
        bcc :-
        load_word number
        rts
.endproc

; Out: A/X the ways to apply the rule. Past a few thousand, it says only that they are many.
.proc count_tuples
        set_word base, 1
        ldx bracket_count
next:   dex
        stx bracket
        jsr count_matches
        lda #0
        sta back
        sta back+1
add:    load_word back
        cpx #$10
        bcs counted
        add_to_ax base
        store_ax back
        dec_word number
        lda number
        ora number+1
        bne add
counted:
        load_word back
        store_ax base
        ldx bracket
        bne next
        ldx base+1
        rts
.endproc

; One tuple, by chance. Out: did_change.
.proc apply_any_match
        ldx bracket_count
next:   dex
        stx bracket
        jsr count_matches
        jsr roll
        ldx bracket
skip:   lda number
        ora number+1
        beq chosen
        dec_word number
        jsr next_match
        jmp skip
chosen: txa
        bne next
        sta did_change
        jmp apply_tuple
.endproc
