; A cell of the board is these bits. The first two are the codes of the map data.
WALL   = 1
GOAL   = 2
BOX    = 4
INSIDE = 8                      ; the player could reach it if there were no boxes

MOST_CELLS = 40 * 22

; rules.s. A move is a direction from 0 (up), clockwise.
.global board, find_cell, step_cell
.globalzp player_x, player_y, cell, pushed

; render.s
.global draw_near_player
