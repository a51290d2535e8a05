# Builds game.prg with ca65 and ld65, from the package cc65. The levels are in levels.s.

SOURCES := $(sort $(wildcard common/*.s)) $(sort $(wildcard game/*.s)) levels.s
OBJECTS := $(SOURCES:.s=.o)

game.prg: c64.cfg $(OBJECTS)
	ld65 -C c64.cfg -m game.map -Ln game.lbl -o $@ $(OBJECTS)

%.o: %.s $(wildcard common/*.inc game/*.inc)
	ca65 -I common -o $@ $<

clean:
	rm -f $(OBJECTS) game.prg game.map game.lbl

.PHONY: clean
