#include "app/editor/panes/c64_choices.h"

#include <QDir>

#include "app/editor/dialogs/paths.h"
#include "app/editor/exports/export_options.h"
#include "app/editor/sound/speaker.h"
#include "app/files/disk/disk.h"
#include "app/files/exports/c64_export.h"
#include "app/files/exports/c64_options.h"
#include "c64/sound/tune.h"

namespace tileproof::editor {
namespace {

constexpr int kSecondsHeard = 45;

QVariantMap mapOf(const files::C64Keys& keys) {
    QVariantMap map;
    for (const auto& [name, value] : keys) map[name] = value;
    return map;
}

}  // namespace

C64Choices::C64Choices(Document& document, OpenPack& pack, PackEditor& packEditor, Messages& messages)
    : document_(document), pack_(pack), packEditor_(packEditor), messages_(messages) {
    connect(&pack, &OpenPack::changed, this, &C64Choices::changed);
    connect(&pack, &OpenPack::opened, this, &C64Choices::stop);
    ending_.setSingleShot(true);
    connect(&ending_, &QTimer::timeout, this, &C64Choices::stop);
}

std::optional<files::PackOutline::Section> C64Choices::sectionInView() const {
    const auto outline = pack_.outlineInView();
    const Member member = pack_.memberAt(pack_.levelNumber() - 1);
    if (!outline || !member || outline->sections.size() < 2) return std::nullopt;
    return outline->sections.at(pack_.draft().sectionOf(member));
}

QVariantMap C64Choices::ofPack() const {
    return mapOf(pack_.outlineInView().value_or(files::PackOutline()).c64);
}

QVariantMap C64Choices::ofSection() const {
    return mapOf(sectionInView().value_or(files::PackOutline::Section()).c64);
}

QString C64Choices::section() const {
    return sectionInView().value_or(files::PackOutline::Section()).name;
}

QString C64Choices::folder() const {
    return isAvailable() ? QFileInfo(fullPathOf(pack_.file().path)).path() : QString();
}

void C64Choices::choose(const QString& key, const QString& value, bool isOfSection) {
    const files::C64Key* const known = files::findC64Key(key);
    if (known == nullptr || !isAvailable()) return;
    stop();
    const bool isPath = known->kind == files::C64Key::Kind::File && !value.isEmpty();
    packEditor_.setC64Key(key, isPath ? QDir(folder()).relativeFilePath(fullPathOf(value)) : value, isOfSection);
}

void C64Choices::startTiles(bool isOfSection) {
    if (!isAvailable()) return;
    const QString base = QDir(folder()).filePath(isOfSection ? fileNameFor(section()) + "-tiles" : "tiles");
    QString path = base + ".png";
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = base + QString("-%1.png").arg(number);
    const auto picture = files::writeTileTemplate(document_.level().game());
    const auto written =
        picture ? files::writeFile(path, QByteArray::fromStdString(*picture)) : std::unexpected(picture.error());
    if (!written) {
        emit messages_.failed(tr("The tiles were not written"), toQt(files::describe(path, written.error())));
        return;
    }
    choose("tiles", path, isOfSection);
    emit messages_.noticed(
        tr("Paint over %1. The preview follows as you save it.").arg(QFileInfo(path).fileName()));
}

void C64Choices::listen(bool isOfSection) {
    if (isPlaying_) return stop();
    const files::WriteOptions options = levelOptionsOf(pack_);
    const auto keys = options.c64.sections.find(section());
    const QString path =
        files::valueOf(isOfSection && keys != options.c64.sections.end() ? keys->second : options.c64.keys, "tune");
    isPlaying_ = true;
    emit playingChanged();
    worker_.start([this, path, level = document_.level()](const Worker::Line& line) {
        const auto tune = files::readTuneAt(path, level.game());
        const auto samples = tune ? c64::samplesOf(*tune, kSecondsHeard, kSampleRate) : std::vector<std::int16_t>();
        const QByteArray bytes(reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2);
        line.post([this, bytes, fault = tune ? QString() : toQt(tune.error().message)] {
            const QString obstacle = fault.isEmpty() ? whySilent() : fault;
            if (obstacle.isEmpty()) return play(bytes);
            stop();
            emit messages_.failed(tr("The tune cannot be played"), obstacle);
        });
    });
}

void C64Choices::play(const QByteArray& samples) {
    samples_.setData(samples);
    samples_.open(QIODevice::ReadOnly);
    sink_ = playAloud(samples_, 1);
    ending_.start(1000 * kSecondsHeard);
}

void C64Choices::stop() {
    worker_.cancel();
    ending_.stop();
    sink_.reset();
    samples_.close();
    isPlaying_ = false;
    emit playingChanged();
}

}  // namespace tileproof::editor
