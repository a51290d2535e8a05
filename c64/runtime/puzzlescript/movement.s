; Moves what the rules have set moving: by columns, again and again, until nothing more can.

.include "rules.inc"
.include "puzzlescript.inc"

.zeropage
mover:     .res 2               ; in the matches
here:      .res 2
there:     .res 2
layers:    .res 2
plane:     .res 1               ; of a movement
offset:    .res 1
mask:      .res 1

.bss
has_moved: .res 1
has_banned: .res 1

.code
; Out: carry set if a rigid move was blocked, whose group is now banned.
.proc resolve_movements
        jsr find_movers
        bcc done
pass:   lda #0
        sta has_moved
        sta has_banned
        jsr first_mover
:       jsr move_cell
        jsr next_mover
        bcc :-
        lda has_moved
        bne pass
        jsr stop_movers
        lsr has_banned
done:   rts
.endproc

; For those that late rules leave.
.proc clear_movements
        jsr find_movers
        bcs stop_movers
        rts
.endproc

.proc stop_movers
        jsr first_mover
next:   jsr ban_holder
        ldy flags_plane
        lda (here),y
        and #<~MOVING
        sta (here),y
        lda #0
        beq check
:       sta (here),y
check:  iny
        cpy game + Game::checkpoint_plane
        bne :-
        jsr next_mover
        bcc next
        jmp clear_movement_summaries
.endproc

; Out: carry set if there are any.
.proc find_movers
        ldx flags_plane
        lda present,x
        and #MOVING
        cmp #MOVING
        bcc done
        load_word game + Game::layers
        store_ax layers
        load_word game + Game::movers
        store_ax rule
        jmp find_matches
done:   rts
.endproc

; These two give `here`, or else set the carry.
first_mover:
        load_word game + Game::matches
        store_ax mover
        jmp open_mover
next_mover:
        lda #2
        add_to_word mover
open_mover:
        ldy #0
        lda (mover),y
        sta here
        iny
        lda (mover),y
        sta here+1
        lda mover
        cmp matches_at
        lda mover+1
        sbc matches_at+1
        rts

.proc move_cell
        ldy flags_plane
next:   iny
        cpy game + Game::holder_plane
        beq done
        lda (here),y
        beq next
        sty plane
        jsr try_move
        ldy plane
        bcs next
        lda #0
        sta (here),y
        sty has_moved
        bcc next
done:   rts
.endproc

; Out: Y the offset in `layers` of the layer whose movement is in `plane`.
.proc find_layer
        lda plane
        clc
        sbc flags_plane
        tay
        lda (layers),y
        tay
        rts
.endproc

; In: A a movement. Out: carry set if it is blocked.
.proc try_move
        ldy #COLUMN_PLANE
        sta mask
        lda (here),y
        tax
        iny
        lda (here),y
        tay
        lda mask
        lsr
        bcs up
        lsr
        bcs down
        lsr
        bcs left
        lsr
        bcs right
        rts                     ; an action goes nowhere
up:     cpy level_width
        beq done
        dey
        bcs look
down:   iny
        cpy line_count
        bcc look
done:   rts
left:   txa
        beq done
        dex
        bcs look
right:  inx
        cpx level_width
        bcs done

look:   jsr find_cell
        load_word cell
        store_ax there
        jsr find_layer
        sty offset
:       jsr next_part
        beq carry_over
        and (there),y
        beq :-
        sec
        rts
.endproc

.proc carry_over
        jsr find_layer
        sty offset
next:   jsr next_part
        beq done
        and (here),y
        beq next
        sta mask
        eor (here),y
        ldy here
        sty cell
        ldy here+1
        sty cell+1
        jsr write_plane
        lda there
        sta cell
        lda there+1
        sta cell+1
        txa
        tay
        lda (cell),y
        ora mask
        jsr write_plane
        jmp next
done:   clc
        rts
.endproc

; Out: X and Y the next plane of the layer at `offset`, A its mask; or else Z.
.proc next_part
        ldy offset
        iny
        lda (layers),y
        beq done
        tax
        iny
        sty offset
        lda (layers),y
        pha
        txa
        tay
        pla
done:   rts
.endproc

; Of a cell's blocked layers, only the first that is held counts.
.proc ban_holder
        ldy flags_plane
next:   iny
        cpy game + Game::holder_plane
        beq done
        lda (here),y
        beq next
        sty plane
        jsr find_layer
        lda (layers),y
        beq :+
        tay
        lda (here),y
        bne held
:       ldy plane
        bne next
held:   tax
        lda banned,x
        bne done
        lda #1
        sta banned,x
        sta has_banned
done:   rts
.endproc
