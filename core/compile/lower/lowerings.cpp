#include "compile/lower/lowerings.h"
#include "compile/lower/movement.h"

namespace carina::compile::lowering {
namespace {

void lower(PassWriter& writer, const Copy& work) {
    copy(writer, work.output, work.input);
}

void lower(PassWriter& writer, const Fill& work) {
    fill(writer, work.output, work.value);
}

void lower(PassWriter& writer, const Pad& work) {
    pad(writer, work.output, work.input, work.before, work.value);
}

void lower(PassWriter& writer, const Gather& work) {
    gather(writer, work.output, work.input, work.axis, work.indices);
}

} // namespace

Array PassWriter::emit(const Primitive& primitive) {
    if (trace_ != nullptr) {
        *trace_ += fmt::format("{} for #{}\n", dump(primitive), sources_.front());
    }
    return std::visit(
        [this]<typename Kind>(const Kind& work) -> Array {
            if constexpr (std::is_same_v<Kind, Extremum>) {
                return lower(*this, work);
            } else if constexpr (std::is_same_v<Kind, FusedLookup>) {
                lower(*this, work);
                return {};
            } else {
                lower(*this, work);
                return work.output;
            }
        },
        primitive);
}

} // namespace carina::compile::lowering
