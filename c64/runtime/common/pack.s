; Finds the pack's levels and sections, which pack.inc lays out.

.include "runtime.inc"

HEADER_SIZE = 7                 ; of a level's record

.segment "PACK"
pack:

.bss
level_name: .res COLUMNS + 1

.zeropage
level_number: .res 1            ; from 0
level_extras: .res 1
section:      .res 2
look:         .res 2
sheet:        .res 2            ; the packed one that tile_sheet now holds
demo_at:      .res 2            ; the title's demo, or a high byte of 0 for the level's

.code
; Opens level_number's stream, and reads its name.
.proc read_name
        load_word pack + Pack::levels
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
        jsr open_stream
        ; falls through
.endproc

; Reads a line of text into level_name. Out: X its length, A what ended it, Z if that was the text's end.
.proc read_line
        ldx #$FF
:       inx
        jsr next_byte
        sta level_name,x
        cmp #' '
        bcs :-
        pha
        lda #0
        sta level_name,x
        pla
        rts
.endproc

; Reads level_number's name and record.
.proc open_level
        jsr read_name
        ldx #Pack::map_code
        jsr use_code
        jsr next_byte
        sta level_extras
        load_word pack + Pack::record
        store_ax target
        ldy #0
:       jsr next_byte
        sta (target),y
        iny
        cpy #HEADER_SIZE
        bne :-
        load_word target
        jsr read_level
        load_word level_layers
        store_ax target
        ldy #0
byte:   jsr next_byte
        sta (target),y
        inc_word target
        lda target
        cmp level_end
        lda target+1
        sbc level_end+1
        bcc byte
        jmp load_scores
.endproc

.segment "RELEASE"
; Moves the stream to the open level's hint, and leaves the game as it is.
.proc seek_hint
        jsr read_name
        ldx #Pack::map_code
        jsr use_code
        load_word pack + Pack::record
        store_ax target
:       jsr next_byte           ; the first is the extras
        lda target
        cmp level_end
        lda target+1
        sbc level_end+1
        inc_word target
        bcc :-
        ldx #Pack::text_code
        jmp use_code
.endproc

; For a level that has one.
.proc start_demo
        jsr seek_hint
        bit level_extras
        bvc skipped
:       jsr next_byte
        bne :-
skipped:
        lda #0
        sta demo_at+1
        ldx #Pack::demo_code
        jmp use_code
.endproc

; Out: `move`.
.proc next_demo_move
        ldx #0
next:   lda demo_at+1
        bne plain
        jsr next_byte
        jmp store
plain:  ldy #0
        lda (demo_at),y
        inc_word demo_at
store:  sta move,x
        inx
        cpx #MOVE_SIZE
        bne next
        rts
.endproc

; Out: `section`, that of level_number.
.proc find_section
        load_word pack + Pack::sections
        store_ax section
        ldy #Section::last
try:    lda (section),y
        cmp level_number
        bcs done
        lda #.sizeof(Section)
        add_to_word section
        jmp try
done:   rts
.endproc

; Out: carry set if level_number may be played.
.proc is_open
        jsr find_section
        ldy #Section::reached
        lda (section),y
        cmp level_number
        rts
.endproc

; Opens level_number, and those before it in its section.
.proc reach_level
        jsr is_open
        bcs done
        lda level_number
        sta (section),y
done:   rts
.endproc

.proc use_title_look
        set_word look, pack + Pack::look
        load_ax game_tune
        jmp use_look
.endproc

.proc use_level_look
        jsr find_section
        .assert Section::look = 0, error
        load_word section
        store_ax look
        load_ax level_tune
        ; falls through
.endproc

; Puts the tiles of `look` in place and plays its tune, or else the tracks at A/X.
.proc use_look
        store_ax source
        ldy #Look::tune + 1
        lda (look),y
        cmp #1
        lda source
        bcc :+
        lda (look),y
        tax
        dey
        lda (look),y
:       jsr choose_tune

        ldy #Look::sheet + 1
        lda (look),y
        tax
        dey
        lda (look),y
        cmp sheet
        bne :+
        cpx sheet+1
        beq done
:       store_ax sheet
        store_ax source
        load_ax tile_sheet
        jsr unpack
done:   jmp game_install
.endproc
