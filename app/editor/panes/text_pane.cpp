#include "app/editor/panes/text_pane.h"

#include <QScopedValueRollback>

#include "app/editor/text.h"
#include "core/text/level_text.h"

namespace tileproof::editor {

TextPane::TextPane(Document& document) : document_(document) {
    connect(&document, &Document::levelChanged, this, [this] {
        if (isTyping_) return;
        stroke_ = Document::newStroke();
        fault_.clear();
        emit faultChanged();
        emit outdated();
    });
}

QString TextPane::text() const {
    return toQt(writeLevelText(document_.level()));
}

void TextPane::type(const QString& text) {
    const QScopedValueRollback typing(isTyping_, true);
    auto level = readLevelText(text.toStdString());
    fault_.clear();
    if (level) {
        document_.edit(std::move(*level), tr("Type"), stroke_);
    } else {
        const auto& [where, message] = level.error();
        fault_ = tr("Line %1, column %2: %3").arg(where.line).arg(where.column).arg(toQt(message));
    }
    emit faultChanged();
}

}  // namespace tileproof::editor
