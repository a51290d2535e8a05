add_library(tileproof_files STATIC
  c64_export.cpp
  disk.cpp
  emulator.cpp
  formats.cpp
  json_level.cpp
  json_tree.cpp
  loading.cpp
  pack.cpp
  saving.cpp
  slc.cpp
  xml.cpp)
target_link_libraries(tileproof_files
  PUBLIC tileproof_c64 tileproof_drawing
  PRIVATE tileproof_solver ICU::i18n ICU::uc nlohmann_json::nlohmann_json ZLIB::ZLIB)
