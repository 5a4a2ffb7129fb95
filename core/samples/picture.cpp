#include "samples/picture.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/spelling.h"

#include <libexif/exif-data.h>
#include <png.h>
#include <stb_image_resize.h>
#include <turbojpeg.h>

#include <algorithm>

namespace carina::samples {
namespace {

constexpr int64_t kLargestFileBytes = int64_t{256} << 20;
constexpr int64_t kMostPixels = 120'000'000;

[[noreturn]] void failToDecode(const std::filesystem::path& path, const Text& cause) {
    fail("bad-data", phrase("The picture {0} cannot be read: {1}.", path.string(), cause),
         phrase("Remove it, or save it again as a JPEG or PNG."));
}

Picture blank(const std::filesystem::path& path, int64_t width, int64_t height) {
    if (width * height > kMostPixels || width * height == 0) {
        failToDecode(path, phrase("it has {0} by {1} pixels, and the limit is 120 million in all", width, height));
    }
    return {static_cast<int>(width), static_cast<int>(height),
            std::vector<uint8_t>(width * height * Picture::kChannels)};
}

Picture decodePng(const std::filesystem::path& path, std::span<const uint8_t> file) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> closer(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, file.data(), file.size()) == 0) {
        failToDecode(path, image.message);
    }
    Picture picture = blank(path, image.width, image.height);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0) {
        failToDecode(path, image.message);
    }
    return picture;
}

// EXIF numbers the eight ways from 1: unturned, mirrored, half a turn, flipped, and those four transposed.
Picture upright(Picture picture, std::span<const uint8_t> file) {
    const std::unique_ptr<ExifData, decltype(&exif_data_unref)> exif(exif_data_new_from_data(file.data(), file.size()),
                                                                     exif_data_unref);
    const ExifEntry* entry = exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    const int way =
        entry != nullptr && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(exif.get())) : 1;
    if (way < 2 || way > 8) {
        return picture;
    }
    const bool transposes = way > 4;
    const bool mirrors = (way - 1) % 4 == 1 || (way - 1) % 4 == 2;
    const bool flips = (way - 1) % 4 >= 2;
    Picture turned{transposes ? picture.height : picture.width, transposes ? picture.width : picture.height};
    turned.pixels.reserve(picture.pixels.size());
    for (int64_t y = 0; y < turned.height; ++y) {
        for (int64_t x = 0; x < turned.width; ++x) {
            const int64_t across = mirrors ? turned.width - 1 - x : x;
            const int64_t down = flips ? turned.height - 1 - y : y;
            const auto pixel =
                picture.pixels.begin() +
                Picture::kChannels * (transposes ? across * picture.width + down : down * picture.width + across);
            turned.pixels.insert(turned.pixels.end(), pixel, pixel + Picture::kChannels);
        }
    }
    return turned;
}

Picture decodeJpeg(const std::filesystem::path& path, std::span<const uint8_t> file) {
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), tjDestroy);
    // Cameras leave stray bytes between the parts of a file. Every other warning means that pixels are missing.
    const auto require = [&](int status) {
        const std::string cause = status != 0 ? tjGetErrorStr2(decoder.get()) : "";
        if (status != 0 &&
            (tjGetErrorCode(decoder.get()) != TJERR_WARNING || cause.find("extraneous") == std::string::npos)) {
            failToDecode(path, cause);
        }
    };
    int width = 0;
    int height = 0;
    int unused = 0;
    require(tjDecompressHeader3(decoder.get(), file.data(), file.size(), &width, &height, &unused, &unused));
    Picture picture = blank(path, width, height);
    require(tjDecompress2(decoder.get(), file.data(), file.size(), picture.pixels.data(), width, 0, height, TJPF_RGBA,
                          TJFLAG_ACCURATEDCT | TJFLAG_LIMITSCANS));
    return upright(std::move(picture), file);
}

} // namespace

bool isPicturePath(const std::filesystem::path& path) {
    const std::string extension = lowerCase(path.extension().string());
    return (extension == ".jpg" || extension == ".jpeg" || extension == ".png") &&
           !path.filename().string().starts_with('.');
}

Picture readPicture(const std::filesystem::path& path) {
    const std::vector<uint8_t> file = readFile(path, kLargestFileBytes);
    if (file.empty()) {
        failToDecode(path, phrase("the file is empty"));
    }
    return textOf(file).starts_with("\x89PNG") ? decodePng(path, file) : decodeJpeg(path, file);
}

Picture resized(Picture picture, int width, int height) {
    if (picture.width == width && picture.height == height) {
        return picture;
    }
    Picture result{width, height, std::vector<uint8_t>(int64_t{width} * height * Picture::kChannels)};
    expect(stbir_resize_uint8_generic(picture.pixels.data(), picture.width, picture.height, 0, result.pixels.data(),
                                      width, height, 0, Picture::kChannels, STBIR_ALPHA_CHANNEL_NONE, 0,
                                      STBIR_EDGE_CLAMP, STBIR_FILTER_TRIANGLE, STBIR_COLORSPACE_LINEAR, nullptr) != 0,
           "there is memory to resize a picture");
    return result;
}

Bytes encodePng(const Picture& picture) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<uint32_t>(picture.width),
                    .height = static_cast<uint32_t>(picture.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<uint8_t> file(size);
    expect(png_image_write_to_memory(&image, file.data(), &size, 0, picture.pixels.data(), 0, nullptr) != 0,
           "a picture can be encoded");
    file.resize(size);
    return Bytes(std::move(file));
}

} // namespace carina::samples
