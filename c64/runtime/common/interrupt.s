; The raster interrupt. Once a frame it reads the keys and runs the sound. With a split, two more put the
; board in a mode of its own: they fall in rows that are black in either mode, so their timing is not critical.
; Each banks the chips in, and leaves the bank as it found it.

.include "runtime.inc"

FRAME_LINE = 251

.zeropage
frame:        .res 1

; A split may come while a pack's tune has the zero page.
.bss
text_control: .res 1            ; the VIC's registers outside the split
text_memory:  .res 1
text_mode:    .res 1
text_colour:  .res 1            ; of the background
split_top:    .res 1            ; a raster line, or 0 for no split
split_bottom: .res 1            ; or 0 if the board reaches the bottom
split_colour: .res 1

.code
.proc start_interrupts
        set_word IRQ_VECTOR, on_frame
        lda #CONTROL_TEXT
        sta VIC_CONTROL
        lda #FRAME_LINE
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_MASK
        sta VIC_IRQ_FLAGS
        cli
        rts
.endproc

; In: A the board's rows, from board_top. The rows above and below it must stay empty.
.proc split_screen
        clc
        adc board_top
        jsr line_in_row
        sta split_bottom
        ldx board_top
        dex
        txa
        jsr line_in_row
        sta split_top
        rts
line_in_row:
        asl
        asl
        asl
        adc #FIRST_LINE + 1
        rts
.endproc

.segment "RELEASE"
; In: A the background colour of a bitmap that has all rows but the first. The bitmap of that row must be clear.
.proc split_below_heading
        sta split_colour
        lda #0
        sta split_bottom
        lda #FIRST_LINE + 6
        sta split_top
        rts
.endproc

; There is no empty row to switch in. So the mode changes in the row's last line, which the font leaves empty, and
; the colour in the border after it.
.proc switch_below_heading
        lda split_top
:       cmp VIC_RASTER
        bcs :-
        lda #CONTROL_BLACK
        sta VIC_CONTROL
        lda #MEMORY_BITMAP
        sta VIC_MEMORY
        lda #MODE_MULTI
        sta VIC_MODE
        lda #CONTROL_BITMAP
        sta VIC_CONTROL
        .repeat 12
        nop
        .endrepeat
        lda split_colour
        sta VIC_BACKGROUND
        jmp await_frame
.endproc

.code
; In: A frames. Keeps X and Y.
.proc wait_frames
        clc
        adc frame
:       cmp frame
        bne :-
        rts
.endproc

.macro enter_interrupt
        pha
        lda CPU_PORT
        pha
        lda #BANK_IO
        sta CPU_PORT
        sta VIC_IRQ_FLAGS       ; its lowest bit clears the raster's flag
.endmacro

.proc on_frame
        enter_interrupt
        txa
        pha
        tya
        pha
        jsr show_text
        inc frame
        lda split_top
        beq :+
        sta VIC_RASTER
        set_word IRQ_VECTOR, on_board
        ; A slow tune must not hold up the split.
:       cli
        jsr game_frame
        jsr scan_input
        jsr run_sound
        pla
        tay
        pla
        tax
        jmp leave
.endproc

.proc on_board
        enter_interrupt
        lda split_bottom
        bne :+
        jmp switch_below_heading
:       lda board_registers
        sta VIC_CONTROL
        lda board_registers+1
        sta VIC_MEMORY
        lda board_registers+2
        sta VIC_MODE
        lda split_bottom
        sta VIC_RASTER
        set_word IRQ_VECTOR, on_footer
        jmp leave
.endproc

on_footer:
        enter_interrupt
        jsr show_text
await_frame:
        lda #FRAME_LINE
        sta VIC_RASTER
        set_word IRQ_VECTOR, on_frame
leave:  pla
        sta CPU_PORT
        pla
        rti

; Keeps X and Y.
.proc show_text
        lda text_colour
        sta VIC_BACKGROUND
        lda text_control
        sta VIC_CONTROL
        lda text_memory
        sta VIC_MEMORY
        lda text_mode
        sta VIC_MODE
        rts
.endproc
