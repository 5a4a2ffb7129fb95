#pragma once

// Zips: those of NumPy, and the one that TFLite's metadata tools append to a model, with labels and vocabularies.

#include "base/bytes.h"

#include <string>
#include <vector>

namespace carina::model {

struct ArchiveMember {
    std::string name;
    std::uint64_t sizeBytes = 0;
};

// Empty for an empty or damaged archive.
std::vector<ArchiveMember> listArchive(const Bytes& archive);
// Fails when the member is damaged or over 256 MiB.
Bytes readArchiveMember(const Bytes& archive, std::size_t index);

// Uncompressed, and the same bytes on every day.
Bytes writeArchive(const std::vector<std::pair<std::string, Bytes>>& members);

// The zip at the end of `file`, with its offsets made to count from its own start. Empty when there is none.
Bytes detachArchive(const Bytes& file);
// The inverse: `archive` with its offsets counted from the start of a file in which it begins at `position`.
Bytes archiveAt(const Bytes& archive, std::uint64_t position);

} // namespace carina::model
