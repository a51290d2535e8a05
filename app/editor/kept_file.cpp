#include "app/editor/kept_file.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace tileproof::editor {

Result<QJsonObject> readKeptJson(const QString& path, int format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure("cannot read the file: " + file.errorString().toStdString());
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    if (root["format"].toInt() > format) return failure("a newer Tileproof wrote this file");
    return root["format"] == format ? root : QJsonObject();
}

QString setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number) aside = path + ".damaged-" + QString::number(number);
    return QFile::rename(path, aside) ? QObject::tr("A damaged file was set aside as %1.").arg(aside)
                                      : QObject::tr("%1 is damaged, and could not be set aside.").arg(path);
}

}  // namespace tileproof::editor
