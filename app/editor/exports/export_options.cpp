#include "app/editor/exports/export_options.h"

#include "app/files/exports/pack_details.h"

namespace tileproof::editor {

files::WriteOptions exportOptionsOf(const OpenPack& pack) {
    files::WriteOptions options{.title = pack.titleForExport()};
    if (const auto outline = pack.outlineInView()) options.c64 = files::c64OptionsOf(pack.file().path, *outline);
    return options;
}

files::WriteOptions levelOptionsOf(const OpenPack& pack) {
    files::WriteOptions options = exportOptionsOf(pack);
    if (pack.outlineInView()) {
        options.isTitleChosen = true;
        options.captions = {{.section = pack.entries()[pack.levelNumber() - 1].section.toStdString()}};
    }
    return options;
}

}  // namespace tileproof::editor
