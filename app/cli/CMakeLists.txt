add_executable(tileproof
  arguments.cpp
  blame.cpp
  console.cpp
  design_commands.cpp
  explanation.cpp
  export_command.cpp
  inputs.cpp
  main.cpp
  old_levels.cpp
  play_command.cpp
  report_json.cpp
  report_text.cpp
  verdict_command.cpp
  watching.cpp)
target_compile_definitions(tileproof PRIVATE TILEPROOF_VERSION="${PROJECT_VERSION}")
target_link_libraries(tileproof PRIVATE
  tileproof_files tileproof_games CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
set_target_properties(tileproof PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TILEPROOF_BIN_DIR})
