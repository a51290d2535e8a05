; The title tune: a plodding shuffle in F.

.include "runtime.inc"
.include "music.inc"

SHORT = LENGTH + 8
LONG  = LENGTH + 16
BEAT  = LENGTH + 24
HALF  = LENGTH + 48

.segment "ASSETS"
game_tune: .addr melody, bass, drums

melody: .byte LEAD
        .byte LONG, C5, SHORT, A4, LONG, F4, SHORT, A4, BEAT, C5, D5
        .byte LONG, C5, SHORT, A4, BEAT, G4, HALF, F4
        .byte LONG, D5, SHORT, As4, LONG, F4, SHORT, As4, BEAT, D5, F5
        .byte LONG, E5, SHORT, D5, BEAT, B4, HALF, C5
        .byte LONG, A4, SHORT, As4, LONG, B4, SHORT, C5, BEAT, F5, C5
        .byte LONG, D5, SHORT, Cs5, LONG, D5, SHORT, F5, HALF, As4
        .byte LONG, A4, SHORT, C5, BEAT, F4, LONG, G4, SHORT, As4, BEAT, E4
        .byte HALF, F4, REST
        .byte AGAIN

bass:   .byte BASS, BEAT
        .byte F2, A2, C3, A2,  F2, C3, A2, F2,  As2, D3, F3, D3,  G2, G2, C3, E2
        .byte F2, G2, A2, F2,  As2, A2, As2, G2,  C3, A2, C3, C2,  F2, C2, D2, E2
        .byte AGAIN

drums:  .byte KICK, LONG, C4, HAT, SHORT, C7, SNARE, LONG, A5, HAT, SHORT, C7, AGAIN
