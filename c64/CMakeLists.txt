find_program(CA65 ca65 REQUIRED)
find_program(LD65 ld65 REQUIRED)

# Objects are linked in the order that runtime/Makefile uses, so an exported project gives the same bytes.
set(runtime ${CMAKE_CURRENT_SOURCE_DIR}/runtime)
set(built ${CMAKE_CURRENT_BINARY_DIR}/built)
file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS ${runtime}/*.s ${runtime}/*.inc)
file(GLOB_RECURSE includes ${runtime}/*.inc)

function(assemble folder result)
  file(GLOB sources ${runtime}/${folder}/*.s)
  file(MAKE_DIRECTORY ${built}/${folder})
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(object ${built}/${folder}/${name}.o)
    add_custom_command(OUTPUT ${object} COMMAND ${CA65} -I ${runtime}/common -o ${object} ${source}
                       DEPENDS ${source} ${includes} VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()

set(embedded ${runtime_files} ${runtime}/c64.cfg ${runtime}/Makefile ${runtime}/LICENSE ${runtime}/README.md)
assemble(common common_objects)
foreach(game puzzlescript skirmish slinkers sokoban)
  assemble(${game} game_objects)
  set(stem ${built}/${game})
  add_custom_command(OUTPUT ${stem}.prg ${stem}.lbl ${stem}.map
    COMMAND ${LD65} -C ${runtime}/c64.cfg -m ${stem}.map -Ln ${stem}.lbl -o ${stem}.prg ${common_objects} ${game_objects}
    DEPENDS ${runtime}/c64.cfg ${common_objects} ${game_objects} VERBATIM)
  list(APPEND embedded ${stem}.prg ${stem}.lbl)
endforeach()

add_custom_command(OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp -DSOURCE_ROOT=${runtime} -DBINARY_ROOT=${CMAKE_CURRENT_BINARY_DIR}
          "-DFILES=${embedded}" -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${embedded} VERBATIM)

tileproof_layer(tileproof_c64 c64 USES tileproof_puzzlescript tileproof_skirmish tileproof_slinkers)
target_sources(tileproof_c64 PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
