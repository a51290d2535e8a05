# What `cmake --install` and `cpack` deliver. The editor finds the levels at ../share from its own folder.
set(docs share/doc/tileproof)

install(TARGETS tileproof DESTINATION bin)
install(DIRECTORY ../levels ../schemas DESTINATION share/tileproof)
install(DIRECTORY ../docs DESTINATION ${docs})
install(FILES ../README.md ../LICENSE copyright DESTINATION ${docs})
install(FILES tileproof.1 DESTINATION share/man/man1)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME tileproof)
install(FILES tileproof.xml DESTINATION share/mime/packages)
install(FILES tileproof.svg DESTINATION share/icons/hicolor/scalable/apps)

if(TILEPROOF_EDITOR)
  install(TARGETS tileproof-editor DESTINATION bin)
  install(FILES tileproof-editor.1 DESTINATION share/man/man1)
  install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME tileproof-editor)
  install(FILES tileproof-editor.desktop tileproof-slinkers.desktop DESTINATION share/applications)

  # These are loaded at run time, so dpkg-shlibdeps cannot see them.
  file(STRINGS ../scripts/packages/build.txt unseen REGEX "^(qml6-|fonts-|qt6-qpa-|libgl1-mesa-dri|.*-soundfont)")
  list(JOIN unseen ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mame, open-roms, tiled")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tileproof)
set(CPACK_PACKAGE_CONTACT "The Tileproof project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor that proves tile puzzles as they are drawn")
set(CPACK_PACKAGE_DESCRIPTION "Tileproof says whether a level can be won, and whether the intended way is
the only way. It plays levels, exports them for the Commodore 64, and comes
with the game Slinkers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
