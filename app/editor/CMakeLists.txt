# Debian's CMake files for FluidSynth ask for its program too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(FluidSynth REQUIRED IMPORTED_TARGET fluidsynth>=2.2)
find_program(ABC2MIDI abc2midi REQUIRED)

# The editor's logic and the QML that shows it are one QML module.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/(main|window)[.](cpp|h)$")
qt_add_library(tileproof_editor STATIC ${sources})
set_target_properties(tileproof_editor PROPERTIES AUTOMOC ON)
# Reading Qt's headers is most of the time that a file takes to compile.
target_precompile_headers(tileproof_editor PRIVATE <QtCore> <QtQml> <QMatrix4x4> <QQuick3DGeometry> <QUndoStack>
                          <algorithm> <expected> <ranges> <stop_token>)
# This code only joins parts whose speed matters, and it compiles in little over half the time.
target_compile_options(tileproof_editor PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
# The generated type registration includes headers by their bare names.
target_include_directories(tileproof_editor PRIVATE
  . aids dialogs document exports pack panes play player recovery settings sound source support tabs tools view)
target_link_libraries(tileproof_editor
  PUBLIC tileproof_files tileproof_solver Qt6::Quick Qt6::Quick3D
  PRIVATE PkgConfig::FluidSynth $<TARGET_NAME_IF_EXISTS:Qt6::Multimedia> nlohmann_json::nlohmann_json)

set(qml_dir ${PROJECT_SOURCE_DIR}/qml)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${qml_dir}/*.qml)
foreach(file IN LISTS qml_files)
  cmake_path(GET file FILENAME name)
  set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${qml_dir}/controls/Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE ON)

# Compiling QML ahead of time costs seconds a file in the build, and saves little at start-up.
qt_add_qml_module(tileproof_editor
  URI Tileproof
  VERSION 1.0
  RESOURCE_PREFIX /qt/qml
  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Tileproof
  DEPENDENCIES QtQuick QtQuick3D
  NO_CACHEGEN
  QML_FILES ${qml_files})

file(GLOB scores CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/music/*.abc)
foreach(score IN LISTS scores)
  cmake_path(GET score STEM name)
  add_custom_command(OUTPUT ${name}.mid COMMAND ${ABC2MIDI} ${score} -silent -o ${name}.mid DEPENDS ${score} VERBATIM)
  list(APPEND tunes ${CMAKE_CURRENT_BINARY_DIR}/${name}.mid)
endforeach()
qt_add_resources(tileproof_editor music PREFIX /music BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${tunes})

# F1 shows these.
set(pages colony duel editor glossary own-game skirmish slinkers sokoban)
list(TRANSFORM pages REPLACE ".+" "${PROJECT_SOURCE_DIR}/docs/\\0.md")
qt_add_resources(tileproof_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})

# The programs find the levels here, as they do once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tileproof)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${PROJECT_BINARY_DIR}/share/tileproof/levels SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${PROJECT_BINARY_DIR}/share/tileproof/games SYMBOLIC)

add_library(tileproof_window STATIC window.cpp)
target_link_libraries(tileproof_window PUBLIC tileproof_editor tileproof_editorplugin PRIVATE Qt6::QuickControls2)

add_executable(tileproof-editor main.cpp)
target_compile_definitions(tileproof-editor PRIVATE TILEPROOF_VERSION="${PROJECT_VERSION}")
target_link_libraries(tileproof-editor PRIVATE tileproof_games tileproof_window)
set_target_properties(tileproof-editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TILEPROOF_BIN_DIR})
