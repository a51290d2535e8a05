add_subdirectory(files)
add_subdirectory(cli)
add_subdirectory(editor)
