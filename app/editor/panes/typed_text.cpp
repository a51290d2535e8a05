#include "app/editor/panes/typed_text.h"

#include <QScopedValueRollback>

namespace tileproof::editor {

void TypedText::setDocument(Document* document) {
    if (document_ != nullptr) document_->disconnect(this);
    document_ = document;
    if (document == nullptr) return;
    connect(document, &Document::contentChanged, this, [this] {
        if (!isTyping_) finish();
        emit faultChanged();
    });
    emit outdated();
    emit faultChanged();
}

QString TypedText::text() const {
    if (document_ == nullptr) return {};
    const auto faulty = document_->faultyTexts().find(place_);
    return faulty == document_->faultyTexts().end() ? textAt(document_->level(), place_) : *faulty;
}

void TypedText::type(const QString& text) {
    const QScopedValueRollback typing(isTyping_, true);
    document_->setText(place_, text, stroke_);
}

void TypedText::finish() {
    stroke_ = Document::newStroke();
    emit outdated();
}

}  // namespace tileproof::editor
