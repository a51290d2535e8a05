#include "app/editor/places.h"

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

QString setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number) aside = path + ".damaged-" + QString::number(number);
    return QFile::rename(path, aside) ? QObject::tr("A damaged file was set aside as %1.").arg(aside)
                                      : QObject::tr("%1 is damaged, and could not be set aside.").arg(path);
}

}  // namespace tileproof::editor
