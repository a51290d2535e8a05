add_library(tileproof_files STATIC
  disk.cpp
  formats.cpp
  json_level.cpp
  json_tree.cpp
  loading.cpp
  map_export.cpp
  pack.cpp
  saving.cpp
  slc.cpp)
target_link_libraries(tileproof_files
  PUBLIC tileproof_core Qt6::Core
  PRIVATE tileproof_c64 nlohmann_json::nlohmann_json ZLIB::ZLIB)
