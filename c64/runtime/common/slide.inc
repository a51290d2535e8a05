; For a game whose pieces slide a cell of 16 pixels. Multicolour sprites stand in for them on the way, moved by the
; interrupt, so the game goes on meanwhile. Include it once. Sprite n shows the shape at SPRITES + 64 * n.

SLIDE_FRAMES = 5
MOST_SLIDES  = 8

.bss
slide_ways: .res MOST_SLIDES

.rodata
sprite_bits: .byte 1, 2, 4, 8, 16, 32, 64, 128
strides:     .byte 3, 3, 4, 3, 3
; Where each of the 32 bytes of a cell's four characters goes in a sprite.
shape_offsets:
        .repeat 32, BYTE
        .byte (BYTE / 16 * 8 + BYTE .mod 8) * 3 + (BYTE / 8) .mod 2
        .endrepeat

.code
.proc clear_shapes
        lda #0
        tax
:       sta SPRITES,x
        sta SPRITES + 256,x
        inx
        bne :-
        rts
.endproc

; Out: `target`, the shape of the sprite that add_slide takes next. Keeps X and Y.
.proc find_shape
        lda #0
        sta target
        lda slide_count
        lsr
        ror target
        lsr
        ror target
        adc #>SPRITES
        sta target+1
        rts
.endproc

; Puts the next sprite on column X and row Y, in `ink`, to go in direction A. slide_frames must be 0.
.proc add_slide
        stx source
        ldx slide_count
        inc slide_count
        sta slide_ways,x
        lda ink
        sta VIC_SPRITE_COLOUR,x
        txa
        clc
        adc #FIRST_SHAPE
        sta SPRITE_SHAPES,x
        tya
        asl
        asl
        asl
        adc #SPRITE_TOP
        pha
        txa
        asl
        tay
        pla
        sta VIC_SPRITE_Y,y
        lda source
        adc #SPRITE_LEFT / 8
        asl
        asl
        asl
        sta VIC_SPRITE_X,y
        lda sprite_bits,x
        ora VIC_SPRITE_HIGH
        bcs :+
        eor sprite_bits,x
:       sta VIC_SPRITE_HIGH
        rts
.endproc

; Shows the slide_count sprites that were added, and no other, and sets them going.
.proc start_slides
        lda #0
        ldx slide_count
        beq show
        ldy #SLIDE_FRAMES
        sty slide_frames
:       sec
        rol
        dex
        bne :-
show:   sta VIC_SPRITE_MULTI
        sta VIC_SPRITES_ON
        rts
.endproc

.proc game_frame
        lda slide_frames
        beq done
        dec slide_frames
        ldx slide_count
sprite: dex
        bmi done
        ldy slide_frames
        lda strides,y
        ldy slide_ways,x
        beq back
        cpy #3
        bne :+
back:   eor #$FF
        tay
        iny
        tya
:       pha
        lda slide_ways,x
        lsr                     ; the carry is set for across
        txa
        rol
        eor #1
        tay
        pla
        pha
        clc
        adc VIC_SPRITE_X,y
        sta VIC_SPRITE_X,y
        pla
        ; Only x passes 255 or 0: when the carry differs from the stride's sign.
        ror
        and #$C0
        beq sprite
        cmp #$C0
        beq sprite
        lda sprite_bits,x
        eor VIC_SPRITE_HIGH
        sta VIC_SPRITE_HIGH
        jmp sprite
done:   rts
.endproc
