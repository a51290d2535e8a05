#include "app/editor/editor.h"

namespace tileproof::editor {

Editor::Editor(Registry games) : LevelHost("keys", std::move(games)) {
    connect(preferences(), &Preferences::changed, this, &Editor::showTrails);
    connect(playtest(), &Playtest::activeChanged, this, [this] {
        pen_.abandonStroke();
        showTrails();
    });
    connect(&recovery_, &Recovery::restoredAsText, this, [this] { preferences()->set("drawer", "text"); });
    followDocument();
    showTrails();
}

void Editor::greet() {
    if (const QString notice = preferences()->notice(); !notice.isEmpty())
        emit messages_.failed(tr("The settings start afresh"), notice);
    recovery_.offer();
}

void Editor::showTrails() {
    const bool isEditing = !playtest()->isActive();
    if (isEditing) trails_.setPosition(0);
    trails_.setVisible((*preferences())["trail"].toBool() && isEditing);
}

void Editor::followDocument() {
    // Trails are of the level as it was, until the verdict has heard of the edit.
    trails_.forget();
    showLevel();
    playtest()->stop();
}

}  // namespace tileproof::editor
