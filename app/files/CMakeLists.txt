add_library(tileproof_files STATIC
  byte_escapes.cpp
  c64_export.cpp
  disk.cpp
  emulator.cpp
  encoding.cpp
  exporting.cpp
  file_stamp.cpp
  folder.cpp
  formats.cpp
  json_document.cpp
  json_level.cpp
  loading.cpp
  losses.cpp
  pack.cpp
  picture.cpp
  report.cpp
  saving.cpp
  slc.cpp
  slc_edit.cpp
  tiled/keys.cpp
  tiled/level_of_map.cpp
  tiled/map.cpp
  tiled/map_of_level.cpp
  tiled/tileset.cpp
  tiled/tmj.cpp
  tiled/tmx.cpp
  xml.cpp)
target_link_libraries(tileproof_files
  PUBLIC tileproof_c64 tileproof_drawing nlohmann_json::nlohmann_json
  PRIVATE tileproof_solver ICU::i18n ICU::uc ZLIB::ZLIB)
