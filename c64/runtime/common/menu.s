; Menus, so that a joystick alone can do all that the keys do: one on row 0 while playing, which shows an item at a
; time, and one that shows all its items in a row.

.include "runtime.inc"

MOST_ITEMS = 24

.bss
offered: .res MOST_ITEMS        ; offsets in `menu`

.zeropage
menu:    .res 2
count:   .res 1
choice:  .res 1
row:     .res 1
width:   .res 1                 ; of all the items in a row

.code
; Left and right choose, fire takes, and any other key cancels. Out: A the item's key, or NO_KEY.
.proc choose_from_menu
        load_ax game_menu
        jsr list_offers
show:   jsr put_choice
        lda #SOUND_SELECT
        sta sound
        jsr await_key
        jsr steer
        bcs show
        cmp #KEY_FIRE
        beq chosen_key
        lda #NO_KEY
        rts
.endproc

; Out: A. The item for the music acts at once, and gives NO_KEY.
.proc chosen_key
        ldx choice
        ldy offered,x
        lda (menu),y
        cmp #KEY_MUSIC
        bne done
        jsr toggle_music
        lda #NO_KEY
done:   clc
        rts
.endproc

; In: A a key. Out: carry set if it has moved the choice. Keeps A.
.proc steer
        ldx choice
        cmp #KEY_RIGHT
        beq next
        cmp #KEY_LEFT
        clc
        bne done
        dex
        bpl moved
        ldx count
        dex
        bpl moved
next:   inx
        cpx count
        bne moved
        ldx #0
moved:  stx choice
        sec
done:   rts
.endproc

; In: A/X a menu.
.proc list_offers
        store_ax menu
        ldx #0
        stx choice
        stx width
        ldy #0
item:   lda (menu),y
        beq done
        jsr is_offered
        bcc skip
        tya
        sta offered,x
        inx
        iny
        lda (menu),y
        dey
        adc #1                  ; the carry is set, and each item has a column on either side
        adc width
        sta width
skip:   iny
        tya
        sec
        adc (menu),y
        tay
        bne item
done:   stx count
        rts
.endproc

; In: A a key. Out: carry set if it can be used now. Keeps X and Y.
.proc is_offered
        cmp #KEY_HINT
        bne :+
        lda level_extras
        and #HAS_HINT
        cmp #1
        rts
:       cmp #KEY_PASSWORD
        bne :+
        lda level_count
        cmp #2
        rts
:       cmp #KEY_UNDO
        bne :+
        lda #CAN_UNDO
        lsr
        lda #KEY_UNDO
        bcs :+
        rts
:       jmp game_offers
.endproc

.proc put_choice
        ldy #0
        jsr clear_row
        print 0, 0, CYAN, "FIRE: DO"
        print COLUMNS - 8, 0, CYAN, "UP: BACK"
        print 10, 0, WHITE, CHAR_POINT_LEFT
        print COLUMNS - 11, 0, WHITE, CHAR_POINT_RIGHT
        lda #YELLOW
        sta ink
        ldx choice
        ldy offered,x
        iny
        lda (menu),y
        ldy #0
        jsr locate_centred
        ldx choice
        ; falls through
.endproc

; In: X an item's place among those offered.
.proc put_label
        ldy offered,x
        iny
        lda (menu),y
        tax
:       iny
        lda (menu),y
        jsr put_char
        dex
        bne :-
        rts
.endproc

; In: A a width, Y a row.
.proc locate_centred
        eor #$FF
        sec
        adc #COLUMNS
        lsr
        tax
        jmp locate
.endproc

.segment "RELEASE"
; In: A/X a menu, Y its row.
.proc open_row_menu
        sty row
        jsr list_offers
        ; falls through
.endproc

.proc put_row_menu
        lda width
        ldy row
        jsr locate_centred
        ldx #0
item:   stx source
        lda #CHAR_POINT_RIGHT
        jsr put_mark
        jsr put_label
        ldx source
        lda #CHAR_POINT_LEFT
        jsr put_mark
        inx
        cpx count
        bne item
        rts

put_mark:
        ldy #YELLOW
        cpx choice
        beq :+
        ldy #LIGHT_BLUE
        lda #' '
:       sty ink
        jmp put_char
.endproc

; Waits a frame. Out: A the item's key for fire, any other key as it is, or NO_KEY; carry set if the choice moved.
.proc poll_row_menu
        jsr shimmer
        cmp #KEY_FIRE
        bne :+
        jmp chosen_key
:       jsr steer
        bcc done
        lda #SOUND_STEP
        sta sound
        jsr put_row_menu
        lda #NO_KEY
        sec
done:   rts
.endproc
