#include "compile/lower/plain_strides.h"
#include "compile/ir/geometry.h"

#include <algorithm>

namespace carina::compile::lowering {
namespace {

struct Direction {
    int npu::Shape3::* size;
    int64_t View::* stride;
    int npu::Kernel::* taps;
    int npu::Kernel::* step;
};
constexpr std::array<Direction, 2> kDirections{
    {{&npu::Shape3::height, &View::strideY, &npu::Kernel::height, &npu::Kernel::strideY},
     {&npu::Shape3::width, &View::strideX, &npu::Kernel::width, &npu::Kernel::strideX}}};

// Adding zero copies too.
Pass asElementwise(Pass pass) {
    npu::Arithmetic& arithmetic = pass.arithmetic;
    arithmetic.kind = OpKind::Add;
    arithmetic.ifm2 = {arithmetic.ifm.type, 0};
    arithmetic.second.scalar = 0;
    arithmetic.ofmScale = arithmetic.ofmScale.value_or(Scale{});
    return pass;
}

// The pass for one row or column of the output, where it has no window along that direction.
Pass lineOf(Pass pass, const Direction& direction, int line) {
    for (const Role role : rolesOf(pass)) {
        View& view = viewOf(pass, role);
        const int position = role == Role::Ifm ? line * pass.arithmetic.kernel.*direction.step : line;
        view.offset += view.shape.*direction.size > 1 ? position * view.*direction.stride : 0;
        view.shape.*direction.size = 1;
        view.*direction.stride = 0;
    }
    pass.arithmetic.kernel.*direction.step = 1;
    return pass;
}

// The pass from its other end, where it has no window along that direction.
Pass turned(Pass pass, const Direction& direction) {
    for (const Role role : rolesOf(pass)) {
        View& view = viewOf(pass, role);
        view.offset += (view.shape.*direction.size - 1) * view.*direction.stride;
        view.*direction.stride *= -1;
    }
    return pass;
}

bool goesBack(const View& view, const Direction& direction) {
    return view.shape.*direction.size > 1 && view.*direction.stride < 0;
}

// A copy that reverses one axis reads forwards, and leaves the rest to the way it writes.
std::optional<Pass> reversingOnWrite(Pass pass) {
    if (!isPointwise(pass) || npu::isElementwise(pass.arithmetic.kind)) {
        return std::nullopt;
    }
    int reversals = 0;
    for (const Direction& direction : kDirections) {
        pass = goesBack(pass.ifm, direction) ? turned(pass, direction) : pass;
        reversals += goesBack(pass.ofm, direction) ? 1 : 0;
        if (pass.ifm.shape.*direction.size > 1 && pass.ifm.*direction.stride == 0) {
            return std::nullopt;
        }
    }
    pass.reordersOutput = true;
    return reversals == 1 ? std::optional(pass) : std::nullopt;
}

} // namespace

bool addWithPlainStrides(PassWriter& writer, const Pass& pass) {
    if (pass.reordersOutput) {
        return false;
    }
    if (const std::optional<Pass> reversing =
            writer.abilities().reordersOutput ? reversingOnWrite(pass) : std::nullopt) {
        writer.add(*reversing);
        return true;
    }
    for (const Direction& direction : kDirections) {
        const auto strideOf = [&](Role role) {
            const View& view = viewOf(pass, role);
            return view.shape.*direction.size > 1 ? view.*direction.stride : 1;
        };
        const bool isBackwards = std::ranges::any_of(rolesOf(pass), [&](Role role) { return strideOf(role) < 0; });
        const bool repeats = strideOf(Role::Ifm) == 0 && !npu::isElementwise(pass.arithmetic.kind);
        if (repeats && isPointwise(pass)) {
            writer.add(asElementwise(pass));
            return true;
        }
        if ((isBackwards || repeats) && pass.arithmetic.kernel.*direction.taps == 1 &&
            pass.arithmetic.kind != OpKind::Resize) {
            for (int line = 0; line < pass.ofm.shape.*direction.size; ++line) {
                writer.add(lineOf(pass, direction, line));
            }
            return true;
        }
    }
    return false;
}

} // namespace carina::compile::lowering
