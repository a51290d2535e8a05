; What the shared code offers a game, and what it asks of one.
; Unless its heading says otherwise, a routine clobbers A, X and Y.

.include "hardware.inc"
.include "rules.inc"
.include "pack.inc"

; startup.s, interrupt.s
.global start_interrupts, wait_frames, install, split_screen, split_below_heading
.global text_control, text_memory, text_mode, text_colour, split_top
.globalzp frame, is_ntsc, source, target

; input.s. A key is one of these, or else its capital or digit.
.enum
        NO_KEY
        KEY_UP
        KEY_RIGHT
        KEY_DOWN
        KEY_LEFT
        KEY_FIRE
        KEY_DEMO
        KEY_HINT
        KEY_ABOUT               ; only a menu gives these two
        KEY_PASSWORD
.endenum
KEY_UNDO    = 'Z'
KEY_RESTART = 'R'
KEY_QUIT    = 'Q'
KEY_MUSIC   = 'M'
.global reset_input, scan_input, peek_key, take_key, await_key, drop_keys, is_fire_held

; text.s, logo.s, font.s. A character's code is its ASCII code, from the space to the underscore.
.enum
        CHAR_BLANK
        CHAR_RIGHT_HALF
        CHAR_LEFT_HALF
        CHAR_FULL
        CHAR_RULE
        CHAR_POINT_LEFT
        CHAR_POINT_RIGHT
        CHAR_HEART
        CHAR_LOCK
        FIRST_SPARE_CHAR        ; a game may use those from here to the space
.endenum
FIRST_GAME_CHAR = 96            ; and these 32
FIRST_LATE_CHAR = 132           ; and those from here on, but not on the title. The four before are SID_COPY.
.global font, install_font, clear_screen, clear_row, locate, put_char, put_spaces, put_text, put_number
.global put_inline, put_more, put_rule, place_board, put_logo, put_title, shimmer
.globalzp ink, text_at, colour_at, area_top, area_rows, board_left, board_top, gradient

; sound.s, effects.s, music.s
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
.global play_tracks, stop_sound, run_sound, effect_track, effects, instruments
.global choose_tune, toggle_music, run_own_tune, level_tune
.globalzp sound                 ; store one of the above here to play it

; unpack.s
.global open_stream, open_text, use_code, next_byte, unpack

; pack.s, scores.s, password.s
.global pack, level_name, read_name, read_line, open_level, seek_hint, start_demo, next_demo_move
.global find_section, is_open, reach_level, use_title_look, use_level_look
.global scores, clear_scores, load_scores, record_score, put_score, put_password, ask_password
.globalzp level_number, level_extras, section, demo_at
level_count = pack + Pack::count
SCORE_COUNT = 5

; shell.s, title.s, choice.s, screens.s, pages.s, menu.s, status.s
.global shell, pause_on_ending, show_picture, show_title, choose_level, show_result
.global show_about, show_hint, show_ending, show_message, put_frame, put_page
.global choose_from_menu, open_row_menu, poll_row_menu
.global put_heading, put_status, put_moves, begin_notice
.globalzp is_demo, notice_age, slide_count, slide_frames

; Each game defines these.
.global runtime_start           ; the pack must end below this address
.global tile_sheet, tile_sheet_end ; the graphics that a pack may replace
.global game_tune               ; for the title
.global game_colours            ; eight for the title's logo, top first
.global board_registers         ; VIC_CONTROL, VIC_MEMORY and VIC_MODE within a split
.global game_menu               ; a list of menu_item, ended by shared_menu_items
.globalzp CAN_UNDO, MOVE_SIZE
.global game_install            ; puts its graphics in place
.global game_title              ; draws rows 11 to 16 of the title screen
.global game_lesson             ; the record of a level for the title's demo, or 0
.global game_lesson_moves
.global game_begin              ; called before a level is opened for play
.global game_help               ; draws the keys on rows 22 to 24
.global game_show               ; draws the whole of the playing screen
.global board_drawn             ; where game_show has drawn the board and nothing else
.global game_status             ; draws row 0
.global game_wait               ; gives the next key while playing: await_key, unless time passes by itself
.global game_key                ; acts on key A and gives NO_KEY, or else gives the key back
.global game_offers             ; carry set if the menu should offer key A; keeps X and Y
.global game_advance            ; calls rules_advance and shows what it did
.global game_idle               ; called while no key comes
.global game_frame              ; called by the interrupt
.global game_demo_move          ; plays `move`
.global game_loss               ; says on rows 14 and 15 why the level was lost
.global game_unit               ; what `moves` counts

; Writes a string at a column and row. What is put next follows it.
.macro print column, row, colour, string
        jsr put_inline
        .byte column, row, colour, string, 0
.endmacro

.macro append string
        jsr put_more
        .byte string, 0
.endmacro

.macro centre row, colour, string
        print (COLUMNS - .strlen(string)) / 2, row, colour, string
.endmacro

; Says on row 0, until the next key, why something was refused.
.macro notice string
        jsr begin_notice
        append string
.endmacro

.macro menu_item key, label
        .byte key, .strlen(label), label
.endmacro

.macro shared_menu_items
        menu_item KEY_HINT, "HINT"
        menu_item KEY_MUSIC, "MUSIC"
        menu_item KEY_RESTART, "RESTART"
        menu_item KEY_DEMO, "DEMO"
        menu_item KEY_QUIT, "QUIT"
        .byte 0
.endmacro

; The answers of a game whose title shows a level, from the record game_vignette. game_board draws one within
; area_top and area_rows.
.macro answers_with_vignette
game_wait = await_key
game_title:
        lda #11
        sta area_top
        lda #6
        sta area_rows
        load_ax game_vignette
        jsr read_level
        jsr rules_start
        jsr game_board
        lda #0
        sta busy                ; it is only a picture
game_begin:
        rts
.endmacro

; Copies graphics, also to the RAM beneath the chips.
.macro install_at address, first, last
        set_word source, first
        set_word target, address
        load_ax last - first
        jsr install
.endmacro
