; From RUN to the title screen. Nothing here or later calls a ROM.

.include "runtime.inc"

.zeropage
source:  .res 2
target:  .res 2
is_ntsc: .res 1

.segment "LOADADDR"
        .word basic

.segment "STARTUP"
basic:  .word last_line, 10
        .byte $9E, "2061", 0    ; SYS
last_line:
        .word 0
        .assert * = 2061, error, "SYS must name the next address"

        sei
        cld
        ldx #$FF
        txs
        lda #$7F
        sta CIA1_IRQ
        sta CIA2_IRQ
        lda CIA1_IRQ
        lda CIA2_IRQ
        set_word NMI_VECTOR, ignore_restore_key
        lda #BANK_IO
        sta CPU_PORT

        lda #0
        ldx #2
:       sta $00,x
        inx
        bne :-
        sta VIC_BORDER
        sta VIC_BACKGROUND
        sta VIC_SPRITE_TALL
        sta VIC_SPRITE_WIDE
        sta VIC_SPRITE_BACK
        lda #3
        ora CIA2_OUTPUTS_A
        sta CIA2_OUTPUTS_A
        lda #<~3                ; the top bank
        and CIA2_PORT_A
        sta CIA2_PORT_A

        jsr detect_ntsc
        jsr clear_screen
        jsr install_font
        jsr game_install
        jsr reset_input
        jsr stop_sound
        jsr start_interrupts
        jmp shell

ignore_restore_key:
        rti

.code
; Only PAL has a raster line 288.
.proc detect_ntsc
        ldx #1
:       bit VIC_CONTROL
        bmi :-
:       bit VIC_CONTROL
        bpl :-
watch:  lda VIC_RASTER
        cmp #<288
        bne :+
        ldx #0
:       bit VIC_CONTROL
        bmi watch
        stx is_ntsc
        rts
.endproc

; Copies A/X bytes from source to target with the chips banked out. Interrupts must be off.
; Keeps source and target.
.proc install
        tay
        lda #BANK_RAM
        sta CPU_PORT
        txa
        pha
        clc
        adc source+1
        sta source+1
        pla
        clc
        adc target+1
        sta target+1
        tya
        beq page
byte:   dey
        lda (source),y
        sta (target),y
        tya
        bne byte
page:   dex
        bmi done
        dec source+1
        dec target+1
        bne byte
done:   lda #BANK_IO
        sta CPU_PORT
        rts
.endproc
