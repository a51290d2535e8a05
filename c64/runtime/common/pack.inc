; What an export adds at `pack`: this header, and after it the parts that it points to. A part that the pack lacks
; has the address 0. unpack.s reads what is coded or packed.
;
; A level is one stream: its name, in the code for text; its extras and its record, in the code for maps; then its
; hint and its demo, if the extras say that it has them.

.struct Move
        from    .word
        to      .word
        size    .word
.endstruct

.struct Code
        counts  .word           ; how many symbols have 1 bit, 2 bits and so on
        firsts  .word           ; for each symbol, the first of its pair, or else its byte
        seconds .word           ; the second of its pair, or else itself
.endstruct

.struct Look
        sheet   .word           ; packed, to be laid over tile_sheet
        tune    .word           ; a Tune
.endstruct

.struct Pack
        runtime .word           ; where it is in the file
        upper   .tag Move       ; the parts that go above the tunes' memory
        tune    .tag Move       ; a pack's only tune, which is not packed
        count   .byte           ; of levels
        levels  .word           ; the address of each
        sections .word
        text_code .tag Code
        map_code  .tag Code
        demo_code .tag Code
        title   .word           ; texts
        author  .word
        about   .word
        ending  .word
        logo    .byte           ; the size of the title's letters
        look    .tag Look       ; for the title
        font    .word           ; packed, to be laid over `font`
        picture .word           ; a bitmap, a screen and colours, packed one after another
        picture_mode       .byte
        picture_background .byte
        seed    .word           ; of the passwords
        record  .word           ; these three are room that the file does not fill
        work    .word
        scores  .word
.endstruct

.struct Section
        look    .tag Look
        name    .word
        first   .byte           ; levels, from 0
        last    .byte
        reached .byte           ; the last that is open
.endstruct

.struct Tune
        packed  .word
        address .word
        init    .word
        play    .word
        song    .byte
        rate    .byte           ; calls of `play` in a second
        borrows .byte           ; how many addresses follow, of the zero page that it uses
.endstruct
MOST_BORROWED = 32

; A level's extras.
HAS_DEMO = $80
HAS_HINT = $40

; A text ends in 0.
NEW_LINE = 10
NEW_PAGE = 12

.enum
        LOGO_LARGE              ; one line of up to 10 letters
        LOGO_MEDIUM             ; up to three of 20
        LOGO_SMALL
.endenum
