; Says why the rules have refused `move`.

.include "runtime.inc"
.include "slinkers.inc"

.code
.proc say_why
        jsr begin_notice
        lda move
        cmp #USE_TOOL
        bcs say_why_of_tool
        ldy mover
        ldx body_cell,y
        tya
        cmp top,x
        beq :+
        append "SOMETHING IS ON TOP OF THIS SLINKER"
        rts
:       jsr survey
        bcs no_ground
        jmp say_what_blocks
.endproc

no_ground:
        append "THERE IS NO GROUND THERE"
        rts

.proc say_why_of_tool
        ldy ahead
        ldx tile_middle,y
        bmi no_ground
        cmp #USE_TOOL + TOOL_MATCH
        bne :+
        append "NOTHING THERE WILL BURN"
        rts
:       cmp #USE_TOOL + TOOL_WRENCH
        bcc :+
        append "THERE IS NO CANNON OR MIRROR TO TURN"
        rts
:       append "THAT TILE IS TAKEN"
        rts
.endproc

; In: what `survey` gives.
.proc say_what_blocks
        lda summit
        cmp threshold
        bne :+
high:   append "TOO HIGH: A SLINKER CLIMBS ONLY SLOPES"
        rts
:       sec
        sbc feet
        cmp #3
        bcs high
        bit cover
        bpl high

        append "THE"
        ldx ahead
        ldy top,x
        lda body_traits,y
        pha
        jsr put_actor_name
        pla
        and #IS_PUSHED | NEEDS_TRACK
        bne :+
        append " CANNOT BE PUSHED"
        rts
:       cmp #IS_PUSHED
        beq :+
        append " NEEDS A FREE TRACK"
        rts
:       append " CANNOT GO THAT WAY"
        rts
.endproc
