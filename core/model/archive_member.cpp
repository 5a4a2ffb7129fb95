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

Bytes writeArchive(const std::vector<std::pair<std::string, Bytes>>& members) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> file(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_source_keep(file.get());
    zip_t* zip = zip_open_from_source(file.get(), ZIP_TRUNCATE, nullptr);
    expect(zip != nullptr, "a zip can be made in memory");
    for (const auto& [name, content] : members) {
        const auto index = static_cast<zip_uint64_t>(
            zip_file_add(zip, name.c_str(), zip_source_buffer(zip, content.data(), content.size(), 0), 0));
        zip_set_file_compression(zip, index, ZIP_CM_STORE, 0);
        // Noon of 1 January 1980, the first day that a zip can state.
        zip_file_set_dostime(zip, index, 12 << 11, 1 << 5 | 1, 0);
    }
    zip_stat_t status;
    expect(zip_close(zip) == 0 && zip_source_stat(file.get(), &status) == 0 && zip_source_open(file.get()) == 0,
           "a zip can be made in memory");
    std::vector<std::uint8_t> bytes(status.size);
    expect(zip_source_read(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes), "a new zip can be read");
    zip_source_close(file.get());
    return Bytes(std::move(bytes));
}

} // namespace carina::model
