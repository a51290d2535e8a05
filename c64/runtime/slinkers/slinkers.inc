; A cell is y * width + x. A body is an actor in play. A way is a direction from 0 (north), clockwise.
; Heights are in halves, so that the middle of a slope is whole.
MOST_CELLS  = 20 * 10
MOST_BODIES = 80

; The codes of the map data. Cannons, mirrors and springs have their way or angle in the low two bits.
.enum
        SLINKER
        FLAG
        BLOCK
        ANVIL
        BOWLING_BALL
        BEACH_BALL
        BARREL
        TNT
        CANNON
        MIRROR = CANNON + 4
        SPRING = MIRROR + 4
        PICKUP = SPRING + 4
.endenum
.enum
        PLAIN
        SLIPPERY
        TRACK
        MOVING
        TELEPORT = MOVING + 4
.endenum
.enum
        TOOL_MATCH
        TOOL_BOWLING_BALL
        TOOL_BEACH_BALL
        TOOL_LASER
        TOOL_MIRROR = TOOL_LASER + 4
        TOOL_WRENCH = TOOL_MIRROR + 4
        TOOL_COUNT = TOOL_WRENCH + 2
.endenum

; A move is a way and a Slinker's number from 0, or else USE_TOOL + a tool, x and y.
USE_TOOL = 4

; body_traits
IS_BALL     = $01
IS_COVER    = $02               ; lies on top, and adds no height
NEEDS_TRACK = $04
IS_PUSHED   = $08
IS_CARRIED  = $10
EXPLODES    = $20
IS_STURDY   = $40               ; survives fire, and bears a rolling bowling ball
IS_VITAL    = $80

; `touched`, for each cell, and `happened`, for all of them: the rules set these and the screen clears them.
CHANGED   = $01
PUSHED    = $02
COLLECTED = $04
WARPED    = $08
CRUSHED   = $10
BURNT     = $40
BLASTED   = $80

; `beams`: a bit for each way in which a beam meets the actor on the cell, and these for one that crosses it.
CROSSES_DOWN = $10
CROSSES_OVER = $20

; board.s
.global load_board, cell_at, neighbour, edge_of, way_bits
.global tile_middle, tile_slope, tile_surface, next_teleport, cell_x, cell_y, restless
.globalzp cell_count, restless_count

; bodies.s
.global state, body_type, body_cell, body_depth, tools, body_below, body_traits, body_heading, slinkers
.global top, touched, queue, load_bodies, create_body, put_on_top, remove_body, body_at_depth, relink_bodies
.global touch_bodies, take_heading, lose_heading, close_queue
.globalzp body_count, slinker_count, walker, queue_length, happened
STATE_SIZE = 3 * MOST_BODIES + TOOL_COUNT

; step.s
.global try_step, survey, arrive
.globalzp mover, way, is_pushed, ahead, feet, threshold, summit, cover, has_changed

; fire.s
.global fire_beams, ignite, destroy, beams, clear_beams
.globalzp lost_body, lost_how

; history.s
.global forget_history, keep_state, record_move, take_back, is_looping
.globalzp ticks

; art.s: the first pictures are the actors', by type. Those of tile_sheet are followed by their colours.
.enum
        PICTURE_SLOPE = PICKUP + TOOL_COUNT
        PICTURE_ICE = PICTURE_SLOPE + 4
        PICTURE_TRACK           ; down, over, then both
        PICTURE_BELT = PICTURE_TRACK + 3
        PICTURE_TELEPORT = PICTURE_BELT + 4
        PICTURE_FACE
        PICTURE_GROUND          ; from the level's floor up, then round again
        SHEET_PICTURES = PICTURE_GROUND + 8
        PICTURE_FLAME = SHEET_PICTURES + 2
        PICTURE_BEAM            ; by the bits of `beams`
        PICTURE_OPEN_BEAM = PICTURE_BEAM + 6
.endenum
.global upper_colours, lower_colours, digits, cursor_shape

; pictures.s
.global aim_at_terrain, aim_at_screen, copy_cell, darken_cell, blend_picture, blend_on_screen, find_picture
.global put_digit, bitmap_low, bitmap_high
.globalzp to_upper, drawn, clear

; terrain.s. third_colours has the * colour, and HAS_FACE.
HAS_FACE = $80
.global paint_terrain, paint_skirt, ground_colours, third_colours

CURSOR_SPRITE = 8               ; among the shapes, after those that slide

; render.s, motion.s, panel.s, refusal.s, input.s
.global game_board, draw_changes, draw_cell, touch_all, choose_colours, find_corner, place_cursor
.global in_motion, slide_changes, jump_changes, forget_motion, land, prepare_sprites
.global draw_inventory, put_actor_name, say_why, play_move
.globalzp cursor, held_tool, shows_heights, upper, lower
