tileproof_layer(tileproof_files app/files
  USES tileproof_c64 tileproof_drawing tileproof_puzzlescript tileproof_sokoban tileproof_solver)
target_link_libraries(tileproof_files PUBLIC nlohmann_json::nlohmann_json PRIVATE ICU::i18n ICU::uc ZLIB::ZLIB)
