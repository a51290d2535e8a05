find_package(Qt6 REQUIRED COMPONENTS Test)
set(TILEPROOF_SOKOBAN_DIR /usr/share/games/cavepacker/maps CACHE PATH "The levels of Debian's cavepacker-data")

add_library(tileproof_test_support STATIC
  support/fixtures.cpp
  support/plain_bfs.cpp
  support/random_levels.cpp
  support/scratch.cpp)
target_compile_definitions(tileproof_test_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${TILEPROOF_BIN_DIR}" SOKOBAN_DIR="${TILEPROOF_SOKOBAN_DIR}")
target_link_libraries(tileproof_test_support PUBLIC
  tileproof_files tileproof_solver Qt6::Test nlohmann_json::nlohmann_json)

# tileproof_test(folder/name [WRAPPER command...]) builds folder/name_test.cpp.
function(tileproof_test path)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" WRAPPER)
  cmake_path(GET path FILENAME name)
  add_executable(${name}_test ${path}_test.cpp)
  set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
  target_link_libraries(${name}_test PRIVATE tileproof_test_support)
  add_test(NAME ${path} COMMAND ${test_WRAPPER} $<TARGET_FILE:${name}_test> -silent)
  set_tests_properties(${path} PROPERTIES TIMEOUT 600 ENVIRONMENT "LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=500000")
endfunction()

tileproof_test(core/editing)
tileproof_test(core/level_text)
tileproof_test(core/slinkers_rules)
tileproof_test(core/sokoban)
tileproof_test(solver/agreement)
tileproof_test(solver/budget)
tileproof_test(solver/known_answers)
tileproof_test(c64/map_data)
tileproof_test(app/cli)
tileproof_test(app/files)

add_library(tileproof_test_driver STATIC support/editor_driver.cpp)
target_link_libraries(tileproof_test_driver PUBLIC tileproof_test_support tileproof_window)
tileproof_test(app/editor WRAPPER ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1400x900x24")
target_link_libraries(editor_test PRIVATE tileproof_test_driver)
