# Every build knows the sources, so that clang-tidy does. Only the one that scripts/fuzz makes can link them.
foreach(name file moves source)
  add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
  target_compile_definitions(${name}_fuzzer PRIVATE LEVELS_DIR="${PROJECT_SOURCE_DIR}/levels")
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(file_fuzzer PRIVATE tileproof_files tileproof_games)
target_link_libraries(moves_fuzzer PRIVATE tileproof_files tileproof_games)
target_link_libraries(source_fuzzer PRIVATE tileproof_puzzlescript)
