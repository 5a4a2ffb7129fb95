#include "interpret/interpreter.h"
#include "kernels/numbers.h"
#include "model/builder.h"
#include "support/test_registry.h"

#include <QTest>

using namespace carina;
using model::OpCode;
using model::TensorType;

namespace {

int64_t infer(interpret::Interpreter& interpreter, int32_t input) {
    return interpreter.run(0, std::array{Bytes::copyOf(std::vector{input})})[0].element<int32_t>(0);
}

// Doubles its input until that is at least 100.
model::Model doubling() {
    model::GraphBuilder b;
    int x = b.input({1}, TensorType::Int32);
    b.nextSubgraph({b.op(OpCode::While, {x}, b.like(x), {{"cond_subgraph_index", 1}, {"body_subgraph_index", 2}})});
    x = b.input({1}, TensorType::Int32);
    b.nextSubgraph({b.op(OpCode::Less, {x, b.int32s({100})}, b.tensor({1}, TensorType::Bool))});
    x = b.input({1}, TensorType::Int32);
    return b.finish({b.add(x, x)});
}

} // namespace

class InterpreterTest : public QObject {
    Q_OBJECT

    Job job_;

private Q_SLOTS:
    void loopsRunAndEndlessOnesAreRefused() {
        const model::Model model = doubling();
        interpret::Interpreter interpreter(model, job_);
        QCOMPARE(infer(interpreter, 7), 112);
        QCOMPARE(test::failureCode([&] { infer(interpreter, 0); }), "cannot-simulate");
    }

    void variablesAreInitialisedOnceAndCarryOver() {
        model::GraphBuilder b;
        const auto handle = [&] {
            return b.op(OpCode::VarHandle, {}, b.tensor({}, TensorType::Resource),
                        {{"shared_name", std::string("total")}});
        };
        const int x = b.input({1}, TensorType::Int32);
        b.append(OpCode::CallOnce, {}, {}, {{"init_subgraph_index", 1}});
        const int total = handle();
        const int sum = b.add(b.op(OpCode::ReadVariable, {total}, b.like(x)), x);
        b.append(OpCode::AssignVariable, {total, sum}, {});
        b.nextSubgraph({sum});
        b.append(OpCode::AssignVariable, {handle(), b.int32s({100})}, {});
        const model::Model model = b.finish({});

        interpret::Interpreter interpreter(model, job_);
        QCOMPARE(infer(interpreter, 1), 101);
        QCOMPARE(infer(interpreter, 2), 103);
        interpreter.undo();
        QCOMPARE(infer(interpreter, 5), 106);
    }

    void aStandInDependsOnItsInputsAlone() {
        model::GraphBuilder b;
        const int x = b.input({1}, TensorType::Int32);
        const int y = b.add(b.custom("Mystery", {x}, b.like(x)), x);
        const model::Model model = b.finish({y});
        interpret::Interpreter interpreter(model, job_);
        const int64_t first = infer(interpreter, 1) - 1;
        QVERIFY(infer(interpreter, 2) - 2 != first);
        QCOMPARE(infer(interpreter, 1) - 1, first);
        QVERIFY(interpreter.isMadeUp(0, y) && !interpreter.isMadeUp(0, x));
    }
};

CARINA_TEST(InterpreterTest)
#include "interpreter_test.moc"
