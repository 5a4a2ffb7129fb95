// Apart from archive.cpp, so that a program which never unpacks a member does not load libzip when it starts.

#include "model/archive.h"

#include "base/diagnostic.h"

#include <zip.h>

namespace carina::model {

Bytes readArchiveMember(const Bytes& archive, std::size_t index) {
    constexpr std::int64_t kLargestBytes = std::int64_t{256} << 20;
    const std::vector<ArchiveMember> members = listArchive(archive);
    const ArchiveMember& member = members.at(index);
    if (member.sizeBytes > kLargestBytes) {
        fail("too-large", phrase("{0} has {1}; the limit is {2}.", member.name,
                                 formatBytes(static_cast<std::int64_t>(member.sizeBytes)), formatBytes(kLargestBytes)));
    }
    zip_source_t* source = zip_source_buffer_create(archive.data(), archive.size(), 0, nullptr);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(zip_open_from_source(source, ZIP_RDONLY, nullptr),
                                                             zip_discard);
    if (!zip) {
        zip_source_free(source);
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip ? zip_fopen_index(zip.get(), index, 0) : nullptr,
                                                                  zip_fclose);
    // The checksum is compared only by a read that finds the end.
    std::vector<std::uint8_t> content(member.sizeBytes);
    std::uint8_t excess = 0;
    if (!file || zip_fread(file.get(), content.data(), content.size()) != std::ssize(content) ||
        zip_fread(file.get(), &excess, 1) != 0) {
        fail("damaged-archive", phrase("{0} cannot be unpacked: the model's zip archive is damaged.", member.name));
    }
    return Bytes(std::move(content));
}

} // namespace carina::model
