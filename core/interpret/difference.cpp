#include "interpret/difference.h"

#include "model/operator_table.h"
#include "model/values.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace carina::interpret {

void Difference::add(int64_t element, double expected, double actual) {
    ++compared;
    if (expected == actual || (std::isnan(expected) && std::isnan(actual))) {
        return;
    }
    if (differing++ == 0) {
        firstElement = element;
        firstExpected = expected;
        firstActual = actual;
    }
    largest = std::fmax(largest, std::abs(expected - actual));
}

Text Difference::describe(const model::Shape& shape) const {
    std::vector<int64_t> position(shape.size());
    int64_t rest = firstElement;
    for (size_t axis = shape.size(); axis-- > 0; rest /= std::max(shape[axis], 1)) {
        position[axis] = rest % std::max(shape[axis], 1);
    }
    const auto number = [](double value) { return Text::numeral(fmt::format("{:.10g}", value)); };
    return phrase("{0} of {1} values differ, by up to {2}; at [{3}] the simulation gives {4} and the reference {5}",
                  differing, compared, number(largest), fmt::to_string(fmt::join(position, ", ")), number(firstActual),
                  number(firstExpected));
}

Difference compareData(const model::Tensor& tensor, const Bytes& expected, const Bytes& actual) {
    Difference difference;
    if (expected == actual) {
        return difference;
    }
    const auto valuesOf = [&](const Bytes& data) {
        const model::Tensor filled{.type = tensor.type, .shape = tensor.shape, .data = data};
        return model::hasNumericValues(filled) ? model::storedValues(filled)
                                               : std::vector<double>(data.begin(), data.end());
    };
    const std::vector<double> wanted = valuesOf(expected);
    const std::vector<double> found = valuesOf(actual);
    for (size_t i = 0; i < std::max(wanted.size(), found.size()); ++i) {
        difference.add(static_cast<int64_t>(i), i < wanted.size() ? wanted[i] : INFINITY,
                       i < found.size() ? found[i] : -INFINITY);
    }
    return difference;
}

Text nameOperator(const model::Model& model, Location where) {
    const std::string label = model::operatorLabel(model.subgraph(where.subgraph), where.op);
    return where.subgraph == 0 ? Text(label) : phrase("{0} of subgraph {1}", label, where.subgraph);
}

} // namespace carina::interpret
