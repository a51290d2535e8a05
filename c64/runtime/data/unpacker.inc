; Unpacks a layer of Tileproof's run-length coded map data. Licence: 0BSD, so use it as you like.
;
; Put the layer's address in map_from and that of your buffer in map_to, low byte first, and call map_unpack.
; It leaves each just past its last byte, so a second call unpacks the next layer. It changes A, X and Y.

map_from = $fb
map_to = $fd

map_unpack:
    ldy #0
map_unpack_next:
    jsr map_unpack_read
    tax
    beq map_unpack_done
    bmi map_unpack_run
map_unpack_copy:
    jsr map_unpack_read
    jsr map_unpack_write
    bne map_unpack_copy
    beq map_unpack_next
map_unpack_run:
    and #$7f
    tax
    inx
    jsr map_unpack_read
map_unpack_fill:
    jsr map_unpack_write
    bne map_unpack_fill
    beq map_unpack_next

map_unpack_read:
    lda (map_from),y
    inc map_from
    bne map_unpack_done
    inc map_from+1
map_unpack_done:
    rts

map_unpack_write:
    sta (map_to),y
    inc map_to
    bne map_unpack_count
    inc map_to+1
map_unpack_count:
    dex
    rts
