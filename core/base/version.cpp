#include "base/version.h"

namespace carina {

const char* version() {
    return CARINA_VERSION;
}

} // namespace carina
