; A level's password is 16 bits of a shift register that starts from the pack's seed, as four letters.

.include "runtime.inc"

LETTERS  = 4
TAPS     = $B4                  ; in the high byte; they give all 65,535 values
SLOT_ROW = 10

.zeropage
password: .res 2
typed:    .res LETTERS          ; places in the alphabet
slot:     .res 1

.segment "RELEASE"
; No vowel, so no word, and no key that steers.
alphabet: .byte "BCFGHJKLNPRTVXY7"

.proc seed_password
        load_word pack + Pack::seed
        store_ax password
        rts
.endproc

; Keeps X.
.proc next_password
        ldy #16
        lda password+1
shift:  lsr
        ror password
        bcc :+
        eor #TAPS
:       dey
        bne shift
        sta password+1
        rts
.endproc

; Writes level_number's.
.proc put_password
        jsr seed_password
        ldx level_number
        inx
:       jsr next_password
        dex
        bne :-
        lda password+1
        jsr pair
        lda password
pair:   pha
        lsr
        lsr
        lsr
        lsr
        jsr letter
        pla
        and #15
letter: tax
        lda alphabet,x
        jmp put_char
.endproc

; Out: level_number, which is now open; or carry set if the player went back.
.proc ask_password
        jsr put_frame
        print 1, 1, YELLOW, "PASSWORD"
        centre 22, LIGHT_GREY, "TYPE IT, OR UP AND DOWN: LETTER"
        centre 23, LIGHT_GREY, "FIRE: TRY IT   LEFT: BACK"
        lda #0
        ldx #LETTERS
:       sta typed,x             ; and `slot`
        dex
        bpl :-
show:   jsr draw_slots
        jsr await_key
        pha
        ldy #SLOT_ROW + 4
        jsr clear_row
        pla
        cmp #KEY_FIRE
        bne :+
        jsr try_password
        bcs show
        rts
:       jsr edit_slot
        lda slot
        bpl show
        sec
        rts
.endproc

; In: A a key. `slot` becomes negative to go back.
.proc edit_slot
        ldx slot
        ldy #SOUND_STEP
        sty sound
        cmp #KEY_UP
        beq up
        cmp #KEY_DOWN
        beq down
        cmp #KEY_RIGHT
        beq right
        cmp #KEY_LEFT
        beq left
        cmp #KEY_UNDO
        beq left
        cmp #KEY_QUIT
        beq quit
        ldy #15
:       cmp alphabet,y
        beq type
        dey
        bpl :-
        rts
type:   sty typed,x
right:  cpx #LETTERS - 1
        beq :+
        inc slot
:       rts
quit:   lda #0
        sta slot
left:   dec slot
        rts
up:     inc typed,x
        bcs wrap
down:   dec typed,x
wrap:   lda typed,x
        and #15
        sta typed,x
        rts
.endproc

.proc draw_slots
        ldy #SLOT_ROW
        jsr row
        ldy #SLOT_ROW + 1
row:    ldx #COLUMNS / 2 - LETTERS
        jsr locate
        ldx #0
next:   lda #LIGHT_BLUE
        cpx slot
        bne :+
        lda #YELLOW
:       sta ink
        lda #CHAR_RULE
        cpy #SLOT_ROW
        bne :+
        stx source
        lda typed,x
        tax
        lda alphabet,x
        ldx source
:       jsr put_char
        lda #' '
        jsr put_char
        inx
        cpx #LETTERS
        bne next
        rts
.endproc

; Out: as ask_password; carry set if no level has it.
.proc try_password
        ldx #0
        jsr pair
        sta source+1
        ldx #2
        jsr pair
        sta source
        jsr seed_password
        ldx #0
next:   jsr next_password
        cmp source+1
        bne :+
        lda password
        cmp source
        beq found
:       inx
        cpx level_count
        bne next
        lda #SOUND_REFUSED
        sta sound
        centre SLOT_ROW + 4, PINK, "NO LEVEL HAS THAT PASSWORD"
        sec
        rts
found:  stx level_number
        jsr reach_level
        clc
        rts
pair:   lda typed,x
        asl
        asl
        asl
        asl
        ora typed+1,x
        rts
.endproc
