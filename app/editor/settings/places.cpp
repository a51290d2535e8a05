#include "app/editor/settings/places.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace tileproof::editor {

QString bundledPath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/tileproof/levels/" + relative);
}

QString userDataPath(const QString& relative) {
    const QString path =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Tileproof/" + relative;
    QDir().mkpath(QFileInfo(path).path());
    return path;
}

}  // namespace tileproof::editor
