; Makes the picture of a stack of objects, and keeps the last few. A character of the multicolour bitmap has the
; floor's colour and three more, so those go to the colours that cover most of it, the topmost object's above all.

.include "runtime.inc"
.include "puzzlescript.inc"

SLOTS       = 64
SLOT_SIZE   = 40                ; four characters, then the screen's byte of each, then its colour
TOP_WEIGHT  = $30               ; in a pixel's high bits
LAST_WEIGHT = $10

.segment "WORK"
cache:  .res SLOTS * SLOT_SIZE
pixels: .res 128

.bss
hashes: .res SLOTS
counts: .res 16                 ; by colour
codes:  .res 16
stack:  .res MOST_PLANES

.zeropage
is_large:     .res 1
floor_colour: .res 1
tile:         .res 2
key:          .res 2
inks:         .res 4
part:         .res 1            ; a character of the tile
line:         .res 1
bits:         .res 1

.bss
slot_count:   .res 1
slot:         .res 1
hash:         .res 1
weight:       .res 1
least:        .res 1

.rodata
tile_low:
        .repeat SLOTS, SLOT
        .lobytes cache + SLOT * SLOT_SIZE
        .endrepeat
tile_high:
        .repeat SLOTS, SLOT
        .hibytes cache + SLOT * SLOT_SIZE
        .endrepeat

.code
.proc forget_tiles
        lda #0
        sta slot_count
        rts
.endproc

; Out: X the slot with the picture of the objects of `cell`; carry set if all other slots have been forgotten.
.proc find_tile
        load_word game + Game::visible
        store_ax source
        lda #0
        sta hash
        ldy flags_plane
:       dey
        lda (cell),y
        and (source),y
        sta stack,y
        asl hash
        adc hash
        sta hash
        cpy #FIRST_OBJECT
        bne :-

        ldx slot_count
search: lda hash
:       dex
        bmi missing
        cmp hashes,x
        bne :-
        jsr find_key
:       dey
        lda (key),y
        cmp stack,y
        bne search
        cpy #FIRST_OBJECT
        bne :-
        clc
        rts

missing:
        ldx slot_count
        cpx #SLOTS
        php
        bcc :+
        ldx #0
:       stx slot
        sta hashes,x
        jsr find_key
:       dey
        lda stack,y
        sta (key),y
        cpy #FIRST_OBJECT
        bne :-
        jsr aim_at_slot
        inx
        stx slot_count
        jsr make_tile
        ldx slot
        plp
        rts
.endproc

; In: X a slot. Out: `key`, to be indexed by plane; Y flags_plane. Keeps X.
.proc find_key
        lda game + Game::keys
        sta key
        lda game + Game::keys + 1
        sta key+1
        ldy flags_plane
:       txa
        add_to_word key
        dey
        cpy #FIRST_OBJECT
        bne :-
        ldy flags_plane
        rts
.endproc

; Keeps X and Y.
.proc aim_at_slot
        lda tile_low,x
        sta tile
        lda tile_high,x
        sta tile+1
        rts
.endproc

.proc make_tile
        jsr compose
        lda #0
        ldx is_large
        beq :+
        lda #3
:       sta part
next:   jsr count_colours
        jsr choose_inks
        jsr encode
        dec part
        bpl next
        rts
.endproc

; Lays the sprites of `stack` in `pixels`, each beneath the last.
.proc compose
        ldx #127
        lda #0
:       sta pixels,x
        dex
        bpl :-
        lda #TOP_WEIGHT
        sta weight
        load_word game + Game::sprites
        store_ax key
sprite: ldy #Sprite::plane
        lda (key),y
        beq done
        tax
        iny
        lda (key),y
        and stack,x
        beq :+
        jsr lay_sprite
:       lda #.sizeof(Sprite)
        add_to_word key
        jmp sprite

done:   ldx #127
gap:    lda pixels,x
        bne :+
        lda game + Game::surround_colour
        ora #LAST_WEIGHT
        sta pixels,x
:       dex
        bpl gap
        rts
.endproc

.proc lay_sprite
        ldy #Sprite::small
        ldx game + Game::small_pixels
        lda is_large
        beq :+
        ldy #Sprite::large
        ldx game + Game::large_pixels
:       lda (key),y
        sta source
        iny
        lda (key),y
        sta source+1
        dex
        txa
        tay
pixel:  lda pixels,y
        bne :+
        lda (source),y
        bmi :+
        ora weight
        sta pixels,y
:       dey
        bpl pixel
        lda weight
        cmp #LAST_WEIGHT
        beq :+
        sbc #LAST_WEIGHT
        sta weight
:       rts
.endproc

; In: `line` of `part`, from 0 to 7. Out: X its first pixel.
.proc find_line
        load_word game + Game::line_offsets
        store_ax source
        lda #16
        ldx is_large
        beq :+
        lda part
        and #2
        asl
        asl
:       ora line
        tay
        lda part
        and #1
        asl
        asl
        ora (source),y
        tax
        rts
.endproc

.proc count_colours
        lda #0
        ldx #15
:       sta counts,x
        dex
        bpl :-
        lda #7
        sta line
row:    jsr find_line
pixel:  lda pixels,x
        and #15
        tay
        lda pixels,x
        lsr
        lsr
        lsr
        lsr
        clc
        adc counts,y
        sta counts,y
        inx
        txa
        and #3
        bne pixel
        dec line
        bpl row
        rts
.endproc

; Out: `inks`, and `codes` for each colour that is there.
.proc choose_inks
        ldx floor_colour
        stx inks
        lda #0
        sta counts,x
        sta codes,x
        lda #1
        sta bits
ink_next:
        ldy floor_colour
        ldx #15
:       lda counts,y
        cmp counts,x
        bcs :+
        txa
        tay
:       dex
        bpl :--
        ldx bits
        sty inks,x
        lda counts,y
        beq :+
        txa
        sta codes,y
        lda #0
        sta counts,y
:       inc bits
        cpx #3
        bne ink_next

        ldx #15
other:  lda counts,x
        beq :+
        jsr take_nearest
:       dex
        bpl other
        rts
.endproc

; In: X a colour with no ink. Keeps X.
.proc take_nearest
        lda game + Game::distances
        sta source
        lda game + Game::distances + 1
        sta source+1
        txa
        asl
        asl
        asl
        asl
        add_to_word source
        lda #NONE
        sta least
        ldy #3
try:    sty bits
        lda inks,y
        tay
        lda (source),y
        ldy bits
        cmp least
        bcs :+
        sta least
        tya
        sta codes,x
:       dey
        bpl try
        rts
.endproc

.proc encode
        lda #7
        sta line
row:    jsr find_line
pixel:  lda pixels,x
        and #15
        tay
        lda bits
        asl
        asl
        ora codes,y
        sta bits
        inx
        txa
        and #3
        bne pixel
        lda part
        asl
        asl
        asl
        ora line
        tay
        lda bits
        sta (tile),y
        dec line
        bpl row

        lda part
        ora #32
        tay
        lda inks+1
        asl
        asl
        asl
        asl
        ora inks+2
        sta (tile),y
        lda part
        ora #36
        tay
        lda inks+3
        sta (tile),y
        rts
.endproc

; In: A a slot, X and Y a column and row of the screen.
.proc draw_tile
        pha
        jsr locate
        pla
        tax
        jsr aim_at_slot
        lda text_at+1
        and #3
        sta target+1
        lda text_at
        .repeat 3
        asl
        rol target+1
        .endrepeat
        sta target
        lda target+1
        ora #>BITMAP
        sta target+1

        ldy #7
        lda is_large
        beq bytes
        ldy #15
bytes:  lda (tile),y
        sta (target),y
        dey
        bpl bytes
        ldy #32
        ldx #0
        jsr paint
        lda is_large
        bne large
        rts

large:  lda #<(COLUMNS * 8 - 16)
        add_to_word target
        inc target+1
        ldy #31
:       lda (tile),y
        sta (target),y
        dey
        cpy #15
        bne :-
        ldy #33
        ldx #1
        jsr paint
        ldy #34
        ldx #COLUMNS
        jsr paint
        ldy #35
        ldx #COLUMNS + 1

; Gives the character X after the first the colours at offset Y of the tile.
paint:  lda (tile),y
        sta bits
        tya
        ora #4
        tay
        lda (tile),y
        pha
        txa
        tay
        pla
        sta (colour_at),y
        lda bits
        sta (text_at),y
        rts
.endproc
