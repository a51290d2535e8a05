; The levels that an export adds at `pack`, each with its best scores and its demo.

.include "runtime.inc"

.struct Pack
        title  .res ::COLUMNS   ; centred
        extras .word            ; from `pack` to a word for each level, from `pack` to its Extras
        maps   .res 4           ; the map data starts here
        count  .byte
        offsets .byte           ; from `maps` to each level: the low bytes, then the high
.endstruct

.struct Extras
        scores .word ::SCORE_COUNT ; fewest moves first; 0 is an empty place
        demo   .word            ; how many moves follow, in the game's own code
.endstruct

.segment "PACK"
pack:
pack_title = pack + Pack::title

.zeropage
level_number: .res 1            ; from 0
level_count:  .res 1
scores:       .res 2
demo_moves:   .res 2
demo_at:      .res 2
untried:      .res 1

.rodata
pack_address: .addr pack
maps_address: .addr pack + Pack::maps
level_word:   .asciiz "LEVEL "

.code
; Reads level_number's record, and finds its scores.
.proc open_level
        lda pack + Pack::count
        sta level_count
        lda pack + Pack::extras
        ldx pack + Pack::extras + 1
        add_to_ax pack_address
        store_ax source
        lda level_number
        asl
        tay
        bcc :+
        inc source+1
:       iny
        lda (source),y
        tax
        dey
        lda (source),y
        add_to_ax pack_address
        store_ax scores

        set_word source, pack + Pack::offsets
        lda level_count
        add_to_word source
        ldy level_number
        lda (source),y
        tax
        lda pack + Pack::offsets,y
        add_to_ax maps_address
        jmp read_level
.endproc

; Out: Z if it wrapped round to the first.
.proc next_level
        ldx level_number
        inx
        cpx level_count
        bne :+
        ldx #0
:       stx level_number
        txa
        rts
.endproc

; Writes the open level's title, cut to X characters, or else its number.
.proc put_level_name
        ldy level_title_length
        beq untitled
        ; Collections often give a number for a title.
        cpy #4
        bcs titled
        ldy #0
        lda (level_title),y
        eor #'0'
        cmp #10
        bcs titled
        load_ax level_word
        jsr put_text
        ldx #3
titled: ldy #0
:       lda (level_title),y
        jsr put_char
        dex
        beq done
        iny
        cpy level_title_length
        bne :-
done:   rts

untitled:
        load_ax level_word
        jsr put_text
        ldx level_number
        inx
        txa
        ldy #1
        cmp #10
        bcc :+
        iny
        cmp #100
        bcc :+
        iny
:       ldx #0
        jmp put_number
.endproc

; Out: demo_moves; Z if the open level has no demo.
.proc start_demo
        lda scores
        ldx scores+1
        store_ax demo_at
        lda #.sizeof(Extras)
        add_to_word demo_at
        ldy #Extras::demo
        lda (scores),y
        sta demo_moves
        iny
        lda (scores),y
        sta demo_moves+1
        ora demo_moves
        rts
.endproc

; Opens the first level that has a demo, from the open one on. Out: Z, and the same level open, if none has.
.proc seek_demo
        lda level_count
        sta untried
try:    jsr start_demo
        bne done
        jsr next_level
        jsr open_level
        dec untried
        bne try
done:   rts
.endproc

; Out: A. Keeps X.
.proc next_demo_byte
        ldy #0
        lda (demo_at),y
        inc_word demo_at
        rts
.endproc

; For a game whose demo gives each move whole.
.proc next_demo_move
        ldx #0
:       jsr next_demo_byte
        sta move,x
        inx
        cpx #3
        bne :-
        rts
.endproc

; Enters `moves` among the scores. Out: A its place from 0, or SCORE_COUNT if it has none.
.proc record_score
        ldy #0
seek:   lda (scores),y
        iny
        ora (scores),y
        beq found
        dey
        lda moves
        cmp (scores),y
        iny
        lda moves+1
        sbc (scores),y
        bcc found
        iny
        cpy #2 * SCORE_COUNT
        bne seek
        lda #SCORE_COUNT
        rts

found:  dey
        tya
        lsr
        pha
        lda moves
        ldx moves+1
shift:  store_ax source
        lda (scores),y
        pha
        lda source
        sta (scores),y
        iny
        lda (scores),y
        tax
        lda source+1
        sta (scores),y
        pla
        iny
        cpy #2 * SCORE_COUNT
        bne shift
        pla
        rts
.endproc
