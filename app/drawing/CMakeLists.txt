# What both programs draw with. It needs Qt Gui, and no display.
tileproof_layer(tileproof_drawing app/drawing USES tileproof_edit)
target_link_libraries(tileproof_drawing PUBLIC Qt6::Gui PRIVATE nlohmann_json::nlohmann_json)
qt_add_resources(tileproof_drawing drawings PREFIX / FILES drawings.json)
