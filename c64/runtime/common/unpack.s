; The two ways in which a pack is made small.
;
; A stream is symbols in a canonical Huffman code, highest bit first. A symbol stands for a byte, or for a pair of
; symbols. Levels and texts are streams, as each is short and the code holds what they have in common.
;
; Pictures and tunes are packed alone, as commands:
;   0                      the end
;   1 to 127               so many bytes follow
;   128 + n, back          copy n + 2 bytes from 256 - back bytes ago
;   192 + n, low, high     the same from 65536 - that word ago

.include "runtime.inc"

MOST_DEPTH = 16                 ; of pairs in pairs

.bss
pending: .res MOST_DEPTH

.zeropage
code:    .tag Code
stream:  .res 2
bits:    .res 1                 ; what is left of a byte, then a 1
depth:   .res 1
passed:  .res 1                 ; symbols with fewer bits than have been read
saved_x: .res 1
saved_y: .res 1
earlier: .res 2

.segment "RELEASE"
; In: X the offset in the pack of a text's address.
.proc open_text
        lda pack,x
        pha
        lda pack+1,x
        tax
        pla
        ; falls through
.endproc

; In: A/X a stream, which starts in the code for text.
.proc open_stream
        store_ax stream
        lda #$80
        sta bits
        asl
        sta depth
        ldx #Pack::text_code
        ; falls through
.endproc

; In: X the offset of a Code in the pack.
.proc use_code
        ldy #0
:       lda pack,x
        sta code,y
        inx
        iny
        cpy #.sizeof(Code)
        bne :-
        rts
.endproc

; Out: A, with N and Z. Keeps X and Y.
.proc next_byte
        stx saved_x
        sty saved_y
        ldx depth
        beq read
        dex
        ldy pending,x
        jmp expand

read:   stx passed
        txa
        tay
digit:  asl bits
        bne :+
        pha
        lda (stream,x)
        inc_word stream
        rol                     ; the carry is the 1 that marked the end
        sta bits
        pla
:       rol
        cmp (code + Code::counts),y
        bcc found
        sbc (code + Code::counts),y
        pha
        lda passed
        clc
        adc (code + Code::counts),y
        sta passed
        pla
        iny
        bne digit
found:  adc passed
        tay

expand: tya
        cmp (code + Code::seconds),y
        beq plain
        lda (code + Code::seconds),y
        sta pending,x
        inx
        lda (code + Code::firsts),y
        tay
        jmp expand
plain:  stx depth
        lda (code + Code::firsts),y
        ldx saved_x
        ldy saved_y
        ora #0
        rts
.endproc

; Unpacks from `source` to A/X, and leaves `source` after the end.
.proc unpack
        store_ax target
        ldy #0
command:
        jsr fetch
        tax
        beq done
        bmi copy
:       jsr fetch
        jsr store
        bne :-
        beq command

copy:   jsr fetch
        pha
        lda #$FF
        cpx #192
        bcc :+
        jsr fetch
:       sta earlier+1
        pla
        clc
        adc target
        sta earlier
        lda earlier+1
        adc target+1
        sta earlier+1
        txa
        and #63
        tax
        inx
        inx
:       lda (earlier),y
        inc_word earlier
        jsr store
        bne :-
        beq command

fetch:  lda (source),y
        inc_word source
done:   rts
store:  sta (target),y
        inc_word target
        dex
        rts
.endproc
