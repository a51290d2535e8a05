; From RUN to the title screen. Nothing here or later calls a ROM.

.include "runtime.inc"
.import __ASSETS_RUN__, __ASSETS_SIZE__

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
        load_word pack + Pack::runtime
        store_ax source
        set_word target, runtime_start
        load_ax __ASSETS_RUN__ + __ASSETS_SIZE__ - runtime_start
        jsr install
        jmp start

ignore_restore_key:
        rti

; Copies A/X bytes from source to target, last first, with the chips banked out. Keeps source and target.
.proc install
        tay
        lda #BANK_RAM
        sta CPU_PORT
        txa
        clc
        adc source+1
        sta source+1
        txa
        adc target+1
        sta target+1
        tya
        beq page
byte:   dey
        lda (source),y
        sta (target),y
        tya
        bne byte
page:   txa
        beq done
        dex
        dec source+1
        dec target+1
        bne byte
done:   lda #BANK_IO
        sta CPU_PORT
        rts
.endproc

.segment "RELEASE"
; In: X the offset of a Move in the pack.
.proc move_part
        .assert target = source + Move::to, error
        ldy #0
:       lda pack,x
        sta source,y
        inx
        iny
        cpy #Move::size
        bne :-
        ldy pack,x
        lda pack+1,x
        tax
        tya
        jmp install
.endproc

.code
start:  ldx #Pack::upper
        jsr move_part
        ldx #Pack::tune
        jsr move_part

        lda #0
        ldx #2
:       sta $00,x
        inx
        bne :-
        sta VIC_BORDER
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
        jsr clear_scores
        jsr install_font
        jsr reset_input
        jsr stop_sound
        jsr start_interrupts
        jmp shell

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
