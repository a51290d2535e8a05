; Dice.

.include "rules.inc"
.include "puzzlescript.inc"

.zeropage
dice:   .res 3                  ; a shift register
number: .res 2

.bss
sides:  .res 2

.code
; In: A/X how many sides, from 1. Out: `number`, from 0, and A its low byte. Keeps Y.
.proc roll
        store_ax sides
        lda #0
        sta number
        sta number+1
        ; The remainder of 24 new bits, by long division.
        ldx #24
bit_in: lsr dice+2
        ror dice+1
        ror dice
        bcc :+
        lda dice+2
        eor #$E1
        sta dice+2
:       rol number
        rol number+1
        bcs subtract
        lda number
        cmp sides
        lda number+1
        sbc sides+1
        bcc next
subtract:
        lda number
        sbc sides
        sta number
        lda number+1
        sbc sides+1
        sta number+1
next:   dex
        bne bit_in
        lda number
        rts
.endproc
