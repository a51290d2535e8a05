; The instruments, and the sounds that all games share.

.include "runtime.inc"
.include "music.inc"

TRIANGLE = $10
SAWTOOTH = $20
PULSE    = $40
NOISE    = $80

.rodata
instruments:
        .byte PULSE,    $09, $88, 0     ; LEAD
        .byte SAWTOOTH, $08, $63, 0     ; BASS
        .byte PULSE,    $06, $13, 0     ; PLUCK
        .byte TRIANGLE, $19, $B8, 0     ; FLUTE
        .byte TRIANGLE, $07, $03, <-1   ; KICK
        .byte NOISE,    $07, $03, 0     ; SNARE
        .byte NOISE,    $02, $01, 0     ; HAT
        .byte SAWTOOTH, $00, $A2, 0     ; BUZZ
        .byte NOISE,    $0B, $39, <-1   ; RUMBLE
        .byte TRIANGLE, $00, $C6, 5     ; SWEEP
        .byte TRIANGLE, $0A, $2A, 0     ; BELL
        .byte TRIANGLE, $48, $68, 0     ; HUM

effects:
        .addr step, push, select, refused, hit, death, blast, chime, warp, win, loss

step:    .byte KICK, LENGTH+4, G4, STOP
push:    .byte SNARE, LENGTH+5, C3, STOP
select:  .byte PLUCK, LENGTH+3, E5, A5, STOP
refused: .byte BUZZ, LENGTH+6, Ds2, D2, STOP
hit:     .byte SNARE, LENGTH+3, A6, LENGTH+6, D5, STOP
death:   .byte BUZZ, LENGTH+3, A4, F4, D4, As3, G3, E3, RUMBLE, LENGTH+12, C5, STOP
blast:   .byte RUMBLE, LENGTH+24, G5, STOP
chime:   .byte FLUTE, LENGTH+4, G5, B5, LENGTH+8, D6, STOP
warp:    .byte SWEEP, LENGTH+7, C4, G4, STOP
win:     .byte LEAD, LENGTH+6, G4, B4, D5, LENGTH+12, G5, LENGTH+6, E5, Fs5, LENGTH+30, G5, STOP
loss:    .byte LEAD, LENGTH+14, E4, C4, B3, LENGTH+7, A3, Gs3, LENGTH+36, A3, STOP
