; Pages of the pack's text: About, a level's hint, and the ending. The export has broken the lines and pages.

.include "runtime.inc"

PAGE_TOP   = 4
ENDING_TOP = 11

.zeropage
row:    .res 1
margin: .res 1
is_at_message: .res 1           ; for the export, which plays the game to draw and time it
.exportzp is_at_message

.segment "RELEASE"
; Writes the stream's text from column X and row Y, in `ink`. Out: Z if there is no further page.
.proc put_page
        stx margin
        sty row
line:   ldx margin
        ldy row
        inc row
        jsr locate
letter: jsr next_byte
        cmp #NEW_LINE
        beq line
        cmp #' '
        bcc done
        jsr put_char
        jmp letter
done:   tax
        rts
.endproc

; An empty screen, with a line under its heading and another above its keys.
.proc put_frame
        jsr clear_screen
        ldy #2
        jsr put_rule
        ldy #21
        jmp put_rule
.endproc

; Writes a page from row Y, and what fire will do. Out: as put_page.
.proc put_body
        lda #WHITE
        sta ink
        ldx #1
        jsr put_page
        php
        beq :+
        centre 23, LIGHT_GREY, "FIRE: MORE"
        plp
        rts
:       centre 23, LIGHT_GREY, "FIRE: GO ON"
        plp
        rts
.endproc

; Out: Z if there is no further page, or the player has had enough.
.proc read_page
        ldy #PAGE_TOP
        jsr put_body
        php
        jsr drop_keys
        jsr await_key
        plp
        beq done
        cmp #KEY_QUIT
done:   rts
.endproc

.proc show_about
        ldx #Pack::about
        jsr open_text
page:   jsr put_frame
        print 1, 1, YELLOW, "ABOUT"
        jsr read_page
        bne page
        rts
.endproc

.proc show_hint
        jsr seek_hint
page:   jsr put_frame
        print 1, 1, YELLOW, "A HINT"
        jsr read_page
        bne page
        rts
.endproc

; In: A/X a text, whose lines come centred on their pages. Keys that were pressed too soon do not turn them.
.proc show_message
        jsr open_stream
page:   jsr clear_screen
        ldy #PAGE_TOP
        jsr put_body
        php
        jsr drop_keys
        inc is_at_message
:       jsr await_key
        cmp #KEY_FIRE
        bcc :-
        dec is_at_message
        plp
        bne page
        rts
.endproc

.proc show_ending
        ldx #Pack::ending
        jsr open_text
        set_word gradient, game_colours
page:   jsr clear_screen
        load_ax heading
        jsr put_logo
        ldy #ENDING_TOP
        jsr put_body
        php
        jsr drop_keys
:       jsr shimmer
        cmp #KEY_FIRE
        bne :-
        plp
        bne page
        rts
heading: .asciiz "THE END"
.endproc
