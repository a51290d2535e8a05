; A cell is y * 8 + x. Units 0 to 3 are the player's, and 4 to 7 the enemy's.
SIDE        = 8
CELL_COUNT  = SIDE * SIDE
TEAM_SIZE   = 4
UNIT_COUNT  = 2 * TEAM_SIZE
FIRST_ENEMY = TEAM_SIZE
MOST_HP     = 9

; A move is a verb, the unit's cell and the cell that it aims at.
.enum
        VERB_WAIT
        VERB_WALK
        VERB_ATTACK
        VERB_HEAL
        VERB_DEFEND
.endenum

; The state machine, held in `busy`. The game is over when it waits and `status` is not PLAYING.
.enum
        WAITING
        EXECUTING
        ENEMY_TURN
        CHECKING_WIN
.endenum

; What rules_advance did: `actor` did it, to `victim` if there is one.
.enum
        EVENT_NONE
        EVENT_STEP
        EVENT_HIT
        EVENT_PARRY
        EVENT_HEAL
        EVENT_GUARD
        EVENT_WAVE
.endenum

; data.s
.global occupancy, walls, marks, cell_of, set_cell, rebuild_occupancy, neighbour, mark_reach, clear_marks
.global read_recruit, load_band, way_x, way_cell
.globalzp unit_x, unit_y, unit_hp, unit_team, unit_bow, live, selected, last_way
.globalzp turns_left, is_diagonal, may_defend, heals, is_hard, next_wave, recruit_hp

; game-logic.s
.global mark_options, step_actor, strike_victim
.globalzp event, actor, victim

; enemy-ai.s
.global run_enemy

; input.s
.globalzp cursor
.global select_unit

; art.s
.global tiles, shapes, tile_colours, shape_colours, steel_colour, cursor_tile, burst_shape, digits

; render.s
.global game_board, draw_cells, show_event

; panel.s
.global draw_panel
