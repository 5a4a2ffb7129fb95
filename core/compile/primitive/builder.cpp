#include "compile/primitive/builder.h"

namespace carina::compile {

Array Builder::temporaryLike(const Array& other, const Sizes& sizes) {
    return temporary(sizes, other.type).as(other.type, other.zeroPoint);
}

Array Builder::denseCopy(const Array& input) {
    return emit(Copy{temporaryLike(input), input});
}

Array Builder::withAdjacentChannels(const Array& input) {
    return input.hasAdjacentChannels() ? input : denseCopy(input);
}

Array Builder::withSizes(const Array& input, const Sizes& sizes) {
    std::optional<Array> view = input.reshaped(sizes);
    return view ? *view : *denseCopy(input).reshaped(sizes);
}

void Builder::requireLogic(const Text& what) const {
    if (!hasLogic()) {
        refuse(Rule::Family, what);
    }
}

} // namespace carina::compile
