; Slinkers' answers to the shell.

.include "runtime.inc"
.include "slinkers.inc"

CAN_UNDO      = 1
MOVE_SIZE     = 3
runtime_start = $6200

TICK_FRAMES  = 5                ; the least, which is as long as a slide
FLAME_FRAMES = 14
PATIENCE     = 64               ; ticks of one move, after which they run flat out

.zeropage
shown_at:   .res 1              ; the frame in which the last change was begun
hold:       .res 1              ; frames for which it should be seen

.rodata
game_unit: .asciiz " MOVES"
game_colours: .byte PINK, ORANGE, YELLOW, LIGHT_GREEN, CYAN, LIGHT_BLUE, PURPLE, PURPLE

game_vignette:
game_lesson:
        .byte 14, 3, 3, TOOL_COUNT, 8, 0, 0
        .byte 0, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 3, 4, 0
        .byte 2, 2, 2, 2, 2, 2, 2, 1, 2, 2, 2, 3, 4, 4
        .byte 2, 2, 2, 2, 2, 2, 2, 1, 2, 2, 2, 3, 3, 0
        .res 14 + 10, 0
        .byte 4, 4, 0, 0
        .res 14, 0
        .byte 0, 0, 0, 0, 0, 2, 2, 2, 0, 0, 0, 0, 0, 0
        .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
        .byte 0, 0, 1, 1, 1, 0, 0, 0, 4, 4, 7, 0, 0, 0
        .byte BARREL, CANNON + 1, MIRROR + 1, SLINKER, BEACH_BALL, FLAG, TNT, BLOCK
        .byte 2, 5, 9, 1, 4, 13, 0, 6
        .byte 0, 0, 0, 1, 1, 1, 2, 2
        .res TOOL_COUNT, 0
game_lesson_moves:
        .repeat 14, MOVE        ; east, but for a step south to push the block and one back north
        .byte 1 + (MOVE = 4) - (MOVE = 7), 0, 0
        .endrepeat

; For the bits of `happened`, highest first.
happening_sounds:
        .byte SOUND_BLAST, SOUND_DEATH, 0, SOUND_HIT, SOUND_WARP, SOUND_CHIME, SOUND_PUSH, SOUND_STEP

.code
answers_with_vignette

.proc game_install
        ; The inventory's icons are the pickups' pictures.
        set_word source, tile_sheet + PICKUP * 64
        set_word target, CHARSET + FIRST_LATE_CHAR * 8
        lda #TOOL_COUNT
        sta hold
icon:   load_ax 32
        jsr install
        lda #64
        add_to_word source
        lda #32
        add_to_word target
        dec hold
        bne icon
        lda upper_colours + PICKUP
        sta VIC_SHARED_2
        jmp prepare_sprites
.endproc

.proc game_help
        lda #0                  ; the title's board is drawn next
        sta shows_heights
        centre 22, LIGHT_GREY, "WALK TO THE FLAG. FIRE OPENS A MENU"
        centre 23, GREY, "1-9 TOOL   N NEXT SLINKER   H HEIGHTS"
        centre 24, GREY, "Z UNDO  R RESTART  F3 HINT  Q QUIT"
        rts
.endproc

.proc game_loss
        ldx lost_body
        lda body_type,x
        bne flag
        centre 14, WHITE, "A SLINKER"
        jmp how
flag:   centre 14, WHITE, "THE FLAG"
how:    lda lost_how
        cmp #CRUSHED
        beq :+
        centre 15, WHITE, "CAUGHT FIRE"
        rts
:       centre 15, WHITE, "WAS CRUSHED BY A BOWLING BALL"
        rts
.endproc

game_show:
        lda #2
        sta area_top
        lda #20
        sta area_rows
        lda #MODE_MULTI
        sta text_mode
        lda #NONE
        sta cursor
        sta held_tool
        jsr game_board
board_drawn:
        jsr draw_inventory
        jsr put_status
        lda #FLAME_FRAMES
        sta hold
        lda frame
        sta shown_at
        rts

.proc game_demo_move
        lda move
        cmp #USE_TOOL
        bcs tool
        lda move+1
        cmp walker
        beq play_move
        sta walker
        jsr touch_bodies
        jmp play_move

tool:   sbc #USE_TOOL
        sta held_tool
        ldy move+2
        lda move+1
        jsr cell_at
        sta cursor
        jsr place_cursor
        jsr draw_inventory
        lda #40
        jsr wait_frames
        lda #NONE
        sta cursor
        sta held_tool
        jsr place_cursor
        jsr play_move
        jmp draw_inventory
.endproc

; Begins `move`. Out: A NO_KEY.
.proc play_move
        lda frame
        sta shown_at
        jsr rules_move
        bcs refused
        lda #CHANGED
        ora happened
        sta happened
        jsr show_happenings
        jsr put_moves
        lda #NO_KEY
        rts
refused:
        jsr say_why
        lda #NO_KEY
        rts
.endproc

; The next tick is worked out while the last is still on show, and most often changes nothing.
.proc game_advance
        jsr rules_advance
        bcs endless
        lda has_changed
        beq quiet
        jsr await_hold
        lda frame
        sta shown_at
        jmp show_happenings
quiet:  lda hold
        cmp #FLAME_FRAMES
        bcc done
        jsr await_hold
        lda #0
        sta hold
        lda status
        bne done
        jmp draw_changes
done:   rts

endless:
        notice "THAT WOULD NEVER COME TO REST"
        lda #60
        jsr wait_frames
        jsr jump_changes
        jsr draw_inventory
        jmp put_status
.endproc

.proc await_hold
        lda ticks+1
        bne done
        lda ticks
        cmp #PATIENCE
        bcs done
:       lda frame
        sec
        sbc shown_at
        cmp hold
        bcc :-
done:   rts
.endproc

.proc show_happenings
        jsr slide_changes
        ldx #TICK_FRAMES
        lda happened
        and #CRUSHED | BURNT | BLASTED
        beq :+
        ldx #FLAME_FRAMES
:       stx hold
        lda happened
        beq done
        ldx #$FF
:       inx
        asl
        bcc :-
        lda happening_sounds,x
        sta sound
        lda happened
        and #COLLECTED
        beq done
        jsr draw_inventory
done:   lda #0
        sta happened
        rts
.endproc
