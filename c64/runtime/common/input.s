; The keyboard and the joystick in port 2, as one queue of keys, so that none is lost during an animation.

.include "runtime.inc"

JOYSTICK_ROW = 8                ; it is read as a ninth row of the keyboard
QUEUE_SIZE   = 16
REPEAT_DELAY = 16
REPEAT_RATE  = 6

.bss
held:         .res JOYSTICK_ROW + 1
fresh:        .res JOYSTICK_ROW + 1
lines:        .res JOYSTICK_ROW     ; a scan of the keyboard, until it is known to be clean
queue:        .res QUEUE_SIZE

.zeropage
head:         .res 1            ; only the interrupt moves it
tail:         .res 1
repeat_key:   .res 1
repeat_row:   .res 1
repeat_bit:   .res 1
repeat_timer: .res 1
row:          .res 1
mask:         .res 1

.rodata
SHIFTED = $80                   ; a cursor key, which shift reverses
keys:   .byte KEY_UNDO, KEY_FIRE, SHIFTED | KEY_RIGHT, 0, KEY_DEMO, KEY_HINT, 0, SHIFTED | KEY_DOWN
        .byte '3', KEY_UP, KEY_LEFT, '4', KEY_UNDO, KEY_DOWN, 0, 0
        .byte '5', KEY_RESTART, KEY_RIGHT, '6', 'C', 'F', 'T', 'X'
        .byte '7', 'Y', 'G', '8', 'B', 'H', KEY_UNDO, 'V'
        .byte '9', 0, 'J', 0, KEY_MUSIC, 'K', 0, 'N'
        .byte 0, 'P', 'L', 0, 0, 0, 0, 0
        .byte 0, 0, 0, 0, 0, 0, 0, KEY_HINT
        .byte '1', 0, 0, '2', KEY_FIRE, 0, KEY_QUIT, KEY_QUIT
        .byte KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_FIRE, 0, 0, 0
row_selects:
        .byte $FE, $FD, $FB, $F7, $EF, $DF, $BF, $7F

.code
; Whatever is down now, such as the RETURN after RUN, is no press.
.proc reset_input
        lda #0
        sta CIA1_OUTPUTS_B
        lda #$FF
        sta CIA1_OUTPUTS_A
        sta CIA1_PORT_A
        ldx #JOYSTICK_ROW
:       sta held,x
        dex
        bpl :-
        rts
.endproc

; For the interrupt.
.proc scan_input
        ; No row is selected now. Port B is read first, or MAME takes a key of the last row for the joystick.
        lda CIA1_PORT_B
        pha
        lda CIA1_PORT_A
        ldx #JOYSTICK_ROW
        jsr note_row
        jsr queue_row
        ; A joystick in either port pulls the keyboard's lines, and would make false keys.
        pla
        eor #$FF
        ora held+JOYSTICK_ROW
        bne repeat

        ; Most often no key is down, which one read of all the rows shows.
        sta CIA1_PORT_A
        ldx CIA1_PORT_B
        ldy #$FF
        sty CIA1_PORT_A
        inx
        bne scan
        ldx #JOYSTICK_ROW - 1
:       sta held,x
        dex
        bpl :-
        bmi repeat

        ; A joystick may also move during the scan. So the keyboard is scanned twice, and believed only if both
        ; scans agree and no joystick shows after either.
scan:   jsr scan_rows
        bcs repeat
        jsr scan_rows
        bcs repeat
        bne repeat
        ldx #JOYSTICK_ROW - 1
:       lda lines,x
        jsr note_row
        dex
        bpl :-
        ldx #JOYSTICK_ROW - 1
:       jsr queue_row
        dex
        bpl :-

repeat: ldx repeat_row
        lda held,x
        and repeat_bit
        bne :+
        sta repeat_bit
        rts
:       dec repeat_timer
        bne done
        lda #REPEAT_RATE
        sta repeat_timer
        ; Repeats do not pile up, or the player would walk on after letting go.
        lda head
        cmp tail
        bne done
        lda repeat_key
        jmp enqueue
done:   rts
.endproc

; Reads the keyboard into `lines`. Out: carry set if a joystick is now moved; Z if `lines` is as it was.
.proc scan_rows
        ldy #0
        ldx #JOYSTICK_ROW - 1
next:   lda row_selects,x
        sta CIA1_PORT_A
        lda CIA1_PORT_B
        cmp lines,x
        beq :+
        sta lines,x
        iny
:       dex
        bpl next
        stx CIA1_PORT_A
        lda CIA1_PORT_B
        and CIA1_PORT_A
        eor #$FF
        cmp #1
        tya
        rts
.endproc

; In: A the lines of row X, low where pressed. Keeps X.
.proc note_row
        eor #$FF
        tay
        eor held,x
        sta fresh,x
        tya
        sta held,x
        and fresh,x
        sta fresh,x
        rts
.endproc

; Queues the fresh presses of row X. Keeps X.
.proc queue_row
        lda fresh,x
        beq done
        stx row
        txa
        asl
        asl
        asl
        tay
        lda #1
        sta mask
column: lda fresh,x
        and mask
        beq next
        lda keys,y
        beq next
        jsr press
        ldx row
next:   iny
        asl mask
        bne column
done:   rts
.endproc

; In: A an entry of `keys`, with N set by it. Keeps Y.
.proc press
        bpl plain
        and #<~SHIFTED
        tax
        lda held+6
        and #$10                ; right shift
        bne reverse
        bit held+1              ; left shift
        bpl :+
reverse:
        dex
        txa
        eor #2
        tax
        inx
:       txa
plain:  cmp #KEY_UNDO
        beq repeats
        cmp #KEY_FIRE
        bcs enqueue
repeats:
        sta repeat_key
        ldx row
        stx repeat_row
        ldx mask
        stx repeat_bit
        ldx #REPEAT_DELAY
        stx repeat_timer
        ; falls through
.endproc

; In: A a key. Keeps Y.
.proc enqueue
        ldx head
        sta queue,x
        inx
        txa
        and #QUEUE_SIZE - 1
        cmp tail
        beq :+
        sta head
:       rts
.endproc

; Out: A the next key, or NO_KEY and Z. Keeps Y.
.proc peek_key
        lda #NO_KEY
        ldx tail
        cpx head
        beq :+
        lda queue,x
:       rts
.endproc

; As peek_key, and takes it from the queue. The key for the music is the same on every screen, so it ends here.
.proc take_key
        jsr peek_key
        beq done
        pha
        inx
        txa
        and #QUEUE_SIZE - 1
        sta tail
        pla
        cmp #KEY_MUSIC
        bne done
        jsr toggle_music
        lda #NO_KEY
done:   rts
.endproc

; Out: A a key.
.proc await_key
        jsr game_idle
        jsr take_key
        beq await_key
        rts
.endproc

.proc drop_keys
        lda #0
        sta repeat_bit
        lda head
        sta tail
        rts
.endproc

.segment "RELEASE"
; Out: Z unless the joystick's button, the space bar or RETURN is down. Keeps X and Y.
.proc is_fire_held
        lda held + JOYSTICK_ROW
        ora held + 7
        and #$10
        bne done
        lda held
        and #$02
done:   rts
.endproc
