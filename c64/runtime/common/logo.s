; Words in large letters, made from the font, on rows 1 to 8.

.include "runtime.inc"

LOGO_TOP  = 1
LOGO_ROWS = 8
GLYPHS    = 64

.bss
doubled:  .res GLYPHS           ; for each glyph, the first of its four characters, or 0

.zeropage
gradient: .res 2                ; a colour for each row
words:    .res 2
left:     .res 1
row:      .res 1
letter:   .res 1
pixels:   .res 1
free:     .res 1                ; the next character for a doubled glyph

.code
; Writes string A/X, of up to ten letters, four columns to a letter. `shimmer` makes it visible.
.proc put_logo
        store_ax words
        ldx #COLUMNS / 2 + 2
        ldy #$FF
:       dex
        dex
        iny
        lda (words),y
        bne :-
        stx left
        sta ink
        sta row

line:   ldy row
        .assert LOGO_TOP = 1, error
        iny
        ldx left
        jsr locate
        ldy #0
glyph:  lda (words),y
        beq next_line
        sty letter
        jsr find_glyph
        ldy row
        lda (source),y
        sta pixels
        ldx #4
pair:   lda #0
        asl pixels
        rol
        asl pixels
        rol
        jsr put_char
        dex
        bne pair
        ldy letter
        iny
        bne glyph
next_line:
        inc row
        lda row
        cmp #LOGO_ROWS
        bne line
        rts
.endproc

; In: A a character. Out: `source` its glyph in the font. Keeps Y.
.proc find_glyph
        ldx #0
        stx source+1
        .repeat 3
        asl
        rol source+1
        .endrepeat
        adc #<(font - ' ' * 8)
        sta source
        lda source+1
        adc #>(font - ' ' * 8)
        sta source+1
        rts
.endproc

; Waits a frame while a gleam runs down the logo. Out: A a key or NO_KEY.
.proc shimmer
        lda #1
        jsr wait_frames
        lda frame
        lsr
        lsr
        and #31
        sta letter
        ldy #LOGO_ROWS - 1
line:   sty row
        lda (gradient),y
        cpy letter
        bne :+
        lda #WHITE
:       pha
        iny
        ldx #0
        jsr locate
        pla
        ldy #COLUMNS - 1
:       sta (colour_at),y
        dey
        bpl :-
        ldy row
        dey
        bpl line
        jmp take_key
.endproc

.segment "RELEASE"
; The pack's title, in the size that the export chose for its length. Its lines come centred.
.proc put_title
        ldx #Pack::title
        jsr open_text
        ldx pack + Pack::logo
        .assert LOGO_LARGE = 0 && LOGO_MEDIUM = 1, error
        beq large
        dex
        beq put_medium
        ldy #LOGO_TOP + 4
        ldx #0
        jmp put_page
large:  jsr read_line
        load_ax level_name
        jmp put_logo
.endproc

; Two columns and two rows to a letter. A title with few lines starts with an empty one.
.proc put_medium
        lda #0
        ldx #GLYPHS - 1
:       sta doubled,x
        dex
        bpl :-
        lda #FIRST_LATE_CHAR
        sta free
        lda #LOGO_TOP + 1
        sta row
line:   jsr read_line
        php
        txa
        eor #$FF
        sec
        adc #COLUMNS / 2
        sta left
        lda #0
        jsr half
        lda #2
        jsr half
        plp
        bne line
        rts

; In: A the first of the half's two characters, from 0.
half:   sta pixels
        ldx left
        ldy row
        inc row
        jsr locate
        ldy #0
glyph:  lda level_name,y
        beq done
        sty letter
        jsr double_glyph
        ora pixels
        pha
        jsr put_char
        pla
        ora #1
        jsr put_char
        ldy letter
        iny
        bne glyph
done:   rts
.endproc

; In: A a character. Out: A the first of four that show it at twice the size.
.proc double_glyph
        tay
        lda doubled - ' ',y
        bne done
        lda free
        sta doubled - ' ',y
        pha
        tya
        jsr find_glyph
        lda free
        stx target+1
        .repeat 3
        asl
        rol target+1
        .endrepeat
        sta target
        lda target+1
        adc #>CHARSET
        sta target+1
        lda free
        adc #4
        sta free

        dec CPU_PORT
        ldx #7
line:   txa
        tay
        lda (source),y
        pha
        lsr
        lsr
        lsr
        lsr
        ldy line_offsets,x
        jsr spread
        tya
        ora #8
        tay
        pla
        and #15
        jsr spread
        dex
        bpl line
        inc CPU_PORT
        pla
done:   rts

; Writes the four pixels of A at offset Y, twice as wide and tall. Keeps X and Y.
spread: stx words
        tax
        lda widened,x
        sta (target),y
        iny
        sta (target),y
        dey
        ldx words
        rts

line_offsets: .byte 0, 2, 4, 6, 16, 18, 20, 22
widened:      .byte $00, $03, $0C, $0F, $30, $33, $3C, $3F, $C0, $C3, $CC, $CF, $F0, $F3, $FC, $FF
.endproc
