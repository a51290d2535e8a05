; A cell of the board is these bits. The first two are the codes of the map data.
WALL   = 1
GOAL   = 2
BOX    = 4
INSIDE = 8                      ; the player could reach it if there were no boxes

MOST_CELLS = 40 * 22

; rules.s. A move is a direction from 0 (up), clockwise.
.global board, find_cell, step_cell, look_ahead
.globalzp player_x, player_y, cell, pushed

; art.s: the pictures of tile_sheet, each large and small.
.enum
        TILE_FLOOR
        TILE_WALL
        TILE_GOAL
        TILE_BOX
        TILE_BOX_ON_GOAL
        TILE_PLAYER
        TILE_PLAYER_ON_GOAL
        TILE_COUNT
.endenum
.global large_tiles, small_tiles, large_colours, small_colours, shared_colours

; render.s
.global game_board, draw_near_player, slide_move, land
