#include "app/editor/play/fingerprint.h"

#include <QCryptographicHash>

#include "app/files/formats/byte_escapes.h"
#include "core/game/identity.h"

namespace tileproof::editor {

QString fingerprintOf(const Level& level) {
    // Stored scores are known by the hash of the escaped text.
    const std::string text = files::escapeBytes(identityText(level));
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex();
}

}  // namespace tileproof::editor
