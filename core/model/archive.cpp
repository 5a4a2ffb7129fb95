// A zip ends with a record that locates its directory, whose entries locate the members. Those offsets count from the
// start of the whole file, so an archive that moves with a rewritten model needs them shifted, which no zip library
// does without packing the members anew.

#include "model/archive.h"

#include <algorithm>
#include <optional>

namespace carina::model {
namespace {

constexpr std::size_t kEndRecordBytes = 22;
constexpr std::size_t kEntryBytes = 46;
constexpr std::size_t kDirectoryOffsetField = 16; // In the end record.
constexpr std::size_t kMemberOffsetField = 42;    // In an entry.

template <typename T>
std::size_t fieldAt(const Bytes& bytes, std::size_t position) {
    return bytes.slice(position, sizeof(T)).element<T>(0);
}

struct Directory {
    std::size_t start = 0;
    std::size_t endRecord = 0;
    std::vector<std::size_t> entries;
};

std::optional<std::size_t> findEndRecord(const Bytes& file) {
    const std::size_t earliest = file.size() - std::min(file.size(), kEndRecordBytes + UINT16_MAX);
    constexpr std::string_view kSignature = "PK\x05\x06";
    for (std::size_t at = file.text().find(kSignature, earliest);
         at != std::string_view::npos && at + kEndRecordBytes <= file.size();
         at = file.text().find(kSignature, at + 1)) {
        if (at + kEndRecordBytes + fieldAt<std::uint16_t>(file, at + 20) == file.size()) {
            return at;
        }
    }
    return std::nullopt;
}

std::optional<Directory> findDirectory(const Bytes& file) {
    const std::optional<std::size_t> end = findEndRecord(file);
    if (!end || fieldAt<std::uint32_t>(file, *end + 12) > *end) {
        return std::nullopt;
    }
    Directory directory{*end - fieldAt<std::uint32_t>(file, *end + 12), *end, {}};
    for (std::size_t at = directory.start; at != *end;) {
        if (at + kEntryBytes > *end || file.text().substr(at, 4) != "PK\x01\x02") {
            return std::nullopt;
        }
        directory.entries.push_back(at);
        at += kEntryBytes + fieldAt<std::uint16_t>(file, at + 28) + fieldAt<std::uint16_t>(file, at + 30) +
              fieldAt<std::uint16_t>(file, at + 32);
    }
    return directory;
}

// A copy of `file` from `start` on, with `shift` added to every offset.
Bytes shifted(const Bytes& file, const Directory& directory, std::size_t start, std::int64_t shift) {
    std::vector<std::uint8_t> copy(file.begin() + start, file.end());
    const auto move = [&](std::size_t field) {
        const auto offset =
            static_cast<std::uint32_t>(static_cast<std::int64_t>(fieldAt<std::uint32_t>(file, field)) + shift);
        std::memcpy(&copy[field - start], &offset, sizeof offset);
    };
    move(directory.endRecord + kDirectoryOffsetField);
    for (const std::size_t entry : directory.entries) {
        move(entry + kMemberOffsetField);
    }
    return Bytes(std::move(copy));
}

} // namespace

std::vector<ArchiveMember> listArchive(const Bytes& archive) {
    std::vector<ArchiveMember> members;
    const Directory directory = findDirectory(archive).value_or(Directory());
    for (const std::size_t entry : directory.entries) {
        const auto name = archive.text().substr(entry + kEntryBytes, fieldAt<std::uint16_t>(archive, entry + 28));
        members.push_back({std::string(name), fieldAt<std::uint32_t>(archive, entry + 24)});
    }
    return members;
}

Bytes detachArchive(const Bytes& file) {
    const std::optional<Directory> directory = findDirectory(file);
    if (!directory) {
        return {};
    }
    // An archive that was simply concatenated counts from its own start, so go by distances, not by positions.
    const std::size_t directoryOffset = fieldAt<std::uint32_t>(file, directory->endRecord + kDirectoryOffsetField);
    std::size_t firstOffset = directoryOffset;
    for (const std::size_t entry : directory->entries) {
        firstOffset = std::min(firstOffset, fieldAt<std::uint32_t>(file, entry + kMemberOffsetField));
    }
    const std::size_t memberBytes = directoryOffset - firstOffset;
    if (memberBytes > directory->start) {
        return {};
    }
    return shifted(file, *directory, directory->start - memberBytes, -static_cast<std::int64_t>(firstOffset));
}

Bytes archiveAt(const Bytes& archive, std::uint64_t position) {
    const std::optional<Directory> directory = findDirectory(archive);
    // Past 4 GiB the offsets do not fit; readers accept those of a concatenated archive too.
    const bool movable = directory && position + archive.size() <= UINT32_MAX;
    return movable ? shifted(archive, *directory, 0, static_cast<std::int64_t>(position)) : archive;
}

} // namespace carina::model
