# What both programs draw with. It needs Qt Gui, and no display.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tileproof_drawing STATIC ${sources})
target_link_libraries(tileproof_drawing PUBLIC tileproof_core Qt6::Gui PRIVATE nlohmann_json::nlohmann_json)

file(GLOB piece_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/pieces/*.json)
qt_add_resources(tileproof_drawing drawings PREFIX / BASE ${PROJECT_SOURCE_DIR}/qml FILES ${piece_files})
