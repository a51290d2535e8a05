add_library(tileproof_c64 STATIC map_data.cpp map_source.cpp)
target_link_libraries(tileproof_c64 PUBLIC tileproof_core)
