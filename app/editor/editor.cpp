#include "app/editor/editor.h"
#include <QFileInfo>

namespace tileproof::editor {

Editor::Editor(Registry games) : LevelHost("keys", std::move(games)) {
    connect(preferences(), &Preferences::changed, this, &Editor::followPreferences);
    connect(playtest(), &Playtest::activeChanged, this, [this] {
        pen_.abandonStroke();
        showTrails();
    });
    connect(&recovery_, &Recovery::restoredAsText, this, [this] { preferences()->set("drawer", "text"); });
    followDocument();
    followPreferences();
}

void Editor::followPreferences() {
    const QFileInfo last((*preferences())["recent"].toStringList().value(0));
    tabs_.setLastFolder(last.isDir() || last.filePath().isEmpty() ? last.filePath() : last.path());
    stage()->showElevations((*preferences())["elevations"].toBool());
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
