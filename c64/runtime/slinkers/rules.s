; The player's moves, and the ticks in which the world settles.

.include "rules.inc"
.include "slinkers.inc"

MOST_TICKS = 1000

.zeropage
is_opening:  .res 1
began_still: .res 1
place:       .res 1
due:         .res 1
tool:        .res 1

.rodata
; What each tool makes, from the bowling ball on.
products: .byte BOWLING_BALL, BEACH_BALL
          .byte CANNON, CANNON + 1, CANNON + 2, CANNON + 3, MIRROR, MIRROR + 1, MIRROR + 2, MIRROR + 3

.code
.proc rules_start
        jsr load_board
        jsr load_bodies
        jsr clear_beams
        jsr forget_history
        lda #0
        sta happened
        lda #1
        sta is_opening
        bne begin_settling
.endproc

.proc rules_move
        lda #0
        sta has_changed
        lda move
        cmp #USE_TOOL
        bcs :+
        jsr walk
        jmp made
:       jsr use_tool
made:   bcc :+
        rts
:       jsr count_move
        ; falls through
.endproc

.proc begin_settling
        jsr fire_beams
        jsr close_queue
        lda #0
        sta ticks
        sta ticks+1
        lda #1
        sta busy
        clc
        rts
.endproc

; Runs one tick.
.proc rules_advance
        lda status
        bne at_rest
        sta has_changed
        lda queue_length
        sta began_still
        jsr run_tick
        lda status
        bne at_rest
        lda began_still
        ora has_changed
        beq at_rest
        inc_word ticks
        lda ticks
        cmp #<MOST_TICKS
        lda ticks+1
        sbc #>MOST_TICKS
        bcs endless
        jsr is_looping
        bcs endless
        rts
endless:
        jsr take_back
        sec
        rts

at_rest:
        lsr is_opening
        bcs opened
        jsr record_move
opened: jsr keep_state
        lda #0
        sta busy
        clc
        rts
.endproc

.proc run_tick
        ldy #0
        beq first
tile:   sty place
        lda restless,y
        tay
        ldx top,y
        bmi :+
        jsr stir
:       ldy place
        iny
first:  cpy restless_count
        bne tile

        lda queue_length
        sta due
        ldy #0
        sty is_pushed
        beq check
body:   sty place
        ldx queue,y
        bmi :+
        stx mover
        lda body_heading,x
        sta way
        jsr try_step
:       ldy place
        iny
check:  cpy due
        bne body
        jsr fire_beams
        jmp close_queue
.endproc

; Gives body X, the top of restless tile Y, a heading if it is alone there and has none.
.proc stir
        lda body_depth,x
        bne done
        lda body_heading,x
        bpl done
        lda body_traits,x
        and #IS_CARRIED
        beq done
        lda tile_surface,y
        sec
        sbc #MOVING
        cmp #4
        bcc take
        lda body_traits,x
        and #IS_BALL
        beq done
        lda tile_slope,y
        lsr
        lsr
        sbc #0                  ; the carry is clear
take:   jmp take_heading
done:   rts
.endproc

; Out: carry set if it is refused.
.proc walk
        ldy move+1
        ldx slinkers,y
        ldy body_cell,x
        txa
        cmp top,y
        bne refuse
        jsr aim_slinker
        jsr survey
        bcs done
        lda summit
        sbc feet                ; the carry is clear, so this is the rise less one
        bcc step
        cmp #2
        bcs step
        ldy ahead
        ldx top,y
        bmi step
        lda body_traits,x
        and #IS_PUSHED
        beq step
        stx mover
        sta is_pushed
        jsr try_step
        lda has_changed
        beq step
        lda happened
        ora #PUSHED
        sta happened
step:   jsr aim_slinker
        jsr try_step
        clc
        lda has_changed
        bne done
refuse: sec
done:   rts

aim_slinker:
        ldy move+1
        lda slinkers,y
        sta mover
        lda move
        sta way
        lda #0
        sta is_pushed
        rts
.endproc

; Out: carry set if it is refused.
.proc use_tool
        sbc #USE_TOOL
        sta tool
        tax
        lda tools,x
        beq refuse
        ldy move+2
        lda move+1
        jsr cell_at
        sta ahead
        tay
        lda tile_middle,y
        bmi refuse
        lda top,y
        tay
        cpx #TOOL_MATCH
        beq match
        cpx #TOOL_WRENCH
        bcs wrench
        cpx #TOOL_BEACH_BALL
        bcc drop
        beq beach_ball
        tya
        bpl refuse
        jsr make_product
        ldy ahead
        jsr put_on_top
        jmp used

beach_ball:
        tya
        bmi drop
        lda body_traits,y
        and #IS_COVER
        beq drop
refuse: sec
        rts
drop:   jsr make_product
        stx mover
        lda #NONE
        sta way
        jsr arrive
        jmp used

match:  tax
        bmi refuse
        lda body_type,x
        cmp #BEACH_BALL
        bcc :+
        cmp #TNT + 1
        bcs :+
        jsr ignite
        jmp used
:       lda body_below,x
        jmp match

wrench: tax
        bmi refuse
        lda body_traits,x
        and #NEEDS_TRACK
        bne turn
        lda body_below,x
        jmp wrench
turn:   ldy body_type,x
        iny
        lda tool
        cmp #TOOL_WRENCH
        beq :+
        dey
        dey
:       tya
        eor body_type,x
        and #3
        eor body_type,x
        sta body_type,x
        ldy ahead
        lda #CHANGED
        sta touched,y

used:   ldx tool
        dec tools,x
        clc
        rts

make_product:
        lda products - TOOL_BOWLING_BALL,x
        jmp create_body
.endproc
