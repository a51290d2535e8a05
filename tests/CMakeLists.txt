find_package(Qt6 REQUIRED COMPONENTS Test)
set(TILEPROOF_SOKOBAN_DIR /usr/share/games/cavepacker/maps CACHE PATH "The levels of Debian's cavepacker-data")

add_library(tileproof_test_support STATIC
  support/c64_comparison.cpp
  support/c64_packs.cpp
  support/c64_pilot.cpp
  support/c64_player.cpp
  support/colony_players.cpp
  support/fixtures.cpp
  support/plain_bfs.cpp
  support/puzzlescript_games.cpp
  support/random_levels.cpp
  support/scratch.cpp
  support/faulty_game.cpp
  support/toy/toy_game.cpp)
target_compile_definitions(tileproof_test_support PRIVATE
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${TILEPROOF_BIN_DIR}" SOKOBAN_DIR="${TILEPROOF_SOKOBAN_DIR}")
target_link_libraries(tileproof_test_support PUBLIC
  tileproof_files tileproof_games Qt6::Test nlohmann_json::nlohmann_json)

add_custom_command(OUTPUT own_game.bin
  COMMAND ${CA65} -I ${PROJECT_SOURCE_DIR}/c64/runtime/common -o own_game.o ${CMAKE_CURRENT_SOURCE_DIR}/c64/sim/own_game.s
  COMMAND ${LD65} -t none -o own_game.bin own_game.o
  DEPENDS c64/sim/own_game.s VERBATIM)
target_sources(tileproof_test_support PRIVATE own_game.bin)
set_source_files_properties(support/c64_comparison.cpp PROPERTIES
  COMPILE_DEFINITIONS OWN_GAME_DRIVER="${CMAKE_CURRENT_BINARY_DIR}/own_game.bin")

# tileproof_test(folder/name [WRAPPER command...]) builds folder/name_test.cpp.
function(tileproof_test path)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" WRAPPER)
  cmake_path(GET path FILENAME name)
  add_executable(${name}_test ${path}_test.cpp)
  set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
  target_link_libraries(${name}_test PRIVATE tileproof_test_support)
  # Reading Qt's headers and optimising are most of the time that a test takes to compile.
  target_compile_options(${name}_test PRIVATE -O1)
  # The first test of the editor, and the first of the others, precompile the headers for their kind.
  set(headers <QtCore> <QImage> <QTest> <fmt/format.h> <nlohmann/json.hpp>
              <algorithm> <expected> <random> <ranges> <stop_token>)
  set(first colony)
  if(path MATCHES "^app/editor/")
    target_link_libraries(${name}_test PRIVATE tileproof_test_driver)
    list(APPEND headers <QtQml> <QQuickItem> <QQuickWindow> <QQuick3DGeometry> <QUndoStack>)
    set(first aids)
  endif()
  if(name STREQUAL first)
    target_precompile_headers(${name}_test PRIVATE ${headers})
  else()
    target_precompile_headers(${name}_test REUSE_FROM ${first}_test)
  endif()
  add_test(NAME ${path} COMMAND ${test_WRAPPER} $<TARGET_FILE:${name}_test> -silent)
  # Qt 6.4 may go on timing one function through the next, so its limit must fit the whole test.
  set_tests_properties(${path} PROPERTIES TIMEOUT 1200 ENVIRONMENT "LC_ALL=C.UTF-8;QTEST_FUNCTION_TIMEOUT=1100000")
endfunction()

tileproof_test(core/games/colony)
tileproof_test(core/games/duel)
tileproof_test(core/games/puzzlescript_play)
tileproof_test(core/games/puzzlescript_show)
tileproof_test(core/games/puzzlescript_source)
tileproof_test(core/games/puzzlescript_write)
tileproof_test(core/games/skirmish)
tileproof_test(core/games/slinkers_rules)
tileproof_test(core/games/sokoban)
tileproof_test(core/games/sokoban_planning)
tileproof_test(core/edit/editing)
tileproof_test(core/edit/resizing)
tileproof_test(core/edit/transformed)
tileproof_test(core/game/identity)
tileproof_test(core/game/level_text)
tileproof_test(core/game/narration)
add_test(NAME cmake/check_includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cmake/check_includes.sh)
tileproof_test(solver/agreement)
tileproof_test(solver/budget)
tileproof_test(solver/cgroup)
tileproof_test(solver/contradiction)
tileproof_test(solver/design)
tileproof_test(solver/explanation)
tileproof_test(solver/known_answers)
tileproof_test(solver/reach)
tileproof_test(solver/rule_use)
tileproof_test(solver/space)
tileproof_test(solver/threads)
tileproof_test(c64/art)
tileproof_test(c64/emulator)
target_link_libraries(emulator_test PRIVATE Qt6::Gui)
tileproof_test(c64/export)
tileproof_test(c64/map_data)
tileproof_test(c64/port)
tileproof_test(c64/project)
tileproof_test(c64/release)
tileproof_test(c64/runtime)
target_compile_definitions(runtime_test PRIVATE MAP_DIR="${PROJECT_BINARY_DIR}/c64/built")

# The very objects of each game's rules, with a driver in place of the screen and the keys.
set(runtime ${PROJECT_SOURCE_DIR}/c64/runtime)
set(objects_dir ${PROJECT_BINARY_DIR}/c64/built)
set(sim_dir ${CMAKE_CURRENT_SOURCE_DIR}/c64/sim)
function(simulate game)
  list(TRANSFORM ARGN REPLACE ".+" "${objects_dir}/${game}/\\0.o")
  add_custom_command(OUTPUT ${game}.sim
    COMMAND ${CA65} -I ${runtime}/common -I ${runtime}/${game} -D for_${game} -o ${game}-driver.o ${sim_dir}/driver.s
    COMMAND ${LD65} -C ${sim_dir}/sim.cfg -o ${game}.sim ${game}-driver.o ${objects_dir}/common/level.o ${ARGN}
    DEPENDS tileproof_c64 ${sim_dir}/driver.s ${sim_dir}/sim.cfg VERBATIM)
  target_sources(rules_test PRIVATE ${game}.sim)
endfunction()
tileproof_test(c64/rules)
target_compile_definitions(rules_test PRIVATE SIM_DIR="${CMAKE_CURRENT_BINARY_DIR}")
simulate(skirmish data enemy-ai game-logic)
simulate(slinkers board bodies fire history rules step)
simulate(sokoban rules)

tileproof_test(app/cli/cli)
tileproof_test(app/cli/memory_limit)
tileproof_test(app/cli/own_game)
tileproof_test(app/files/files)
tileproof_test(app/files/collections)
tileproof_test(app/files/limits)
tileproof_test(app/files/rearranging)
tileproof_test(app/files/safety)
tileproof_test(app/files/saving)
# At -O1, GCC 12 takes the copy of a long string for one past the end of a short string's buffer.
set_source_files_properties(app/files/files_test.cpp app/files/saving_test.cpp
                            PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
tileproof_test(app/files/slc_saving)
tileproof_test(app/files/exports)
tileproof_test(app/files/schemas)
find_program(JSONSCHEMA jsonschema HINTS /usr/bin)
target_compile_definitions(schemas_test PRIVATE VALIDATOR="${JSONSCHEMA}")
tileproof_test(app/files/tiled)

if(TILEPROOF_EDITOR)
  add_library(tileproof_test_driver STATIC support/editor_driver.cpp support/window_driver.cpp)
  target_link_libraries(tileproof_test_driver PUBLIC tileproof_test_support tileproof_window)
  set(with_display ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1400x900x24")
  foreach(name aids battle editor exporting layout loaded_game menus pack player same_level solver_fault source
               tools unsaved_work)
    tileproof_test(app/editor/${name} WRAPPER ${with_display})
    # Two xvfb-run at once can pick the same display. So these take turns, and start first, beside the others.
    set_tests_properties(app/editor/${name} PROPERTIES RESOURCE_LOCK display COST 100)
  endforeach()
  # The linker sends calls of solver::check and solver::continueFrom through the test, which can make them throw.
  set(check _ZN9tileproof6solver5checkERKNS_5LevelERKNS0_7OptionsE)
  set(continue _ZN9tileproof6solver12continueFromERKNS_5LevelESt4spanIKjLm18446744073709551615EERKNS0_6BudgetE)
  target_link_options(solver_fault_test PRIVATE LINKER:--wrap=${check} LINKER:--wrap=${continue})
  target_compile_definitions(solver_fault_test PRIVATE CHECK_SYMBOL="${check}" CONTINUE_SYMBOL="${continue}")
  add_test(NAME install COMMAND ${with_display} ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(install PROPERTIES RESOURCE_LOCK display TIMEOUT 600 ENVIRONMENT LC_ALL=C.UTF-8)
  foreach(name bundled_packs progress row_model sound)
    tileproof_test(app/editor/${name})
  endforeach()

  add_executable(editor_bench EXCLUDE_FROM_ALL bench/editor_bench.cpp)
  target_link_libraries(editor_bench PRIVATE tileproof_test_driver)
endif()

add_executable(aids_bench EXCLUDE_FROM_ALL bench/aids_bench.cpp)
target_link_libraries(aids_bench PRIVATE tileproof_test_support)
add_executable(c64_bench EXCLUDE_FROM_ALL bench/c64_bench.cpp)
target_link_libraries(c64_bench PRIVATE tileproof_test_support)
add_executable(reach_bench EXCLUDE_FROM_ALL bench/reach_bench.cpp)
target_link_libraries(reach_bench PRIVATE tileproof_test_support)
add_executable(colony_bench EXCLUDE_FROM_ALL bench/colony_bench.cpp)
target_link_libraries(colony_bench PRIVATE tileproof_test_support)

# The yardstick stays as it was given, and is built as its first lines say.
add_executable(sokoban_bfs EXCLUDE_FROM_ALL bench/baseline/sokoban_bfs.cc)
target_compile_options(sokoban_bfs PRIVATE -w -O2 -std=c++20)
add_executable(solver_bench EXCLUDE_FROM_ALL bench/programs.cpp bench/solver_bench.cpp)
target_compile_definitions(solver_bench PRIVATE BASELINE="$<TARGET_FILE:sokoban_bfs>")
target_link_libraries(solver_bench PRIVATE tileproof_test_support)
add_dependencies(solver_bench sokoban_bfs tileproof)

add_subdirectory(fuzz)

# For scripts/sanitize. All else is compiled as in the usual build, so the compiler cache already has it.
option(TILEPROOF_SANITIZE "Build the core and the solver with the address and undefined-behaviour sanitizers" OFF)
if(TILEPROOF_SANITIZE)
  foreach(layer text grid rules game edit colony duel puzzlescript skirmish slinkers sokoban solver)
    set(library tileproof_${layer})
    target_compile_options(${library} PRIVATE
      -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    target_link_options(${library} INTERFACE -fsanitize=address,undefined)
    # The instrumentation makes GCC warn of what is not there.
    set_target_properties(${library} PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
  endforeach()
endif()

# Threads share only what the solver holds: each has a space of its own.
option(TILEPROOF_SANITIZE_THREADS "Build the solver with the thread sanitizer" OFF)
if(TILEPROOF_SANITIZE_THREADS)
  target_compile_options(tileproof_solver PRIVATE -O1 -g1 -fsanitize=thread)
  target_link_options(tileproof_solver INTERFACE -fsanitize=thread)
  set_target_properties(tileproof_solver PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
endif()
