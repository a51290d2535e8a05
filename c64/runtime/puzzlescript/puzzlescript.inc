; A designer's own game is tables, and a little machine code, that the export puts in the pack.
;
; A cell is a record of bytes, called planes, and the cells go down each column in turn:
;   its column and its row, as lines; a bit for each object; flags; a movement for each layer that can move;
;   for rigid rules, who holds each layer; then copies of the objects, for the checkpoint and for the mark.
; A line is a column's number, or the width plus a row's number. For each line, a summary of each plane has at least
; all the bits that its cells have, and `present` has the same for the board. They let a rule look at few cells.

COLUMN_PLANE = 0
ROW_PLANE    = 1
FIRST_OBJECT = 2
MOST_PLANES  = 64               ; of those with a summary

; The flags.
ALWAYS  = $01
MOVING  = $02                   ; it may have a movement or a holder
EPOCH   = $7C                   ; that in which it was last put in the history
TOUCHED = $80                   ; it is in this turn's journal

; A movement has the bit of one of these.
.enum
        UP
        DOWN
        LEFT
        RIGHT
        ACTION
.endenum

; A move is a direction from 0 (up), clockwise, or one of these.
.enum
        MOVE_ACTION = 4
        MOVE_UNDO
        MOVE_RESTART
        MOVE_TICK
.endenum

; Pack::work is the address of this.
.struct Game
        flags_plane  .byte      ; which follows the objects
        holder_plane .byte      ; the first, which follows the movements
        checkpoint_plane .byte
        mark_plane   .byte      ; where the marked objects start, and after them any marked checkpoint
        cell_size    .byte
        options      .byte
        inputs       .word 5    ; phases, by movement
        early        .word
        late         .word
        wins         .word      ; rules, ended by 0
        players      .word      ; a rule that finds a cell that counts as the player's
        any_player   .word      ; one that finds any part of a player
        movers       .word      ; one that finds all that are MOVING
        was_player   .word      ; the tests of those two
        is_player    .word
        layers       .word      ; for each that moves, an offset to: its holder's plane or 0, planes and masks, 0
        stacks       .word      ; the objects of a cell, for each byte of a level's record
        board        .word      ; the next seven are room
        summaries    .word
        journal      .word
        matches      .word
        matches_end  .word
        history      .word
        history_end  .word
        again_frames .byte
        tick_frames  .byte      ; 0 unless it is in real time
        window_width .byte      ; 0 unless it flicks or scrolls
        window_height .byte
        messages     .word      ; for each level, a text or 0
        sprites      .word      ; a Sprite for each object that can be seen, the topmost first, then 0
        visible      .word      ; by plane
        keys         .word      ; room for the objects of each tile in the cache
        large_pixels .byte      ; in a sprite
        small_pixels .byte
        line_offsets .word      ; in a sprite, of each of a large tile's 16 lines, then of a small one's 8
        distances    .word      ; 16 for each colour
        floor_colour .byte
        surround_colour .byte
        parade_count .byte      ; stacks for the title
        parade       .word
.endstruct

; Game::options
OPENS_WITH_RULES = $01
NEEDS_MOVEMENT   = $02
HAS_ACTION       = $04
HAS_UNDO         = $08
HAS_RESTART      = $10
HAS_CHECKPOINT   = $20
FLICKS           = $40

; A phase is groups, ended by a kind of 0. A group's rules follow it, ended by a size of 0.
.struct Group
        kind    .byte
        rigid   .byte           ; its code, or 0
        next    .word           ; its size
        loop    .word           ; how far before the next group its loop starts
.endstruct
IS_GROUP  = $01
RUNS_ONCE = $02
ENDS_LOOP = $40
IS_RANDOM = $80

.struct Rule
        size     .byte
        needs    .res 4         ; twice a plane and a mask, of which the board must have a bit
        traits   .byte
        commands .byte
        brackets .byte
        watched  .byte          ; how many bytes of planes and masks follow: see is_idle. Then come the brackets.
.endstruct
DIRECTION   = $03
IS_WANTED   = $04               ; a win needs a match, and not the lack of one
FINDS_ALL   = $80               ; else one match of each bracket is enough

COMMAND_AGAIN      = $01
COMMAND_CANCEL     = $02
COMMAND_CHECKPOINT = $04
COMMAND_RESTART    = $08
COMMAND_WIN        = $10
COMMAND_SOUND      = $40
COMMAND_MESSAGE    = $80        ; its text's address ends the rule

.struct Bracket
        key         .res 2      ; a plane and a mask, of which its line must have a bit
        anchor      .res 2      ; the same for one cell of its first segment
        lead        .byte       ; the cells before that one
        before      .byte       ; the least room on the line, on either side of it
        after       .byte
        segments    .byte       ; each has a test and a list of changes
.endstruct
SEGMENT_SIZE  = 4
MOST_BRACKETS = 16

; A test is code that sets Z if the cells from `cell` on match. It calls `step`, and may use `scratch`.
; A list of changes is a count, then for each cell the address of a change, or 0.
; A change is any number of (plane, bits to keep, bits to set), and these, ended by 0:
CHANGE_HOLD      = $80          ; the planes of holders follow, to the end
CHANGE_DIRECTION = $81          ; a plane follows, which takes a direction by chance
CHANGE_ONE_OF    = $82          ; a count follows, and as many addresses of changes, one of which is made

.struct Sprite
        plane   .byte
        mask    .byte
        large   .word           ; a colour for each pixel, or NONE
        small   .word
.endstruct

; board.s
.global game, read_game, load_board, write_plane, next_cell, first_cell, find_cell, step
.global present, recent, summary_low, summary_high, line_low, line_high
.global age_changes, forget_idleness, roll_back, has_changed, commit, clear_movement_summaries
.global copy_planes, same_planes, load_checkpoint, first_entry, next_entry
.globalzp cell, stride, scratch, flags_plane, line_count, column_stride, did_change, entry

; history.s
.global forget_history, keep_for_undo, log_entry

; matches.s
.global find_matches, apply_matches, apply_any_match, count_tuples
.globalzp rule, is_overflowed, matches_at

; changes.s, chance.s
.global make_changes, roll
.globalzp changes, rigid_code, dice, number

; phases.s, movement.s, turns.s
.global run_phase, next_rule, banned, resolve_movements, clear_movements
.globalzp commands, message, heard

; render.s, tiles.s
.global show_cell, draw_view, follow_player, draw_parade, forget_tiles, draw_tile, find_tile
.globalzp is_large, hold, shown_at, floor_colour
