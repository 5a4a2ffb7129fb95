#include "compile/lower/lowerings.h"
#include "compile/lower/window.h"

namespace carina::compile::lowering {

void lower(PassWriter& writer, const IndexedCopy& work) {
    constexpr int64_t kMostRowsAtOnce = 65535;
    constexpr int64_t kMostIndexedRows = 1 << 22;
    writer.requireLogic(phrase("transfers by computed indices"));
    if (const int64_t rows = (work.scatters ? work.output : work.input).size(0); rows > kMostIndexedRows) {
        refuse(Rule::AxisLength, rows, phrase("at most {0}", kMostIndexedRows));
    }
    const auto imageOf = [](const Array& matrix) { return matrix.repeated(0).repeated(0); };
    const Array input = hasReadableRows(writer, imageOf(work.input)) ? work.input : writer.denseCopy(work.input);
    const Array indices = work.indices.isDense() ? work.indices : writer.denseCopy(work.indices);
    expect(hasReadableRows(writer, imageOf(work.output)), "the rows of an indexed copy's output are plain");
    for (int64_t first = 0; first < indices.size(0); first += kMostRowsAtOnce) {
        const int64_t count = std::min(kMostRowsAtOnce, indices.size(0) - first);
        Pass pass = writer.prepare({.kind = work.scatters ? OpKind::Scatter : OpKind::Gather}, work.output, input);
        pass.arithmetic.ifm2 = {ElementType::Int32};
        pass.ifm = viewOfBatch(imageOf(work.scatters ? input.slice(0, first, count) : input), 0);
        pass.ifm2 = viewOfBatch(imageOf(indices.slice(0, first, count).repeated(-1)), 0);
        pass.ofm = viewOfBatch(imageOf(work.scatters ? work.output : work.output.slice(0, first, count)), 0);
        writer.add(std::move(pass));
    }
}

} // namespace carina::compile::lowering
