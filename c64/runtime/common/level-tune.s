; The tune in a level: slow and thin, to think to, in A minor. The last voice can be spared for effects.

.include "runtime.inc"
.include "music.inc"

EIGHTH = LENGTH + 15
BEAT   = LENGTH + 30
DOTTED = LENGTH + 45
HALF   = LENGTH + 60

.segment "ASSETS"
level_tune: .addr melody, bass, ripple

; Sixteen bars, then eight of rest.
melody: .byte BELL
        .byte DOTTED, E5, EIGHTH, D5, BEAT, C5, E5,  HALF, A4, REST
        .byte DOTTED, G4, EIGHTH, A4, BEAT, C5, E5,  HALF, D5, REST
        .byte DOTTED, E5, EIGHTH, G5, BEAT, A5, E5,  DOTTED, F5, EIGHTH, E5, HALF, C5
        .byte BEAT, D5, F5, A4, D5,  HALF, B4, REST
        .byte BEAT, REST, A4, B4, C5,  DOTTED, F5, EIGHTH, G5, HALF, A5
        .byte BEAT, G5, E5, DOTTED, C5, EIGHTH, E5,  HALF, D5, B4
        .byte BEAT, C5, EIGHTH, D5, E5, HALF, A5,  BEAT, A5, G5, F5, C5
        .byte DOTTED, D5, EIGHTH, C5, BEAT, A4, F4,  HALF, Gs4, B4
        .res 16, REST
        .byte AGAIN

bass:   .byte HUM, HALF
        .byte A2, E3,  F2, C3,  C3, G2,  G2, D3,  A2, E3,  F2, A2,  D3, A2,  E2, B2
        .byte AGAIN

.macro bar low, high
        .byte REST, low, high, low
.endmacro
ripple: .byte BELL, BEAT
        bar C4, E4
        bar A3, C4
        bar C4, E4
        bar B3, D4
        bar C4, E4
        bar A3, C4
        bar A3, F4
        bar Gs3, E4
        .byte AGAIN
