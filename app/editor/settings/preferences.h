#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QVariantMap>

namespace tileproof::editor {

/// What the program remembers between runs: options, layout, keys and recent files.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its preferences.")
    Q_PROPERTY(QVariantMap values READ values NOTIFY changed)
    Q_PROPERTY(QVariantMap keys READ keys NOTIFY keysChanged)

public:
    /// The editor and the player share the options, and each has its own group of keys.
    explicit Preferences(QString keyGroup);

    /// Every option, with its default if it was never set.
    [[nodiscard]] QVariantMap values() const { return values_; }
    QVariant operator[](const QString& name) const { return values_.value(name); }
    Q_INVOKABLE void set(const QString& name, const QVariant& value);
    /// Says so if the file was damaged, and has been set aside.
    [[nodiscard]] QString notice() const { return notice_; }
    void noteRecent(const QString& path);

    /// The keys of the commands that the user has rebound; an empty one has none.
    [[nodiscard]] QVariantMap keys() const;
    Q_INVOKABLE void bind(const QString& command, const QString& keys);
    Q_INVOKABLE void resetKeys();
    /// "Ctrl+Shift+P". Empty for a modifier alone.
    Q_INVOKABLE static QString nameOfKey(int key, int modifiers);

signals:
    void changed();
    void keysChanged();

private:
    QString keyGroup_;
    QString notice_;
    QVariantMap values_;
};

}  // namespace tileproof::editor
