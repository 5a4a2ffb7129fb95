#pragma once

#include "base/job.h"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace carina {

// The whole file. Fails with "cannot-read", or with "too-large" before reading more than `limitBytes`.
std::vector<uint8_t> readFile(const std::filesystem::path& path, int64_t limitBytes);

struct FileToWrite {
    std::filesystem::path path;
    std::span<const uint8_t> bytes;
};

// Writes every file beside its place, then renames them all, so that a full disk, a cancel or a kill leaves the earlier
// files whole. Makes missing folders, writes through links, and keeps an earlier file's permissions. Fails with
// "cannot-write", or as checkOutputPaths does.
void writeFiles(std::span<const FileToWrite> files, const Job& job = {});
void writeFile(const std::filesystem::path& path, std::span<const uint8_t> bytes);

inline std::span<const uint8_t> bytesOf(std::string_view text) {
    return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}
inline std::string_view textOf(std::span<const uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace carina
