; Unpacks LAYERS layers from the file `coded` under sim65, with the unpacker in ca65.inc, and writes them out.

.include "rules.inc"

SIM_WRITE = $FFF7
SIM_EXIT  = $FFF9

.zeropage
stack: .res 2                   ; sim65 takes a buffer and a file from here
left:  .res 1

.segment "EXEHDR"
        .byte "sim65", 2, 0, <stack
        .addr $0200, start

.code
.include "ca65.inc"

start:  set_word my_from, coded
        set_word my_to, plain
        lda #LAYERS
        sta left
:       jsr my_unpack
        dec left
        bne :-
        set_word stack, arguments
        load_ax -plain
        add_to_ax my_to
        jsr SIM_WRITE
        lda #0
        jsr SIM_EXIT

arguments: .addr plain, 1
coded:     .incbin "coded"
plain:
