#pragma once

#include "layout/overlay.h"
#include "model/operator_table.h"

namespace carina::layout {

struct Theme {
    Rgb background = 0;
    Rgb card = 0;
    Rgb border = 0;
    Rgb terminal = 0;
    Rgb ink = 0;
    Rgb mutedInk = 0;
    Rgb link = 0;
    Rgb wire = 0;
    Rgb accent = 0; // of the selection, and of nothing else
};

inline constexpr Theme kLightTheme{0xf6f7f9, 0xffffff, 0xb4bac3, 0xe4e7ec, 0x1d2228,
                                   0x5c6570, 0x0b5cad, 0x69727d, 0xd6197a};
inline constexpr Theme kDarkTheme{0x1b1d21, 0x2a2d33, 0x50565f, 0x383c44, 0xe8eaed,
                                  0xa3abb5, 0x7ab8f5, 0x8d959f, 0xff6bb3};

inline constexpr Rgb kGroupColour = 0xb9cbe3;

Rgb categoryColour(model::Category category);
// `share` of the way from one colour to the other.
Rgb mixed(Rgb from, Rgb to, double share);
// Black or white, whichever reads better.
Rgb inkOn(Rgb colour);

} // namespace carina::layout
