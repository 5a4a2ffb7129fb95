#pragma once

namespace carina {

// "1.0.0"
const char* version();

} // namespace carina
