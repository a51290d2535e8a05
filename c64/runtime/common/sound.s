; Plays tracks on the SID: a tune on all three voices, or effects on one after another.
; NTSC skips every sixth frame and has its own pitches, so both systems sound the same.

.include "runtime.inc"
.include "music.inc"

STRIDE     = 7                  ; of the SID's voices, and of the variables below
LAST_VOICE = 2 * STRIDE
GATE       = 1

.bss
start:     .res 2
position:  .res 2               ; a high byte of 0 means silence
timer:     .res 1
length:    .res 1
wave:      .res 1
           .res 2 * STRIDE
slide:     .res 1
pitch:     .res 1               ; the frequency's high byte
           .res 2 * STRIDE

.zeropage
sound:        .res 1
effect_voice: .res 1
skip_count:   .res 1
track:        .res 2
low_pitch:    .res 1

.rodata
; The octave from A#6 to A7, in tenths of a hertz. It is the highest that fits the SID's 16 bits on PAL, and lower
; notes halve it. The two notes above it do not exist.
.macro octave clock
        pitches clock, 18647, 19755, 20930, 22175, 23493, 24890, 26370, 27938, 29600, 31360, 33224, 35200
.endmacro
.macro pitches clock, tenths, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12
        .ifnblank tenths
        .word tenths * 16384 / (clock * 10 / 1024)
        pitches clock, t2, t3, t4, t5, t6, t7, t8, t9, t10, t11, t12
        .endif
.endmacro
frequencies:
        octave 985248
        octave 1022727

.code
.proc stop_sound
        php
        sei
        ldx #LAST_VOICE + STRIDE - 1
        lda #0
        sta sound
:       sta start,x
        sta SID_FREQUENCY,x
        dex
        bpl :-
        sta SID_VOLUME - 1      ; no filter
        lda #15
        sta SID_VOLUME
        plp
        rts
.endproc

.proc play_tune
        sei
        ldx #0
        ldy #0
voice:  lda game_tune,y
        sta start,x
        lda game_tune+1,y
        jsr begin_track
        iny
        iny
        jsr next_voice
        bne voice
        cli
        rts
.endproc

; In: X a voice with start's low byte set, A its high byte. Keeps X and Y.
.proc begin_track
        sta start+1,x
        sta position+1,x
        lda start,x
        sta position,x
        lda #0
        sta SID_CONTROL,x
        lda #2
        sta timer,x
        rts
.endproc

; Out: X the next voice, wrapping round; Z if it did. Keeps Y.
.proc next_voice
        txa
        clc
        adc #STRIDE
        cmp #LAST_VOICE + STRIDE
        bne :+
        lda #0
:       tax
        rts
.endproc

; For the interrupt.
.proc run_sound
        lda sound
        beq keep_time
        asl
        tay
        ldx effect_voice
        jsr next_voice
        stx effect_voice
        lda effects-2,y
        sta start,x
        lda effects-1,y
        jsr begin_track
        lda #0
        sta sound
keep_time:
        lda is_ntsc
        beq play
        dec skip_count
        bpl play
        lda #5
        sta skip_count
        rts
play:   ldx #0
:       jsr run_voice
        jsr next_voice
        bne :-
        rts
.endproc

; In: X a voice. Keeps X.
.proc run_voice
        lda position+1,x
        beq done
        dec timer,x
        beq read_track
        lda pitch,x
        clc
        adc slide,x
        sta pitch,x
        sta SID_FREQUENCY+1,x
        lda timer,x
        asl
        asl
        asl
        sta SID_PULSE,x
        ; A gap before the next note lets its envelope start afresh.
        lda timer,x
        cmp #2
        bcs done
        lda wave,x
        sta SID_CONTROL,x
done:   rts
.endproc

; Reads voice X's commands up to its next note. Keeps X.
.proc read_track
        lda position,x
        sta track
        lda position+1,x
        sta track+1
        inc position,x
        bne :+
        inc position+1,x
:       ldy #0
        lda (track),y
        bpl play_note
        cmp #INSTRUMENT
        bcs :+
        and #<~LENGTH
        sta length,x
        bne read_track
:       cmp #AGAIN
        bcc instrument
        beq again
        lda #0
        sta position+1,x
        rts

again:  lda start,x
        sta position,x
        lda start+1,x
        sta position+1,x
        bne read_track

instrument:
        .assert .sizeof(Instrument) = 4, error
        asl
        asl
        tay
        lda instruments + Instrument::wave,y
        sta wave,x
        lda instruments + Instrument::attack,y
        sta SID_ATTACK,x
        lda instruments + Instrument::sustain,y
        sta SID_SUSTAIN,x
        lda instruments + Instrument::slide,y
        sta slide,x
        lda #5
        sta SID_PULSE+1,x
        bne read_track
.endproc

; In: A a note or REST, X a voice. Keeps X.
.proc play_note
        tay
        lda length,x
        sta timer,x
        tya
        beq done
        ldy #8                  ; octaves to come down, and one
        clc
        adc #2 - C0             ; the table starts two semitones below a C
        sec
:       dey
        sbc #12
        bcs :-
        adc #12
        sty track
        ldy is_ntsc
        beq :+
        adc #12 - 1             ; the carry is set
:       asl
        tay
        lda frequencies,y
        sta low_pitch
        lda frequencies+1,y
        ldy track
        beq tuned
:       lsr
        ror low_pitch
        dey
        bne :-
tuned:  sta pitch,x
        sta SID_FREQUENCY+1,x
        lda low_pitch
        sta SID_FREQUENCY,x
        lda wave,x
        ora #GATE
        sta SID_CONTROL,x
done:   rts
.endproc
