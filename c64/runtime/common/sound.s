; Plays tracks on the SID: three for a tune, and a fourth for effects, which borrows the last voice.
; NTSC skips every sixth frame and has its own pitches, so both systems sound the same.

.include "runtime.inc"
.include "music.inc"

STRIDE     = 7                  ; of the SID's voices, and of each track's variables below
LAST_VOICE = 2 * STRIDE
EFFECT     = 3 * STRIDE
GATE       = 1

.bss
start:      .res 2
position:   .res 2              ; a high byte of 0 means silence
timer:      .res 1
length:     .res 1
instrument: .res 1              ; an offset in `instruments`
            .res 3 * STRIDE
voice:      .res 1              ; an offset in the SID, or NONE while it has none
wave:       .res 1
slide:      .res 1
pitch:      .res 1              ; the frequency's high byte
            .res 3 * STRIDE
effect_track = position + 1 + EFFECT

.zeropage
sound:      .res 1
skip_count: .res 1
track:      .res 2
low_pitch:  .res 1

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
        ldx #EFFECT + STRIDE - 1
        lda #0
        sta sound
:       sta start,x
        sta SID_FREQUENCY,x
        dex
        bpl :-
        lda #15
        sta SID_VOLUME
        plp
        rts
.endproc

; In: A/X the addresses of three tracks. Interrupts must be off.
.proc play_tracks
        store_ax track
        ldx #0
        ldy #0
next:   lda (track),y
        sta start,x
        iny
        lda (track),y
        iny
        jsr begin_track
        jsr next_track
        cpx #EFFECT
        bne next
        rts
.endproc

; In: X a track with start's low byte set, A its high byte. Keeps X and Y.
.proc begin_track
        sta start+1,x
        sta position+1,x
        lda start,x
        sta position,x
        lda #NONE
        sta voice,x
        lda #2
        sta timer,x
        rts
.endproc

; Out: X the next track. Keeps Y.
.proc next_track
        txa
        clc
        adc #STRIDE
        tax
        rts
.endproc

; For the interrupt.
.proc run_sound
        lda sound
        beq keep_time
        ; A footstep cuts nothing short.
        cmp #SOUND_STEP
        bne :+
        ldx effect_track
        bne heard
:       asl
        tay
        ldx #EFFECT
        lda effects-2,y
        sta start,x
        lda effects-1,y
        jsr begin_track
        lda #NONE
        sta voice + LAST_VOICE
        lda #0
        sta SID_CONTROL + LAST_VOICE
heard:  lda #0
        sta sound
keep_time:
        jsr run_own_tune
        lda is_ntsc
        beq play
        dec skip_count
        bpl play
        lda #5
        sta skip_count
        rts
play:   ldx #0
        jsr run_track
        ldx #STRIDE
        jsr run_track
        ldx #LAST_VOICE
        jsr run_track
        ldx #EFFECT
        ; falls through
.endproc

; In: X a track.
.proc run_track
        lda position+1,x
        beq done
        dec timer,x
        beq read_track
        ldy voice,x
        bmi done
        lda pitch,x
        clc
        adc slide,x
        sta pitch,x
        sta SID_FREQUENCY+1,y
        lda timer,x
        asl
        asl
        asl
        sta SID_PULSE,y
        ; A gap before the next note lets its envelope start afresh.
        lda timer,x
        cmp #2
        bcs done
        lda wave,x
        sta SID_CONTROL,y
done:   rts
.endproc

; Reads track X's commands up to its next note.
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
        bcc choose
        beq again
        lda #0
        sta position+1,x
        rts

again:  lda start,x
        sta position,x
        lda start+1,x
        sta position+1,x
        bne read_track

choose: .assert .sizeof(Instrument) = 4, error
        asl
        asl
        sta instrument,x
        jmp read_track
.endproc

; In: A a note or REST, X a track.
.proc play_note
        tay
        lda length,x
        sta timer,x
        tya
        bne :+
done:   rts
:       jsr find_pitch
        sta pitch,x
        txa
        cpx #LAST_VOICE
        bcc own
        bne borrow
        ldy effect_track
        bne done
borrow: lda #LAST_VOICE
own:    sta voice,x

        ldy instrument,x
        lda instruments + Instrument::wave,y
        sta wave,x
        lda instruments + Instrument::slide,y
        sta slide,x
        lda instruments + Instrument::sustain,y
        pha
        lda instruments + Instrument::attack,y
        ldy voice,x
        sta SID_ATTACK,y
        pla
        sta SID_SUSTAIN,y
        lda #5
        sta SID_PULSE+1,y
        lda pitch,x
        sta SID_FREQUENCY+1,y
        lda low_pitch
        sta SID_FREQUENCY,y
        lda wave,x
        ora #GATE
        sta SID_CONTROL,y
        rts
.endproc

; In: A a note. Out: A and low_pitch its frequency. Keeps X.
.proc find_pitch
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
        beq done
:       lsr
        ror low_pitch
        dey
        bne :-
done:   rts
.endproc
