#pragma once

// What a stripe of a pass's output reads. Padding, dependencies, rolling buffers and lifetimes all follow from this.

#include "compile/ir/lowered.h"

#include <array>
#include <span>

namespace carina::compile {

// Half-open: rows of a view, or channels.
struct Range {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int count() const { return end - begin; }
    auto operator<=>(const Range&) const = default;
};

// Half-open: bytes of a buffer.
struct ByteSpan {
    int64_t begin = 0;
    int64_t end = 0;

    [[nodiscard]] int64_t size() const { return end - begin; }
};

enum class Role : uint8_t { Ifm, Ifm2, Ofm };

// The views that a pass has, its output last.
inline std::span<const Role> rolesOf(const Pass& pass) {
    static constexpr std::array kRoles{Role::Ifm2, Role::Ifm, Role::Ofm};
    return std::span(kRoles).subspan(pass.arithmetic.readsIfm2() ? 0 : 1);
}

// The member for a role, of anything that has an `ifm`, an `ifm2` and an `ofm`.
template <typename Owner>
auto& viewOf(Owner& owner, Role role) {
    if (role == Role::Ofm) {
        return owner.ofm;
    }
    return role == Role::Ifm ? owner.ifm : owner.ifm2;
}

inline int elementBytes(const Pass& pass, Role role) {
    return bytesOf(viewOf(pass.arithmetic, role).type);
}

inline Range allRows(const Pass& pass) {
    return {0, pass.ofm.shape.height};
}

// The rows of a view that output rows touch, as if the view went on above and below.
Range windowRows(const Pass& pass, Role role, Range outputRows);
// The same, without rows that are only padding.
Range touchedRows(const Pass& pass, Role role, Range outputRows);
// From the lowest to the highest byte of those rows, in the dense buffer.
ByteSpan touchedBytes(const Pass& pass, Role role, Range outputRows);
npu::Padding paddingOf(const Pass& pass, Range outputRows);
// From the lowest to the highest byte of some rows of a view.
ByteSpan spanOf(const View& view, int elementBytes, Range rows);

// Restates an output that has the strides of the pass's view as one that is stored forwards, in another order.
void orderOutput(const Pass& pass, npu::Operation& operation);

// Whether each output element follows from the input element at its own position.
bool isPointwise(const Pass& pass);
// Whether it only moves stored values.
bool isCopy(const Pass& pass);

// The command for a pass that `isTransfer`, given its operation.
npu::Dma transferOf(const Pass& pass, const npu::Operation& operation);

// The operation for all of a pass, with no addresses, block or parameters.
npu::Operation wholeOperation(const Pass& pass);

bool canStripe(const Pass& pass);
// Whether a stripe may begin at this output row: an upscaled input cannot be entered in the middle of a stored row.
bool canCutAt(const Pass& pass, int row);

// False only when two views of one buffer certainly share no byte.
bool mayOverlap(const Pass& a, Role aRole, const Pass& b, Role bRole);

} // namespace carina::compile
