; Which tune plays: one of the runtime's, or one that the pack brings with its own player.
;
; A pack's tune runs with the chips banked out, so it writes to SID_COPY. That is passed on to the SID, but for the
; voice that an effect has borrowed. The zero page that it uses is swapped in for each call.

.include "runtime.inc"

VOICE_SIZE = 7
LAST_VOICE = 2 * VOICE_SIZE

.bss
swapped: .res MOST_BORROWED

.zeropage
tune:    .res 2                 ; tracks, or a Tune
is_own:  .res 1                 ; the pack's
is_off:  .res 1
rate:    .res 1                 ; 0 unless the pack's tune is playing
credit:  .res 1

.segment "RELEASE"
; In: A/X tracks or, with the carry set, a Tune. One that is playing goes on.
.proc choose_tune
        rol is_own
        cmp tune
        bne :+
        cpx tune+1
        bne :+
        rts
:       ldy #0
        sty rate
        store_ax tune
        jmp start_tune
.endproc

.proc toggle_music
        lda is_off
        eor #1
        sta is_off
        ; falls through
.endproc

.proc start_tune
        lda #0
        sta rate
        jsr stop_sound
        lda is_off
        bne done
        lda is_own
        lsr
        bcs start_own_tune
        sei
        load_word tune
        jsr play_tracks
        cli
done:   rts
.endproc

.proc start_own_tune
        ldy #Tune::address + 1
:       lda (tune),y
        .assert Tune::packed = 0 && target = source + Tune::address, error
        sta source,y
        dey
        bpl :-
        lda source+1
        beq :+
        load_word target
        jsr unpack
:       sei
        dec CPU_PORT
        lda #0
        ldx #<(SID_VOLUME - SID_FREQUENCY)
:       sta SID_COPY,x
        dex
        bpl :-
        inc CPU_PORT
        ldy #Tune::borrows
        lda (tune),y
        sta count
        tax
        beq call
:       iny
        lda (tune),y
        sta borrowed-1,x
        lda #0
        sta swapped-1,x
        dex
        bne :-
call:   ldy #Tune::init
        jsr call_tune
        ldy #Tune::rate
        lda (tune),y
        sta rate
        cli
        rts
.endproc

; For the interrupt. The tune keeps its tempo on either system.
.proc run_own_tune
        lda rate
        beq done
        clc
        adc credit
next:   sta credit
        ldx is_ntsc
        sec
        sbc frame_rates,x
        bcc pass_on
        pha
        ldy #Tune::play
        jsr call_tune
        pla
        jmp next

pass_on:
        ldx #<(SID_VOLUME - SID_FREQUENCY)
copy:   dec CPU_PORT
        lda SID_COPY,x
        inc CPU_PORT
        ldy effect_track
        beq write
        cpx #LAST_VOICE
        bcc write
        cpx #LAST_VOICE + VOICE_SIZE
        bcc skip
        and effect_masks - LAST_VOICE - VOICE_SIZE,x
write:  sta SID_FREQUENCY,x
skip:   dex
        bpl copy
done:   rts

frame_rates:  .byte 50, 60
; An effect is neither filtered nor cut off.
effect_masks: .byte $FF, $FF, $FB, $7F
.endproc

; In: Y the offset of an address in the Tune.
.proc call_tune
        lda (tune),y
        sta entry+1
        iny
        lda (tune),y
        sta entry+2
        ldy #Tune::song
        lda (tune),y
        pha
        jsr swap
        dec CPU_PORT
        pla
entry:  jsr $FFFF
        inc CPU_PORT
swap:   ldy count
        beq done
:       ldx borrowed-1,y
        lda swapped-1,y
        pha
        lda $00,x
        sta swapped-1,y
        pla
        sta $00,x
        dey
        bne :-
done:   rts
.endproc

; Not in the zero page, which may be swapped out.
count:    .res 1
borrowed: .res MOST_BORROWED
