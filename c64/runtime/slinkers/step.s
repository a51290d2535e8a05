; How an actor steps, strikes and arrives.

.include "rules.inc"
.include "slinkers.inc"

.zeropage
mover:       .res 1
way:         .res 1             ; NONE for a ball that a tool drops
is_pushed:   .res 1
has_bounced: .res 1
old_heading: .res 1
has_changed: .res 1             ; something has stepped or been destroyed
has_warped:  .res 1
here:        .res 1
ahead:       .res 1
feet:        .res 1             ; the mover's, at the edge that it leaves
threshold:   .res 1             ; the edge that it enters
summit:      .res 1             ; the top of what is ahead, without a cover
cover:       .res 1             ; a body, or NONE

.code
; In: mover, way. Out: here, ahead, feet, threshold, summit and cover; or carry set if no tile is ahead.
.proc survey
        ldy mover
        ldx body_cell,y
        stx here
        lda way
        jsr edge_of
        ldy mover
        clc
        adc body_depth,y
        adc body_depth,y
        sta feet
        ldy way
        jsr neighbour
        bcs done
        lda tile_middle,x
        cmp #NONE
        bcs done
        stx ahead
        tya
        eor #2
        jsr edge_of
        sta threshold
        sta summit
        lda #NONE
        sta cover
        ldy top,x
        bmi clear
        ldx body_depth,y
        lda body_traits,y
        and #IS_COVER
        beq :+
        sty cover
        dex
:       inx
        txa
        asl
        adc threshold
        sta summit
clear:  clc
done:   rts
.endproc

; In: mover, way, is_pushed. A strike may hand the motion on, so a step is a chain of tries.
try_step:
        lda #0
        sta has_bounced
.proc try_once
        lda status
        bne stay
        ldx mover
        lda body_heading,x
        sta old_heading
        jsr lose_heading
        jsr survey
        bcs stay
        ldx mover
        lda body_traits,x
        and #NEEDS_TRACK
        beq climb
        jsr surface_under
        cmp #TRACK
        bne stay
        ldy ahead
        cmp tile_surface,y
        bne stay
        lda top,y
        bmi climb
stay:   rts

climb:  lda body_depth,x
        asl
        ldy here
        adc tile_middle,y
        ldy ahead
        cmp tile_middle,y
        bcs clearance
        lda body_type,x
        beq clearance           ; a Slinker
        cmp #BEACH_BALL
        bne :+
        lda is_pushed
        bne clearance
:       jsr surface_under
        sec
        sbc #MOVING
        cmp way
        bne stay

clearance:
        lda feet
        cmp summit
        bcc strike
        bit cover
        bmi step
        lda body_type,x
        beq step
        cmp #BOWLING_BALL
        bne stay
step:   lda #1
        sta has_changed
        jsr remove_body
        jmp arrive
.endproc

; In: X `mover`, and what survey gives.
.proc strike
        lda body_traits,x
        and #IS_BALL
        beq done
        lda feet
        sec
        sbc threshold
        bcc done
        lsr
        ldx ahead
        jsr body_at_depth

        lda way
        eor #2 | SPRING
        cmp body_type,y
        bne no_spring
        lda has_bounced
        bne done
        inc has_bounced
        lda way
        eor #2
        sta way
again:  lda #0
        sta is_pushed
        jmp try_once

no_spring:
        ldx mover
        lda body_type,x
        cmp body_type,y
        bne other
        tya
        ldx ahead
        cmp top,x
        bne done
        sty mover
        beq again
other:  cmp #BEACH_BALL
        beq done
        lda body_traits,y
        and #IS_STURDY
        bne done
        lda body_type,y
        pha
        jsr crush
        pla
        cmp #BEACH_BALL
        beq again
done:   rts
.endproc

; The bowling ball `mover` hits body Y.
.proc crush
        lda body_traits,y
        and #EXPLODES
        beq :+
        tya
        pha
        ldx mover
        lda #CRUSHED
        jsr destroy
        pla
        tax
        jmp ignite
:       tya
        tax
        lda #CRUSHED
        jmp destroy
.endproc

; In: X a body. Out: A the surface that it lies directly on, or NONE; Y its cell. Keeps X.
.proc surface_under
        ldy body_cell,x
        lda body_depth,x
        bne :+
        lda tile_surface,y
        rts
:       lda #NONE
        rts
.endproc

; In: mover, which is nowhere; ahead; way; and for a step, cover and old_heading.
.proc arrive
        ldx mover
        lda body_type,x
        bne land
        ldx cover
        bmi land
        lda body_type,x
        cmp #FLAG
        beq win
        tay
        lda tools - PICKUP,y
        adc #0                  ; the carry is set
        sta tools - PICKUP,y
        lda #COLLECTED
        jsr note
        jsr remove_body

land:   ldy ahead
        ldx top,y
        bmi :+
        jsr lose_heading
:       ldx mover
        ldy ahead
        jsr put_on_top
        lda body_type,x
        cmp #BOWLING_BALL
        bne settle
        jsr crush_beneath
        ldx mover
        lda body_cell,x
        cmp #NONE
        beq done
        lda status
        beq settle
done:   rts

win:    jsr remove_body
        ldx mover
        ldy ahead
        jsr put_on_top
        ldx cover
        lda #WON
        sta status
        jmp put_on_top

settle: lda #0
        sta has_warped
        jsr surface_under
        bmi choose_heading
        cmp #TELEPORT
        bcc choose_heading
        jsr teleport
        ; falls through
.endproc

; In: X `mover`.
.proc choose_heading
        jsr surface_under
        bmi off_the_ground
        sec
        sbc #MOVING
        cmp #4
        bcc take
        lda body_traits,x
        and #IS_BALL
        beq no_ball
        lda tile_slope,y
        beq onward
        lsr
        lsr
        sbc #0                  ; the carry is clear
take:   jmp take_heading
off_the_ground:
        lda body_traits,x
        and #IS_BALL
        bne onward
        rts
no_ball:
        lda tile_surface,y
        cmp #SLIPPERY
        beq onward
        lda has_warped
        beq done
        lda old_heading
        bmi done
onward: lda way
        bpl take
done:   rts
.endproc

.proc crush_beneath
        ldx mover
        ldy body_below,x
        bmi done
        lda status
        bne done
        bit way
        bmi dropped
        lda body_traits,y
        and #IS_STURDY
        beq hit
done:   rts
dropped:
        lda body_type,y
        cmp #ANVIL
        beq done
hit:    jsr crush
        jmp crush_beneath
.endproc

; In: X `mover`, Y its cell. Keeps X.
.proc teleport
        lda next_teleport,y
        cmp body_cell,x
        beq done
        tay
        lda top,y
        bpl teleport
        sty ahead
        inc has_warped
        lda #WARPED
        jsr note
        jsr remove_body
        ldy ahead
        jmp put_on_top
done:   rts
.endproc

; Adds A to `happened`. Keeps X and Y.
.proc note
        ora happened
        sta happened
        rts
.endproc
