; What the shared code offers a game, and what it asks of one.
; Unless its heading says otherwise, a routine clobbers A, X and Y.

.include "hardware.inc"
.include "rules.inc"

; startup.s, interrupt.s
.global start_interrupts, wait_frames, install, split_screen
.globalzp frame, is_ntsc, source, target, text_mode, split_top

; input.s. A key is one of these, or else its capital or digit.
.enum
        NO_KEY
        KEY_UP
        KEY_RIGHT
        KEY_DOWN
        KEY_LEFT
        KEY_FIRE
        KEY_DEMO
.endenum
KEY_UNDO    = 'Z'
KEY_RESTART = 'R'
KEY_QUIT    = 'Q'
.global reset_input, scan_input, peek_key, take_key, await_key, drop_keys

; text.s, font.s. A character's code is its ASCII code, from the space to the underscore.
.enum
        CHAR_BLANK
        CHAR_RIGHT_HALF
        CHAR_LEFT_HALF
        CHAR_FULL
        CHAR_RULE
        CHAR_POINT_LEFT
        CHAR_POINT_RIGHT
        CHAR_HEART
.endenum
FIRST_GAME_CHAR = 96
.global font, install_font, clear_screen, clear_row, locate, put_char, put_spaces, put_text, put_number
.global put_inline, put_logo, paint_logo, place_board
.globalzp ink, text_at, colour_at, area_top, area_rows, board_left, board_top

; sound.s, effects.s
.enum
        SOUND_STEP = 1
        SOUND_PUSH
        SOUND_SELECT
        SOUND_REFUSED
        SOUND_HIT
        SOUND_DEATH
        SOUND_BLAST
        SOUND_CHIME
        SOUND_WARP
        SOUND_WIN
        SOUND_LOSS
.endenum
.global play_tune, stop_sound, run_sound, effects, instruments
.globalzp sound                 ; store one of the above here to play it

; pack.s
.global pack, pack_title, open_level, next_level, put_level_name, record_score
.global start_demo, seek_demo, next_demo_byte, next_demo_move
.globalzp level_number, level_count, scores, demo_moves
SCORE_COUNT = 5

; shell.s, screens.s, menu.s, status.s
.global shell, pause_on_ending, show_title, choose_level, show_result, put_score, choose_from_menu
.global put_heading, put_status, put_moves
.globalzp is_demo

; Each game defines these.
.global pack_limit              ; the levels must end below this address
.global game_name, game_tune
.global game_colours            ; seven for the title's logo, top first
.global board_registers         ; VIC_CONTROL, VIC_MEMORY and VIC_MODE within a split
.global game_menu               ; a list of menu_item, ended by 0
.globalzp CAN_UNDO
.global game_install            ; puts its graphics in place
.global game_vignette           ; the record of a level for the title screen
.global game_board              ; draws the board within area_top and area_rows
.global game_help               ; draws the keys on rows 20 to 22
.global game_show               ; draws the whole of the playing screen
.global game_status             ; draws row 0
.global game_key                ; acts on key A and gives NO_KEY, or else gives the key back
.global game_offers             ; carry set if the menu should offer key A; keeps X and Y
.global game_advance            ; calls rules_advance and shows what it did
.global game_demo_move          ; plays the demo's next move
.global game_loss               ; says on rows 12 and 13 why the level was lost
.global game_unit               ; what `moves` counts

; Writes a string at a column and row. What is put next follows it.
.macro print column, row, colour, string
        jsr put_inline
        .byte column, row, colour, string, 0
.endmacro

.macro centre row, colour, string
        print (COLUMNS - .strlen(string)) / 2, row, colour, string
.endmacro

.macro menu_item key, label
        .byte key, .strlen(label), label
.endmacro

; Copies graphics to the RAM beneath the chips.
.macro install_at address, first, last
        set_word source, first
        set_word target, address
        load_ax last - first
        jsr install
.endmacro
