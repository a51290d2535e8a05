; The title tune: a bounce down the stairs, in G.

.include "runtime.inc"
.include "music.inc"

QUICK  = LENGTH + 5
EIGHTH = LENGTH + 10
BEAT   = LENGTH + 20
DOTTED = LENGTH + 30
HALF   = LENGTH + 40

.segment "ASSETS"
game_tune: .addr melody, bass, chords

melody: .byte LEAD
        .byte EIGHTH, G5, D5, E5, B4, D5, G4, BEAT, B4
        .byte EIGHTH, C5, E5, G5, E5, DOTTED, A5, EIGHTH, G5
        .byte EIGHTH, Fs5, D5, E5, C5, D5, A4, BEAT, Fs4
        .byte EIGHTH, G4, A4, B4, C5, HALF, D5
        .byte FLUTE
        .byte EIGHTH, E5, B4, G5, B4, Fs5, B4, BEAT, E5
        .byte EIGHTH, E5, C5, A5, C5, G5, C5, BEAT, E5
        .byte LEAD
        .byte EIGHTH, D5, Fs5, A5, Fs5, C5, B4, A4, Fs4
        .byte BEAT, G4, G5, HALF, REST
        .byte AGAIN

bass:   .byte BASS, BEAT
        .byte G2, D2, G2, B2,  C3, G2, C3, E2,  D2, A2, D3, D2,  G2, D2, G2, Fs2
        .byte E2, B2, E3, B2,  A2, E2, A2, C3,  D3, A2, D2, Fs2,  G2, D2, G2, REST
        .byte AGAIN

; A bar of the off-beats of a chord.
.macro skip low, high
        .repeat 4
        .byte HAT, EIGHTH, C7, PLUCK, QUICK, low, high
        .endrepeat
.endmacro
chords: skip B3, D4
        skip C4, E4
        skip A3, Fs4
        skip B3, D4
        skip B3, G4
        skip C4, E4
        skip C4, Fs4
        skip B3, G4
        .byte AGAIN
