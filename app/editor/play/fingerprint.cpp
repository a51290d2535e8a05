#include "app/editor/play/fingerprint.h"

#include <QCryptographicHash>

#include "app/files/byte_escapes.h"
#include "core/game/game.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"
#include "core/text/settings.h"

namespace tileproof::editor {

QString fingerprintOf(const Level& level) {
    Level bare = level;
    bare.setComments({});
    for (const Property& property : level.properties()) bare.removeProperty(property.key);
    for (std::size_t index = 0; index < level.game().spec().settings.size(); ++index)
        setSetting(bare, index, settingOf(level, index));
    setInventory(bare, inventoryOf(level));
    // Stored scores are known by the hash of the escaped text.
    const std::string text = files::escapeBytes(writeLevelText(bare));
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256).toHex();
}

}  // namespace tileproof::editor
