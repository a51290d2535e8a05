#include "app/files/exports/emulator.h"

#include <QFileInfo>
#include <QStandardPaths>

#include "app/files/disk/disk.h"
#include "c64/mame.h"

namespace tileproof::files {

QString installedEmulator() {
    // Debian keeps games in a folder that is not on every PATH.
    for (const QString& found : {QStandardPaths::findExecutable("x64sc"), QStandardPaths::findExecutable("mame"),
                                 QStandardPaths::findExecutable("mame", {"/usr/games"})}) {
        if (!found.isEmpty()) return found;
    }
    return {};
}

Result<QStringList> prepareEmulator(const QString& emulator, const QString& folder, const QByteArray& prg,
                                    bool isNtsc) {
    std::map<std::string, std::string> contents{{"game.prg", prg.toStdString()}};
    QStringList arguments{isNtsc ? "-ntsc" : "-pal", "-autostartprgmode", "1", "-autostart", "game.prg"};
    if (QFileInfo(emulator).fileName().contains("mame", Qt::CaseInsensitive)) {
        contents["boot.lua"] = c64::bootScript();
        contents["roms/c64/" + std::string(c64::kPlaName)] = c64::plaFuses();
        for (const auto& [openRoms, mame] : c64::kRoms) {
            const auto rom = readFile(QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                             "open-roms/C64/" + QString::fromUtf8(openRoms)));
            if (!rom) return failure("MAME needs the free C64 ROMs: install the package open-roms");
            contents["roms/c64/" + std::string(mame)] = rom->toStdString();
        }
        // There is no ROM for a disk drive, so none is attached.
        arguments = {isNtsc ? "c64" : "c64p",
                     "-noreadconfig",
                     "-rompath",
                     "roms",
                     "-iec8",
                     "",
                     "-joy2",
                     "joy",
                     "-window",
                     "-nomaximize",
                     "-resolution",
                     "1024x768",
                     "-skip_gameinfo",
                     "-noplugins",
                     "-autoboot_script",
                     "boot.lua"};
    }
    if (const auto written = writeFolder(folder, contents, true); !written) return std::unexpected(written.error());
    return arguments;
}

}  // namespace tileproof::files
