; Pictures drawn in the source. A sheet is rows of pixels, with several pictures side by side; spaces do not
; count. It is followed by the macro that lays its pictures out for the VIC.
;
;   hires    .  off       #  on
;   multi    .  00, or see-through    #  00    -  01    o  10    *  11

.macro sheet
        sheet_rows .set 0
.endmacro

.macro hires text
        pixel_row text, 1
.endmacro

.macro multi text
        pixel_row text, 2
.endmacro

.macro pixel_row text, depth
        sheet_columns .set 0
        bits .set 0
        drawn_bits .set 0
        clear_bits .set 0
        .repeat .strlen(text), INDEX
          pixel .set .strat(text, INDEX)
          .if pixel <> ' '
            .if depth = 1
              drawn_bits .set drawn_bits * 2 + (pixel = '#')
            .else
              drawn_bits .set drawn_bits * 4 + (pixel = '-') + (pixel = 'o') * 2 + (pixel = '*') * 3
              clear_bits .set clear_bits * 4 + (pixel = '.') * 3
            .endif
            bits .set bits + depth
            .if bits .mod 8 = 0
              .ident(.sprintf("drawn_%d_%d", sheet_rows, sheet_columns)) .set drawn_bits & $FF
              .ident(.sprintf("clear_%d_%d", sheet_rows, sheet_columns)) .set clear_bits & $FF
              drawn_bits .set 0
              clear_bits .set 0
              sheet_columns .set sheet_columns + 1
            .endif
          .endif
        .endrepeat
        .assert bits .mod 8 = 0, error, "a row of pixels must fill whole bytes"
        sheet_rows .set sheet_rows + 1
.endmacro

.macro sheet_byte plane, row, column
        .if row < sheet_rows
          .byte .ident(.sprintf("%s_%d_%d", plane, row, column))
        .else
          .byte 0
        .endif
.endmacro

.macro picture_characters plane, picture, side
        .repeat side * side, PART
          .repeat 8, LINE
            sheet_byte plane, PART / side * 8 + LINE, picture * side + PART .mod side
          .endrepeat
        .endrepeat
.endmacro

; Each picture is a square of `side` characters, in reading order.
.macro as_characters side
        .repeat sheet_columns / side, PICTURE
          picture_characters "drawn", PICTURE, side
        .endrepeat
.endmacro

; Each picture is four characters, then four more that mask what shows through.
.macro as_overlays
        .repeat sheet_columns / 2, PICTURE
          picture_characters "drawn", PICTURE, 2
          picture_characters "clear", PICTURE, 2
        .endrepeat
.endmacro

.macro as_sprites
        .repeat sheet_columns / 3, PICTURE
          .repeat 64, PART
            sheet_byte "drawn", PART / 3, PICTURE * 3 + PART .mod 3
          .endrepeat
        .endrepeat
.endmacro
