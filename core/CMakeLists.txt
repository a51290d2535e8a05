add_library(tileproof_core STATIC
  game/replay.cpp
  games/game_table.cpp
  games/slinkers/board.cpp
  games/slinkers/catalogue.cpp
  games/slinkers/editing.cpp
  games/slinkers/flag_distance.cpp
  games/slinkers/game.cpp
  games/slinkers/looks.cpp
  games/slinkers/moves.cpp
  games/slinkers/packing.cpp
  games/slinkers/rules.cpp
  games/slinkers/state.cpp
  games/slinkers/text.cpp
  games/sokoban/catalogue.cpp
  games/sokoban/collection.cpp
  games/sokoban/collection_layout.cpp
  games/sokoban/game.cpp
  games/sokoban/looks.cpp
  games/sokoban/notation.cpp
  games/sokoban/rules.cpp
  level/level.cpp
  level/picking.cpp
  text/collector.cpp
  text/level_text.cpp
  text/properties.cpp
  text/sections.cpp
  text/snippet.cpp)
target_include_directories(tileproof_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(tileproof_core PUBLIC fmt::fmt)
