#include "kernels/evaluate.h"
#include "kernels/numbers.h"
#include "kernels/output_shapes.h"
#include "model/operator_table.h"
#include "model/values.h"
#include "support/test_registry.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <random>

using namespace carina;
using model::TensorType;

namespace {

const std::map<QString, TensorType> kTypes{{"int8", TensorType::Int8},   {"uint8", TensorType::UInt8},
                                           {"int16", TensorType::Int16}, {"int32", TensorType::Int32},
                                           {"int64", TensorType::Int64}, {"float32", TensorType::Float32},
                                           {"bool", TensorType::Bool}};

double toNumber(const QJsonValue& value) {
    return value.isBool() ? static_cast<double>(value.toBool()) : value.toDouble();
}

template <typename Number>
std::vector<Number> numbers(const QJsonValue& array) {
    std::vector<Number> result;
    for (const auto& value : array.toArray()) {
        result.push_back(static_cast<Number>(toNumber(value)));
    }
    return result;
}

model::Tensor toTensor(const QJsonObject& json) {
    model::Tensor tensor{.type = kTypes.at(json["type"].toString()), .shape = numbers<int32_t>(json["shape"])};
    tensor.quantization = {numbers<float>(json["scale"]), numbers<int64_t>(json["zero_point"]), json["axis"].toInt()};
    kernels::Integers values = numbers<int64_t>(json["values"]);
    if (json["variable"].toBool()) {
        values.assign(tensor.elementCount(), tensor.quantization.zeroPointAt());
    }
    tensor.data = tensor.type == TensorType::Float32 ? Bytes::copyOf(numbers<float>(json["values"]))
                                                     : kernels::narrow(values, tensor.type);
    return tensor;
}

// One operator, whose output tensors hold the recorded results.
model::Subgraph toSubgraph(const QJsonObject& json) {
    model::Subgraph graph;
    model::Operator& op = graph.operators.emplace_back();
    op.code = model::opCodeNamed(json["op"].toString().toStdString()).value();
    op.options = model::Options::of(op.code);
    const QJsonObject options = json["options"].toObject();
    for (const model::OptionField& field : op.options.fields()) {
        if (const QJsonValue value = options[QString::fromUtf8(field.name)]; field.type == model::ScalarType::Float32) {
            op.options.set(field.name, value.toDouble());
        } else if (!value.isUndefined()) {
            op.options.set(field.name, static_cast<int64_t>(toNumber(value)));
        }
    }
    for (const auto& input : json["inputs"].toArray()) {
        op.inputs.push_back(input.isNull() ? model::kAbsent : graph.addTensor(toTensor(input.toObject())));
    }
    for (const auto& output : json["outputs"].toArray()) {
        op.outputs.push_back(graph.addTensor(toTensor(output.toObject())));
    }
    return graph;
}

void damage(model::Subgraph& graph, std::mt19937& random) {
    const auto extreme = [&] { return std::array{-1, 0, 1, 2, 3, 7, 40, INT32_MAX, INT32_MIN}[random() % 9]; };
    model::Tensor& tensor = graph.tensors[random() % graph.tensors.size()];
    model::Operator& op = graph.op(0);
    switch (random() % 7) {
    case 0: tensor.shape.resize(random() % 6, 1); break;
    case 1: std::ranges::shuffle(tensor.shape, random); break;
    case 2: tensor.type = std::next(kTypes.begin(), static_cast<int>(random() % kTypes.size()))->second; break;
    case 3: tensor.quantization = model::Quantization::perTensor(std::ldexp(1.0F, extreme() % 99), extreme()); break;
    case 4: op.inputs[random() % op.inputs.size()] = model::kAbsent; break;
    case 5: tensor.data = Bytes::copyOf(std::vector<int32_t>(tensor.elementCount(), extreme())); break;
    default:
        for (const model::OptionField& field : op.options.fields()) {
            if (field.type == model::ScalarType::Int32 && !field.isVector && random() % 3 == 0) {
                op.options.set(field.name, extreme());
            }
        }
    }
}

} // namespace

class RecordedValuesTest : public QObject {
    Q_OBJECT

    std::vector<model::Subgraph> cases_;

private Q_SLOTS:
    void initTestCase() {
        QFile file(QFINDTESTDATA("kernels/recorded_values.jsonl"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        while (!file.atEnd()) {
            cases_.push_back(toSubgraph(QJsonDocument::fromJson(file.readLine()).object()));
        }
        QVERIFY(cases_.size() > 150);
    }

    void kernelsGiveTheRecordedValues_data() {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < cases_.size(); ++index) {
            QTest::addRow("%s, line %zu", model::operatorName(cases_[index].op(0)).c_str(), index + 1) << index;
        }
    }

    void kernelsGiveTheRecordedValues() {
        QFETCH(size_t, index);
        model::Subgraph graph = cases_[index];
        const model::Operator& op = graph.op(0);
        // The recording is of the second inference, so that state counts.
        for (const auto& [position, data] : kernels::evaluate(graph, op, {}).states) {
            graph.tensor(op.input(position)).data = data;
        }
        const kernels::Evaluation result = kernels::evaluate(graph, op, {});
        QVERIFY(!result.undefined);
        for (size_t i = 0; i < op.outputs.size(); ++i) {
            model::Tensor computed = *graph.output(op, i);
            computed.data = result.outputs[i];
            const std::vector<double> actual = model::storedValues(computed);
            const std::vector<double> expected = model::storedValues(*graph.output(op, i));
            if (computed.type == TensorType::Float32 && op.code != model::OpCode::Dequantize) {
                // Sums may be in another order.
                QVERIFY(std::ranges::equal(
                    actual, expected, [](double a, double b) { return std::abs(a - b) <= 1e-6 * (1 + std::abs(b)); }));
                continue;
            }
            QCOMPARE(QList(actual.begin(), actual.end()), QList(expected.begin(), expected.end()));
        }
    }

    void shapeRulesGiveTheRecordedShapes() {
        for (model::Subgraph graph : cases_) {
            std::vector<model::Shape> recorded;
            for (const int output : graph.op(0).outputs) {
                recorded.push_back(std::exchange(graph.tensor(output).shape, {7, 7}));
            }
            QVERIFY2(kernels::outputShapes(graph, graph.op(0), {}) == recorded,
                     model::operatorName(graph.op(0)).c_str());
        }
    }

    void damagedOperatorsAreRefusedOrFillTheirOutputs() {
        std::mt19937 random(1);
        int refused = 0;
        for (size_t round = 0; round < 40 * cases_.size(); ++round) {
            model::Subgraph graph = cases_[round % cases_.size()];
            damage(graph, random);
            damage(graph, random);
            const QString misfit = test::failureCode([&] { kernels::outputShapes(graph, graph.op(0), {}); });
            QVERIFY2(misfit.isEmpty() || misfit == kernels::kInconsistent, qPrintable(misfit));
            kernels::Evaluation result;
            const QString code = test::failureCode([&] { result = kernels::evaluate(graph, graph.op(0), {}); });
            if (code.isEmpty()) {
                QCOMPARE(std::ssize(result.outputs[0]), graph.output(graph.op(0))->sizeBytes());
            } else {
                QVERIFY2(code == "no-kernel" || code == kernels::kInconsistent, qPrintable(code));
                ++refused;
            }
        }
        QVERIFY(refused > 1000);
    }
};

CARINA_TEST(RecordedValuesTest)
#include "recorded_values_test.moc"
