#pragma once

#include <QByteArray>

#include "core/game/collector.h"
#include "core/game/level.h"
#include "core/text/diagnostic.h"

namespace tileproof::files {

/// An .slc file with an edit made to its nth level, from 0. Only the rows and attributes that the edit is about
/// change. Fails unless the result reads as that edit and nothing else.
Result<QByteArray> replaceInSlc(const QByteArray& bytes, std::size_t index, const Level& edited);

/// As Format::rearrange.
Result<QByteArray> rearrangeSlc(const QByteArray& bytes, LevelOrder order);

}  // namespace tileproof::files
