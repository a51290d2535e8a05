# What `cmake --install` and `cpack` deliver. The editor finds the levels at ../share from its own folder.
set(docs share/doc/tileproof)

find_program(GZIP gzip REQUIRED)

# Without a name or a time inside, as Debian asks.
function(install_compressed name folder)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  execute_process(COMMAND ${GZIP} -9n INPUT_FILE ${source} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${packed} DESTINATION ${folder})
endfunction()

install(TARGETS tileproof DESTINATION bin)
install(DIRECTORY ../games ../levels ../schemas DESTINATION share/tileproof)
install(DIRECTORY ../docs DESTINATION ${docs})
install(FILES ../README.md ../LICENSE copyright DESTINATION ${docs})
install_compressed(changelog ${docs})
install_compressed(tileproof.1 share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME tileproof)
install(FILES tileproof.xml DESTINATION share/mime/packages)
install(FILES tileproof.svg DESTINATION share/icons/hicolor/scalable/apps)

if(TILEPROOF_EDITOR)
  install(TARGETS tileproof-editor DESTINATION bin)
  install_compressed(tileproof-editor.1 share/man/man1)
  install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME tileproof-editor)
  install(FILES tileproof-editor.desktop tileproof-slinkers.desktop DESTINATION share/applications)

  # These are loaded at run time, so dpkg-shlibdeps cannot see them.
  file(STRINGS ../scripts/packages/build.txt unseen REGEX "^(qml6-|fonts-|qt6-qpa-|libgl1-mesa-dri|.*-soundfont)")
  list(JOIN unseen ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mame, open-roms, tiled")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tileproof)
# The project has no mailbox, so this is at a domain reserved for examples. Whoever publishes a package sets their own.
set(TILEPROOF_MAINTAINER "The Tileproof project <maintainers@tileproof.example>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_CONTACT ${TILEPROOF_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor that proves tile puzzles as they are drawn")
set(CPACK_PACKAGE_DESCRIPTION "Tileproof says whether a level can be won, and whether the intended way is
the only way. It plays levels, exports them for the Commodore 64, and comes
with the game Slinkers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not "games", whose programs belong in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
