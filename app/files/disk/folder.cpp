#include "app/files/disk/folder.h"

#include <QCollator>
#include <QDir>
#include <algorithm>
#include <deque>
#include <filesystem>
#include <set>

#include "app/files/formats/formats.h"

namespace tileproof::files {
namespace {

// Qt's own iterators drop, without a word, what they cannot name or open.
namespace fs = std::filesystem;

fs::path systemPath(const QString& path) {
    const std::string bytes = path.toStdString();
    return std::u8string(bytes.begin(), bytes.end());
}

QByteArray bytesOf(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {reinterpret_cast<const char*>(text.data()), std::ssize(text)};
}

class Lister {
public:
    FolderListing list(const fs::path& top) {
        enter(top);
        // Links come last, so that a folder with a name of its own goes by that name.
        for (; !links_.empty(); links_.pop_front()) follow(fs::path(links_.front()));
        QCollator byName{QLocale(QLocale::English)};
        byName.setNumericMode(true);
        std::ranges::sort(listing_.items, byName, &FolderListing::Item::path);
        return std::move(listing_);
    }

private:
    void add(const fs::path& path, std::string fault = {}) {
        listing_.items.push_back({QString::fromUtf8(bytesOf(path)), std::move(fault)});
    }
    void leaveOut(const fs::path& path, const char* reason) {
        listing_.warnings << QString::fromUtf8(bytesOf(path) + ": warning: left out, as " + reason);
    }

    void follow(const fs::path& link) {
        std::error_code error;
        const fs::path target = fs::canonical(link, error);
        const fs::path home = fs::canonical(link.parent_path(), error);
        if (std::ranges::mismatch(target, home).in1 == target.end())
            return leaveOut(link, "it links to a folder that it is in");
        enter(link);
    }

    void enter(const fs::path& folder) {
        std::error_code error;
        if (const fs::path real = fs::canonical(folder, error); !error && !entered_.insert(real).second)
            return leaveOut(folder, "this folder is read under another name");
        std::set<fs::directory_entry> entries;
        for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
             next.increment(error))
            entries.insert(*next);
        if (error) add(folder, "cannot read the folder: " + error.message());
        for (const fs::directory_entry& entry : entries) visit(entry);
    }

    void visit(const fs::directory_entry& entry) {
        std::error_code error;
        const QByteArray name = bytesOf(entry.path().filename());
        const bool isLink = entry.is_symlink(error);
        const bool isFolder = entry.is_directory(error);
        if (!isFolder && !mayHoldLevels(QString::fromUtf8(name))) {
            if (!entry.exists(error)) leaveOut(entry, isLink ? "it is a broken link" : "it cannot be reached");
        } else if (name.startsWith('.')) {
            if (name != ".git" && name != ".hg" && name != ".svn") leaveOut(entry, "it is hidden");
        } else if (!name.isValidUtf8()) {
            add(entry, kNameIsNotUtf8);
        } else if (isFolder && isLink) {
            links_.push_back(entry);
        } else if (isFolder) {
            enter(entry);
        } else {
            add(entry, entry.is_other(error) ? "it is a pipe or a device, not a file" : "");
        }
    }

    FolderListing listing_;
    std::set<fs::path> entered_;
    std::deque<fs::path> links_;
};

}  // namespace

FolderListing listFolder(const QString& folder) {
    return Lister().list(systemPath(folder));
}

std::string whyMissing(const QString& path) {
    std::error_code error;
    if (fs::is_symlink(systemPath(path), error)) return "it is a broken link";
    if (error == std::errc::permission_denied) return "cannot read the file: " + error.message();
    return "there is no such file or folder";
}

}  // namespace tileproof::files
