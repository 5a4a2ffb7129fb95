#include "compile/front/rewrite/graph_rewrites.h"

namespace carina::compile::front {

void modernizeSelects(model::Subgraph& subgraph) {
    for (model::Operator& op : subgraph.operators) {
        if (op.code != model::OpCode::Select) {
            continue;
        }
        const model::Tensor& condition = *subgraph.input(op, 0);
        const model::Tensor& output = *subgraph.output(op);
        if (condition.rank() != 1 || output.rank() == 1 || condition.elementCount() == 1) {
            op.code = model::OpCode::SelectV2;
            op.options = model::Options::of(op.code);
            op.version = 1;
            op.codeSlot = {};
        }
    }
}

} // namespace carina::compile::front
