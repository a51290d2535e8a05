; The choice of level. A page lists up to PAGE_SIZE levels of one section.

.include "runtime.inc"

PAGE_SIZE = 16
LIST_TOP  = 4

.zeropage
chosen:     .res 1
page_first: .res 1
page_last:  .res 1
row:        .res 1

.code
; Moves level_number through the pack. Out: A KEY_FIRE, KEY_DEMO or KEY_QUIT.
.proc choose_level
        jsr use_title_look
page:   jsr draw_page
point:  lda #CHAR_POINT_RIGHT
        jsr put_pointer
        jsr draw_footer
wait:   jsr await_key
        cmp #KEY_QUIT
        beq done
        cmp #KEY_DEMO + 1
        bcs wait
        cmp #KEY_FIRE
        bcc step
        pha
        jsr is_open
        pla
        bcs done
        lda #SOUND_REFUSED
        sta sound
        bne wait

step:   pha
        lda #' '
        jsr put_pointer
        lda #SOUND_STEP
        sta sound
        pla
        jsr step_choice
        bcs back
        sta level_number
        cmp page_first
        bcc page
        lda page_last
        cmp level_number
        bcs point
        bcc page
back:   lda #KEY_QUIT
done:   rts

put_pointer:
        pha
        lda level_number
        sec
        sbc page_first
        clc
        adc #LIST_TOP
        tay
        ldx #0
        jsr locate
        lda #YELLOW
        sta ink
        pla
        jmp put_char
.endproc

.segment "RELEASE"
; In: A a direction's key. Out: A the level that it leads to; or carry set, for left from the first page.
.proc step_choice
        ldx level_number
        cmp #KEY_RIGHT
        bcc up
        beq right
        cmp #KEY_LEFT
        bcc down
        ldx page_first
        bne :+
        rts
:       dex
        stx level_number
        jsr find_page
        ldx page_first
        lda #NONE               ; so that the page is drawn
        sta page_first
        bne done
right:  ldx page_last
down:   inx
        cpx level_count
        bne done
up:     txa
        beq done
        dex
done:   txa
        clc
        rts
.endproc

; Out: `section`, page_first and page_last for level_number.
.proc find_page
        jsr find_section
        lda level_number
        sec
        ldy #Section::first
        sbc (section),y
        and #<~(PAGE_SIZE - 1)
        clc
        adc (section),y
        sta page_first
        ldy #Section::last
        adc #PAGE_SIZE - 1
        bcs short
        cmp (section),y
        bcc :+
short:  lda (section),y
:       sta page_last
        rts
.endproc

.proc draw_footer
        ldy #22
        jsr clear_row
        jsr is_open
        bcs :+
        centre 22, PINK, "WIN THE LEVEL BEFORE IT"
        rts
:       print 13, 22, CYAN, "PASSWORD "
        lda #WHITE
        sta ink
        jmp put_password
.endproc

.code
.proc draw_page
        jsr put_frame
        jsr find_page
        ldy #Section::name + 1
        lda (section),y
        tax
        dey
        lda (section),y
        jsr open_stream
        print COLUMNS - 5, 1, YELLOW, "BEST"
        ldx #1
        ldy #1
        jsr put_page
        centre 23, GREY, "FIRE: PLAY   F1: DEMO"
        centre 24, GREY, "RIGHT: NEXT PAGE   LEFT: BACK"
        lda level_number
        sta chosen
        lda page_first
        sta level_number
        lda #LIST_TOP
        sta row
line:   jsr draw_entry
        inc row
        lda level_number
        inc level_number
        cmp page_last
        bne line
        lda chosen
        sta level_number
        rts
.endproc

.proc draw_entry
        ldx #1
        ldy row
        jsr locate
        lda #LIGHT_BLUE
        sta ink
        ldx level_number
        inx
        txa
        ldx #0
        ldy #3
        jsr put_number
        ldx #1
        jsr put_spaces
        jsr read_name
        lda #0
        sta level_name + COLUMNS - 11
        jsr is_open
        lda #WHITE
        bcs :+
        lda #DARK_GREY
:       sta ink
        php
        load_ax level_name
        jsr put_text
        ldx #COLUMNS - 5
        ldy row
        jsr locate
        plp
        bcs :+
        ldx #3
        jsr put_spaces
        lda #CHAR_LOCK
        jmp put_char
:       lda #LIGHT_GREEN
        sta ink
        jsr load_scores
        ldy #0
        jmp put_score
.endproc
