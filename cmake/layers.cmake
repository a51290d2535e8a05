# Each layer is a library that owns one folder. All share one include path, so the compiler alone would let any
# header in. So the build also checks that a layer includes only those that it uses.

# tileproof_layer(TARGET FOLDER [USES LAYER...]) makes the library of FOLDER's sources and those of its subfolders.
function(tileproof_layer target folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" USES)
  set(path ${PROJECT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${layer_USES})

  set(allowed ${folder})
  foreach(used IN LISTS layer_USES)
    get_target_property(theirs ${used} TILEPROOF_FOLDERS)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  set_target_properties(${target} PROPERTIES TILEPROOF_FOLDERS "${allowed}")

  set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
  add_custom_command(OUTPUT ${target}.checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${path} "-DALLOWED=${allowed}" -P ${check}
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
    DEPENDS ${check} ${sources} VERBATIM)
  target_sources(${target} PRIVATE ${target}.checked)
endfunction()
