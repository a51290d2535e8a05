; The tiles, in the order of sokoban.inc. - and o are the shared colours, and * is the tile's own, from the first
; eight. - is the floor's, so it is see-through while a piece slides.

.include "runtime.inc"
.include "sokoban.inc"
.include "art.inc"

.segment "ASSETS"
tile_sheet:
large_tiles:
sheet
multi "-------- ooooooo# -------- #######- #######- ---##--- ---##---"
multi "-------- o******# -------- *******# *******# --****-- --****--"
multi "-------- o******# -------- *******# *******# --*****- --*****-"
multi "-------- o******# ---**--- *#####*# *#####*# --oooo-- --oooo--"
multi "-------- o******# ---**--- **###**# **###**# --#oo#-- --#oo#--"
multi "-------- o******# --*--*-- **###**# **###**# --oooo-- --oooo--"
multi "-------- o******# --*--*-- *#*#*#*# *#*#*#*# ---oo--- ---oo---"
multi "-------- ######## -*-**-*- *##*##*# *##*##*# -******- -******-"
multi "-------- ooo#oooo -*-**-*- *##*##*# *##*##*# *-****-* *-****-*"
multi "-------- ***#o*** --*--*-- *#*#*#*# *#*#*#*# *-****-* *-****-*"
multi "-------- ***#o*** --*--*-- **###**# **###**# o-####-o o-####-o"
multi "-------- ***#o*** ---**--- **###**# **###**# --****-- --****--"
multi "-------- ***#o*** ---**--- *#####*# *#####*# --*--*-- --*--*--"
multi "-------- ***#o*** -------- *******# *******# --*--*-- --*--*--"
multi "-------- ***#o*** -------- ooooooo# ooooooo# -##--##- -##--##-"
multi "-------# ######## -------# ######## ######## -------# -------#"
as_characters 2
small_tiles:
sheet
multi "---- ooo# ---- ***# ***# -**- -**-"
multi "---- ***# ---- *o*# *o*# -oo- -oo-"
multi "---- ***# -**- *o*# *o*# -oo- -oo-"
multi "---- #### -**- ***# ***# **** ****"
multi "---- o#oo -**- *o*# *o*# o**o o**o"
multi "---- *#** -**- *o*# *o*# -**- -**-"
multi "---- *#** ---- ***# ***# *--* *--*"
multi "---- #### ---- #### #### *--* *--*"
as_characters 1
large_colours:  .byte BLACK, RED, GREEN, YELLOW, GREEN, CYAN, GREEN
small_colours:  .byte BLACK, RED, GREEN, YELLOW, GREEN, CYAN, GREEN
shared_colours: .byte DARK_GREY, PINK
tile_sheet_end:
