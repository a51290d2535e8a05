#include "app/editor/settings/user_file.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace tileproof::editor {

using Json = nlohmann::json;

Result<Json> readUserJson(const QString& path, int format) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure("cannot read the file: " + file.errorString().toStdString());
    // Our files are shallow, and copying a very deep value would overflow the stack.
    const auto isShallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 16; };
    Json root = Json::parse(file.readAll().toStdString(), isShallow, false);
    const Json& found = memberOf(root, "format");
    if (found.is_number() && found > format) return failure("a newer Tileproof wrote this file");
    return found == format ? std::move(root) : Json();
}

QByteArray bytesOfUserJson(const Json& root) {
    return QByteArray::fromStdString(root.dump(4, ' ', false, Json::error_handler_t::replace)) + '\n';
}

const Json& memberOf(const Json& object, const char* name) {
    static const Json kNull;
    const auto found = object.find(name);
    return found == object.end() ? kNull : *found;
}

QString stringOf(const Json& value) {
    return value.is_string() ? QString::fromStdString(value.get_ref<const std::string&>()) : QString();
}

QString setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int number = 2; QFileInfo::exists(aside); ++number) aside = path + ".damaged-" + QString::number(number);
    return QFile::rename(path, aside) ? QObject::tr("A damaged file was set aside as %1.").arg(aside)
                                      : QObject::tr("%1 is damaged, and could not be set aside.").arg(path);
}

}  // namespace tileproof::editor
