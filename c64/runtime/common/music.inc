; A track is a list of bytes for one voice: notes, rests, and the commands below.

REST       = 0
LENGTH     = $80                ; + fiftieths of a second, up to 63, for the notes that follow
INSTRUMENT = $C0                ; + one of the instruments
AGAIN      = $FE
STOP       = $FF

.enum
        LEAD = INSTRUMENT
        BASS
        PLUCK
        FLUTE
        KICK
        SNARE
        HAT
        BUZZ
        RUMBLE
        SWEEP
        BELL
        HUM
.endenum

; C4 is middle C, Cs4 the sharp above it. The notes go from C0 to A7: the SID cannot play a B7 on PAL.
.macro name_note name, semitone
        .repeat 8, OCTAVE
        .if OCTAVE < 7 || semitone <= 9
        .ident(.sprintf("%s%d", name, OCTAVE)) = 1 + OCTAVE * 12 + semitone
        .endif
        .endrepeat
.endmacro
name_note "C", 0
name_note "Cs", 1
name_note "D", 2
name_note "Ds", 3
name_note "E", 4
name_note "F", 5
name_note "Fs", 6
name_note "G", 7
name_note "Gs", 8
name_note "A", 9
name_note "As", 10
name_note "B", 11

.struct Instrument
        wave    .byte
        attack  .byte           ; and decay
        sustain .byte           ; and release
        slide   .byte           ; added to the frequency's high byte at each step
.endstruct
