; A menu on row 0, so that a joystick alone can do all that the keys do.

.include "runtime.inc"

MOST_ITEMS = 24

.bss
offered: .res MOST_ITEMS        ; offsets in game_menu

.zeropage
count:   .res 1
choice:  .res 1

.code
; Left and right choose, fire takes, and any other key cancels. Out: A the item's key, or NO_KEY.
.proc choose_from_menu
        jsr list_offers
        ldx #0
show:   stx choice
        jsr put_choice
        lda #SOUND_SELECT
        sta sound
        jsr await_key
        ldx choice
        cmp #KEY_RIGHT
        beq next
        cmp #KEY_LEFT
        beq previous
        cmp #KEY_FIRE
        beq take
        lda #NO_KEY
        rts
take:   ldy offered,x
        lda game_menu,y
        rts
next:   inx
        cpx count
        bne show
        ldx #0
        beq show
previous:
        dex
        bpl show
        ldx count
        bne previous
.endproc

.proc list_offers
        ldx #0
        ldy #0
item:   lda game_menu,y
        beq done
        jsr game_offers
        tya
        bcc :+
        sta offered,x
        inx
:       sec
        adc game_menu+1,y
        tay
        iny
        bne item
done:   stx count
        rts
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
        tya
        pha
        lda #COLUMNS
        sec
        sbc game_menu+1,y
        lsr
        tax
        ldy #0
        jsr locate
        pla
        tay
        ldx game_menu+1,y
:       lda game_menu+2,y
        jsr put_char
        iny
        dex
        bne :-
        rts
.endproc
