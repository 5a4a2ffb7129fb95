#include "trial/trial.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <cmath>

namespace carina::trial {
namespace {

// From dark blue through red to pale yellow, rising steadily in lightness.
void paint(uint8_t* pixel, double share) {
    constexpr std::array<std::array<int, 3>, 4> kStops{{{16, 12, 56}, {136, 34, 106}, {240, 112, 36}, {252, 250, 176}}};
    const double position = std::fmin(std::fmax(share, 0), 1) * (kStops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(position), kStops.size() - 2);
    for (size_t channel = 0; channel < 3; ++channel) {
        pixel[channel] = static_cast<uint8_t>(
            std::lerp(kStops[below][channel], kStops[below + 1][channel], position - static_cast<double>(below)));
    }
    pixel[3] = UINT8_MAX;
}

} // namespace

HeatMap heatMapOf(const model::Tensor& reals) {
    const std::vector<float> values = reals.data.elements<float>();
    // Anything but an image is one tile, whose rows are its last axis. A vector is folded into a square.
    const bool isImage = reals.rank() == 4 && int64_t{reals.shape[1]} * reals.shape[2] > 1;
    const bool isVector = reals.dimension(-1) == countOf(values);
    const int channels = isImage ? reals.shape[3] : 1;
    const int width = isImage    ? reals.shape[2]
                      : isVector ? static_cast<int>(std::ceil(std::sqrt(countOf(values))))
                                 : reals.dimension(-1);
    const int height = ceilDiv(countOf(values) / channels, width);
    const int across = std::clamp(static_cast<int>(std::ceil(std::sqrt(2.0 * channels * height / width))), 1, channels);
    const auto [lowest, highest] = std::ranges::minmax(values);
    HeatMap map{{across * (width + 1) - 1, ceilDiv(channels, across) * (height + 1) - 1}, {lowest, highest}};
    map.picture.pixels.resize(int64_t{map.picture.width} * map.picture.height * samples::Picture::kChannels);
    for (int index = 0; index < countOf(values); ++index) {
        const int channel = index % channels;
        const int64_t y = channel / across * (height + 1) + index / channels / width;
        const int64_t x = channel % across * (width + 1) + index / channels % width;
        paint(&map.picture.pixels[(y * map.picture.width + x) * samples::Picture::kChannels],
              (values[index] - lowest) / (highest - lowest));
    }
    return map;
}

} // namespace carina::trial
