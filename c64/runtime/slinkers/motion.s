; Slides the actors that have stepped. One of a single colour takes a sprite, and one of two colours takes a sprite
; for each half. If there are not sprites enough they all jump, and so does one that is teleported.

.include "runtime.inc"
.include "slinkers.inc"
.include "slide.inc"

UPPER_ONLY = $40                ; added to a picture
LOWER_ONLY = $80

.bss
shown_cells:  .res MOST_BODIES  ; where each body was last seen
in_motion:    .res MOST_BODIES  ; not 0 while a sprite stands in for it
shapes:       .res MOST_SLIDES  ; the picture that each sprite's shape holds
slide_bodies: .res MOST_SLIDES
slide_from:   .res MOST_SLIDES
slide_inks:   .res MOST_SLIDES
slide_looks:  .res MOST_SLIDES
next_ways:    .res MOST_SLIDES
landings:     .res MOST_SLIDES  ; the cells that the sprites are bound for

.zeropage
wanted:  .res 1                 ; sprites for the next slides
crowded: .res 1                 ; negative if they are too few
body:    .res 1
origin:  .res 1
heading: .res 1
look:    .res 1

.code
.proc prepare_sprites
        install_at SPRITES + CURSOR_SPRITE * 64, cursor_shape, cursor_shape + 64
        lda #BLACK
        sta VIC_SPRITE_SHARED_1
        lda #WHITE
        sta VIC_SPRITE_SHARED_2
        lda #NONE
        ldx #MOST_SLIDES - 1
:       sta shapes,x
        dex
        bpl :-
        jmp clear_shapes
.endproc

.proc forget_motion
        ldx #MOST_BODIES - 1
:       lda body_cell,x
        sta shown_cells,x
        lda #0
        sta in_motion,x
        dex
        bpl :-
        rts
.endproc

; Draws what has changed, with no slide.
.proc jump_changes
        jsr land
        jsr forget_motion
        jmp draw_changes
.endproc

.proc game_idle
        lda slide_frames
        beq land
        rts
.endproc

; Ends the slides, however far they have come.
.proc land
        lda slide_count
        beq done
        jsr stop_bodies
        jsr draw_landings
        jmp start_slides
done:   rts
.endproc

.proc stop_bodies
        lda #0
        sta slide_frames
        ldx slide_count
        ; falls through
.endproc

; Those of the first X sprites. Out: A 0.
.proc release_bodies
        txa
        beq done
        lda #0
:       ldy slide_bodies-1,x
        sta in_motion,y
        dex
        bne :-
done:   rts
.endproc

; Before their sprites go, or they would blink. A new flame is left to draw_changes. Out: slide_count 0.
.proc draw_landings
        ldy slide_count
        beq done
        dec slide_count
        ldx landings-1,y
        lda touched,x
        and #CRUSHED | BURNT | BLASTED
        bne draw_landings
        jsr draw_cell
        jmp draw_landings
done:   rts
.endproc

; Draws what has changed, and slides what has stepped.
.proc slide_changes
        jsr stop_bodies
        sta wanted
        sta crowded
        ldx body_count
next:   lda body_cell-1,x
        ldy shown_cells-1,x
        sta shown_cells-1,x
        sty origin
        cmp origin
        beq still
        bit crowded
        bmi still
        dex
        stx body
        jsr plan_slide
        ldx body
        inx
still:  dex
        bne next
        bit crowded
        bpl :+
        ldx wanted
        jsr release_bodies
        sta wanted

:       jsr draw_landings
        ldx #0
        beq check
sprite: jsr add_sprite
        ldx slide_count
check:  cpx wanted
        bne sprite
        jsr start_slides
        jmp draw_changes
.endproc

; In: `body`, which has gone from `origin` to cell A.
.proc plan_slide
        cmp #NONE
        beq done
        sta look
        ldy #3
try:    ldx origin
        cpx #NONE
        beq done
        jsr neighbour
        bcs :+
        cpx look
        beq found
:       dey
        bpl try
done:   rts

found:  sty heading
        ldy body
        jsr choose_colours
        sta look
        ldx wanted
        ldy upper
        cpy lower
        beq :+
        inx
:       cpx #MOST_SLIDES
        ror crowded
        bmi done
        cpy lower
        beq want
        ora #UPPER_ONLY
        jsr want
        lda look
        ora #LOWER_ONLY
        ldy lower
want:   ldx wanted
        inc wanted
        sta slide_looks,x
        tya
        sta slide_inks,x
        lda heading
        sta next_ways,x
        lda origin
        sta slide_from,x
        lda body
        sta slide_bodies,x
        tay
        lda #1
        sta in_motion,y
        rts
.endproc

; In: X slide_count.
.proc add_sprite
        ldy slide_bodies,x
        lda body_cell,y
        sta landings,x
        lda slide_inks,x
        sta ink
        lda next_ways,x
        pha
        lda slide_from,x
        pha
        lda slide_looks,x
        cmp shapes,x
        beq :+
        sta shapes,x
        jsr make_shape
:       pla
        tax
        jsr find_corner
        pla
        jmp add_slide
.endproc

; In: A a look. A picture's black becomes the first shared colour, and its other colours keep their bits.
.proc make_shape
        sta look
        and #<~(UPPER_ONLY | LOWER_ONLY)
        jsr find_picture
        jsr find_shape
        ldx #31
byte:   txa
        tay
        lda #LOWER_ONLY
        cpx #16
        bcc :+
        lda #UPPER_ONLY
:       and look
        bne blank
        lda (drawn),y
        lsr
        ora (clear),y
        and #$55
        eor #$55
        ora (drawn),y
        jmp put
blank:  lda #0
put:    ldy shape_offsets,x
        sta (target),y
        dex
        bpl byte
        rts
.endproc
