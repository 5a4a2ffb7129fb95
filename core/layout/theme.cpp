#include "layout/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace carina::layout {
namespace {

double channel(Rgb colour, int shift) {
    return (colour >> shift) & 0xff;
}

} // namespace

Rgb categoryColour(model::Category category) {
    using model::Category;
    switch (category) {
    case Category::Layer: return 0x30599c;
    case Category::Pool: return 0x2b7551;
    case Category::Activation: return 0xa6452f;
    case Category::Normalization: return 0x1f7482;
    case Category::Elementwise: return 0x4b535f;
    case Category::Shape: return 0x80694d;
    case Category::Transform: return 0x6c55a0;
    case Category::Quantization: return 0xd9b04a;
    case Category::Control: return 0x963f78;
    case Category::Custom: return 0x63712a;
    case Category::Other: break;
    }
    return 0xaab0b9;
}

Rgb mixed(Rgb from, Rgb to, double share) {
    Rgb result = 0;
    for (const int shift : {0, 8, 16}) {
        result |= static_cast<Rgb>(std::lround(std::lerp(channel(from, shift), channel(to, shift), share))) << shift;
    }
    return result;
}

Rgb inkOn(Rgb colour) {
    const auto linear = [&](int shift) { return std::pow(channel(colour, shift) / 255, 2.2); };
    const double luminance = 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
    return luminance > 0.21 ? 0x14171b : 0xffffff;
}

Rgb heatColour(double fraction) {
    constexpr std::array<Rgb, 5> kStops{0xfbf0c2, 0xf8c96b, 0xee8a3c, 0xcc4227, 0x8a1226};
    const double place = (fraction > 0 ? std::min(fraction, 1.0) : 0) * (kStops.size() - 1);
    const size_t stop = std::min(static_cast<size_t>(place), kStops.size() - 2);
    return mixed(kStops[stop], kStops[stop + 1], place - static_cast<double>(stop));
}

} // namespace carina::layout
