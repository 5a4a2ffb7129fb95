#pragma once

#include "base/bytes.h"

#include <filesystem>

namespace carina::samples {

struct Picture {
    static constexpr int kChannels = 4;

    int width = 0;
    int height = 0;
    std::vector<uint8_t> pixels; // red, green, blue and alpha, row by row
};

// By its extension, in any letter case. Hidden files, such as those that macOS adds, are none.
bool isPicturePath(const std::filesystem::path& path);

// A JPEG or PNG, upright. Fails with "bad-data", naming the file and the cause.
Picture readPicture(const std::filesystem::path& path);

// Stretched, with a filter that does not alias.
Picture resized(Picture picture, int width, int height);

Bytes encodePng(const Picture& picture);

} // namespace carina::samples
