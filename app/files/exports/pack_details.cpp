#include "app/files/exports/pack_details.h"

#include <fmt/format.h>

#include <QDir>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

/// In any letter case. Empty if there is none.
QString fileBeside(const QString& pack, const QString& name) {
    if (pack.isEmpty()) return {};
    const QFileInfoList found = QFileInfo(pack).dir().entryInfoList({name}, QDir::Files);
    return found.isEmpty() ? QString() : found.front().filePath();
}

bool namesFile(const C64Keys::value_type& entry) {
    const C64Key* const key = findC64Key(entry.first);
    return key != nullptr && key->kind == C64Key::Kind::File && !entry.second.isEmpty();
}

C64Keys withPathsFrom(const QString& pack, C64Keys keys) {
    for (auto& entry : keys) {
        // A pack written on Windows opens anywhere.
        if (namesFile(entry)) entry.second = QFileInfo(pack).dir().filePath(entry.second.replace('\\', '/'));
    }
    return keys;
}

/// Choices for map data are settings, which nothing loses.
QStringList lostKeysOf(const PackOutline& outline, Keeps keeps) {
    QStringList lost;
    for (const auto& [name, value] : outline.c64) {
        const C64Key* const key = findC64Key(name);
        if (key == nullptr || (key->isForGame && keeps != Keeps::Game)) lost << name;
    }
    for (const PackOutline::Section& section : outline.sections) {
        for (const auto& [name, value] : section.c64) {
            if (keeps != Keeps::Game || (name != "tiles" && name != "tune")) lost << name;
        }
    }
    lost.removeDuplicates();
    return lost;
}

}  // namespace

C64Options c64OptionsOf(const QString& path, const PackOutline& outline) {
    C64Options options{outline.author, outline.about, withPathsFrom(path, outline.c64)};
    if (const QString file = fileBeside(path, "About.txt"); options.about.isEmpty() && !file.isEmpty())
        options.about = QString::fromStdString(decodeText(readFile(file).value_or("")));
    for (const PackOutline::Section& section : outline.sections)
        options.sections.try_emplace(section.name, withPathsFrom(path, section.c64));
    return options;
}

QStringList filesOf(const C64Options& options) {
    QStringList files;
    const auto add = [&](const C64Keys& keys) {
        for (const auto& entry : keys) {
            if (namesFile(entry)) files << entry.second;
        }
    };
    add(options.keys);
    for (const auto& [name, keys] : options.sections) add(keys);
    return files;
}

Losses lossesOfPack(const QString& path, const PackOutline& outline, Keeps keeps) {
    Losses losses;
    const auto lose = [&](bool isLost, std::string_view what) {
        if (isLost) losses.push_back(fmt::format("the pack's {} not kept", what));
    };
    if (keeps == Keeps::Levels) {
        lose(!outline.title.isEmpty(), "title is");
        lose(!outline.author.isEmpty(), "author is");
        lose(!c64OptionsOf(path, outline).about.isEmpty(), "About text is");
        lose(outline.sections.size() > 1, "sections are");
    }
    if (!fileBeside(path, "Intro.png").isEmpty() && (keeps == Keeps::Levels || !outline.c64.contains("picture"))) {
        lose(true, "Intro.png is");
        if (keeps == Keeps::Game) losses.back() += "; name a C64 picture with 'picture'";
    }
    for (const QString& name : lostKeysOf(outline, keeps))
        lose(true, "C64 key " + quote(name.toStdString()) + " is");
    for (const QString& name : otherMembersOfPack(path)) lose(true, "member " + quote(name.toStdString()) + " is");
    return losses;
}

}  // namespace tileproof::files
