; The title tune: a march in D minor.

.include "runtime.inc"
.include "music.inc"

QUICK  = LENGTH + 6
EIGHTH = LENGTH + 12
DOTTED = LENGTH + 18
BEAT   = LENGTH + 24
HALF   = LENGTH + 48

.segment "ASSETS"
game_tune: .addr melody, bass, drums

melody: .byte LEAD
        .byte BEAT, D4, DOTTED, A4, QUICK, A4, BEAT, A4, EIGHTH, G4, F4
        .byte DOTTED, G4, QUICK, A4, BEAT, E4, HALF, C4
        .byte BEAT, D4, DOTTED, As4, QUICK, As4, BEAT, As4, EIGHTH, C5, D5
        .byte DOTTED, Cs5, QUICK, B4, BEAT, Cs5, HALF, A4
        .byte BEAT, F5, DOTTED, E5, QUICK, D5, BEAT, A4, D5
        .byte BEAT, E5, DOTTED, D5, QUICK, C5, BEAT, G4, C5
        .byte EIGHTH, D5, As4, G4, As4, A4, E4, G4, Cs4
        .byte HALF, D4, REST
        .byte AGAIN

bass:   .byte BASS, BEAT
        .byte D2, A2, D3, A2,  C2, G2, C3, G2,  As1, F2, As2, G2,  A1, E2, A2, E2
        .byte D2, A2, F2, A2,  C2, G2, E2, G2,  G2, G2, A2, A1,  D2, A2, D2, A1
        .byte AGAIN

drums:  .byte KICK, BEAT, C4, SNARE, EIGHTH, A5, QUICK, A5, A5, KICK, EIGHTH, C4, C4, SNARE, BEAT, A5, AGAIN
