; What a game's rules see and offer. They touch no hardware, so the tests can run them alone.
; Unless its heading says otherwise, a routine clobbers A, X and Y.

.enum
        PLAYING
        WON
        LOST
.endenum
NONE = $FF

; level.s: the record of the level in play, in the layout of the map data.
.global read_level
.globalzp level_width, level_height, level_area, level_actors
.globalzp level_layers, level_types, level_xs, level_ys, level_tools, level_end
.globalzp status, busy, moves, move
.global count_move, uncount_move

; Each game defines these.
.global rules_start             ; sets up the level that was read
.global rules_move              ; begins the three bytes of `move`; carry set if it is refused
.global rules_advance           ; goes on while `busy`; carry set if the move is taken back
.global rules_undo              ; carry set if there is nothing to undo

.macro load_ax value
        lda #<(value)
        ldx #>(value)
.endmacro

.macro load_word address
        lda address
        ldx address + 1
.endmacro

.macro store_ax target
        sta target
        stx target+1
.endmacro

.macro set_word target, value
        lda #<(value)
        sta target
        lda #>(value)
        sta target+1
.endmacro

.macro inc_word target
        .local done
        inc target
        bne done
        inc target+1
done:
.endmacro

.macro dec_word target
        .local done
        lda target
        bne done
        dec target+1
done:   dec target
.endmacro

; Adds A to a word.
.macro add_to_word target
        .local done
        clc
        adc target
        sta target
        bcc done
        inc target+1
done:
.endmacro

; Adds the word at `addend` to A (low) and X (high). Keeps Y.
.macro add_to_ax addend
        clc
        adc addend
        pha
        txa
        adc addend+1
        tax
        pla
.endmacro
