; The C64's registers, and where the VIC finds its data.

CPU_PORT        = $01
BANK_RAM        = $34           ; RAM everywhere
BANK_IO         = $35           ; RAM and the chips, no ROMs
NMI_VECTOR      = $FFFA
IRQ_VECTOR      = $FFFE

VIC_SPRITE_X    = $D000
VIC_SPRITE_Y    = $D001
VIC_SPRITE_HIGH = $D010
VIC_CONTROL     = $D011
VIC_RASTER      = $D012
VIC_SPRITES_ON  = $D015
VIC_MODE        = $D016
VIC_SPRITE_TALL = $D017
VIC_MEMORY      = $D018
VIC_IRQ_FLAGS   = $D019
VIC_IRQ_MASK    = $D01A
VIC_SPRITE_BACK = $D01B
VIC_SPRITE_MULTI = $D01C
VIC_SPRITE_WIDE = $D01D
VIC_BORDER      = $D020
VIC_BACKGROUND  = $D021
VIC_SHARED_1    = $D022
VIC_SHARED_2    = $D023
VIC_SPRITE_SHARED_1 = $D025
VIC_SPRITE_SHARED_2 = $D026
VIC_SPRITE_COLOUR = $D027

CONTROL_BLANK   = $0B
CONTROL_TEXT    = $1B
CONTROL_BITMAP  = $3B
CONTROL_BLACK   = $7B           ; a mode that shows nothing
MODE_HIRES      = $08
MODE_MULTI      = $18
MEMORY_TEXT     = $34           ; SCREEN and CHARSET
MEMORY_BITMAP   = $38           ; SCREEN and BITMAP
FIRST_LINE      = 51            ; the raster line of the top row
SPRITE_LEFT     = 24            ; a sprite here is in the screen's top left corner
SPRITE_TOP      = 50

SID_FREQUENCY   = $D400
SID_PULSE       = $D402
SID_CONTROL     = $D404
SID_ATTACK      = $D405
SID_SUSTAIN     = $D406
SID_FILTER      = $D417
SID_VOLUME      = $D418
SID_COPY        = $D400         ; the RAM beneath, where a pack's tune writes

CIA1_PORT_A     = $DC00
CIA1_PORT_B     = $DC01
CIA1_OUTPUTS_A  = $DC02
CIA1_OUTPUTS_B  = $DC03
CIA1_IRQ        = $DC0D
CIA2_PORT_A     = $DD00
CIA2_OUTPUTS_A  = $DD02
CIA2_IRQ        = $DD0D

VIC_BANK        = $C000
SCREEN          = $CC00
SPRITE_SHAPES   = SCREEN + $3F8
CHARSET         = $D000         ; in the RAM beneath the chips
SPRITES         = $FD00         ; in the bitmap's last two rows, which no board reaches
FIRST_SHAPE     = (SPRITES - VIC_BANK) / 64
COLOURS         = $D800
BITMAP          = $E000
COLUMNS         = 40
ROWS            = 25

.enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
        ORANGE
        BROWN
        PINK
        DARK_GREY
        GREY
        LIGHT_GREEN
        LIGHT_BLUE
        LIGHT_GREY
.endenum
MULTI           = 8             ; added to a character's colour in MODE_MULTI
