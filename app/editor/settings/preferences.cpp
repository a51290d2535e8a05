#include "app/editor/settings/preferences.h"

#include <QKeySequence>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>
#include <QSettings>

#include "app/editor/dialogs/paths.h"
#include "app/editor/settings/user_file.h"

namespace tileproof::editor {
namespace {

bool hasGpu() {
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) return false;
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return !renderer.contains(
        QRegularExpression("llvmpipe|softpipe|swiftshader|software", QRegularExpression::CaseInsensitiveOption));
}

QString setAsideIfDamaged() {
    QSettings settings;
    // Its sections are parsed only once they are asked for.
    settings.allKeys();
    if (settings.status() != QSettings::FormatError) return {};
    const QString notice = setAside(settings.fileName());
    settings.sync();
    return notice;
}

}  // namespace

Preferences::Preferences(QString keyGroup) : keyGroup_(std::move(keyGroup)) {
    static const bool kHasGpu = hasGpu();
    values_ = {
        {"theme", "system"},    {"shadows", kHasGpu},     {"antialiasing", kHasGpu},  {"ambient", true},
        {"rings", 14},          {"trail", true},          {"warnsOfDeadEnds", false}, {"recent", QStringList()},
        {"width", 1280},        {"height", 720},          {"leftWidth", 250},         {"rightWidth", 310},
        {"verdictHeight", 330}, {"drawerHeight", 220},    {"leftTab", "palette"},     {"rightTab", "level"},
        {"drawer", ""},         {"followsCamera", false}, {"elevations", false},      {"mostEdits", 8},
        {"musicVolume", 70},    {"effectsVolume", 70},    {"playerName", ""},         {"fullScreen", false},
        {"sourceHeight", 250}};
    notice_ = setAsideIfDamaged();
    const QSettings settings;
    // Settings that have no volume may have this switch.
    if (settings.value("sound/muted").toBool()) values_["effectsVolume"] = 0;
    for (auto entry = values_.begin(); entry != values_.end(); ++entry) {
        if (QVariant stored = settings.value("editor/" + entry.key()); stored.convert(entry->metaType()))
            *entry = stored;
    }
}

void Preferences::set(const QString& name, const QVariant& value) {
    QVariant typed = value;
    if (!typed.convert(values_.value(name).metaType()) || typed == values_[name]) return;
    values_[name] = typed;
    QSettings().setValue("editor/" + name, typed);
    emit changed();
}

void Preferences::noteRecent(const QString& path) {
    constexpr qsizetype kMost = 8;
    QStringList recent = values_["recent"].toStringList();
    recent.removeIf([&](const QString& known) { return isSameFile(known, path); });
    recent.prepend(fullPathOf(path));
    set("recent", recent.mid(0, kMost));
}

QVariantMap Preferences::keys() const {
    QSettings settings;
    settings.beginGroup(keyGroup_);
    QVariantMap keys;
    for (const QString& command : settings.childKeys()) keys[command] = settings.value(command).toString();
    return keys;
}

void Preferences::bind(const QString& command, const QString& keys) {
    QSettings().setValue(keyGroup_ + '/' + command, keys);
    emit keysChanged();
}

void Preferences::resetKeys() {
    QSettings().remove(keyGroup_);
    emit keysChanged();
}

QString Preferences::nameOfKey(int key, int modifiers) {
    if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_unknown)
        return {};
    // Shift is how some symbols are typed, and no part of their name.
    const bool isSymbol = key > Qt::Key_Space && key <= Qt::Key_AsciiTilde && (key < Qt::Key_A || key > Qt::Key_Z);
    const int ignored =
        Qt::KeyboardModifiers(Qt::KeypadModifier | (isSymbol ? Qt::ShiftModifier : Qt::NoModifier)).toInt();
    return QKeySequence((key == Qt::Key_Enter ? Qt::Key_Return : key) | (modifiers & ~ignored)).toString();
}

}  // namespace tileproof::editor
