tileproof_layer(tileproof_games app/games
  USES tileproof_colony tileproof_duel tileproof_skirmish tileproof_slinkers tileproof_sokoban)

add_subdirectory(drawing)
add_subdirectory(files)
add_subdirectory(cli)
if(TILEPROOF_EDITOR)
  add_subdirectory(editor)
endif()
