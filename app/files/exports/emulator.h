#pragma once

#include <QString>
#include <QStringList>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// VICE's x64sc, or else MAME; empty if neither is installed.
QString installedEmulator();

/// Puts a program, and whatever else the emulator needs to boot it, in a folder. Gives the arguments for
/// running the emulator there. One whose name has "mame" in it is taken for MAME, and any other for VICE.
Result<QStringList> prepareEmulator(const QString& emulator, const QString& folder, const QByteArray& prg,
                                    bool isNtsc = false);

}  // namespace tileproof::files
