// TFLite Micro, as far as firmware can tell: planned tensors lie in its arena, constants in its model, and an `ethos-u`
// operator goes through the resolver to the driver.

#include "board.h"
#include "container/container.h"
#include "ethosu_driver.h"
#include "interpret/interpreter.h"
#include "model/reader.h"
#include "tensorflow/lite/micro/micro_interpreter.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace carina::stand_in {
namespace {

const Job kNoJob;

class Micro : public interpret::Interpreter {
public:
    Micro(const model::Model& compiled, const tflite::MicroOpResolver& resolver, std::span<uint8_t> arena)
        : Interpreter(compiled, kNoJob), image_(container::readCompiled(compiled)), resolver_(resolver), arena_(arena) {
    }

    bool allocate() {
        if (image_.arenaBytes > std::ssize(arena_) || (!image_.calls.empty() && npuKernel() == nullptr)) {
            return false;
        }
        std::ranges::fill(arena_, 0xC3);
        for (int subgraph = 0; subgraph < model().subgraphCount(); ++subgraph) {
            std::vector<TfLiteTensor>& views = tensors_.emplace_back();
            for (const model::Tensor& tensor : model().subgraph(subgraph).tensors) {
                const auto index = static_cast<int>(views.size());
                const uint8_t* data =
                    isPlanned(subgraph, index) ? arena_.data() + image_.offsetOf(subgraph, index) : tensor.data.data();
                // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the library's tensors have no const.
                views.push_back({{const_cast<uint8_t*>(data)}, static_cast<size_t>(tensor.sizeBytes())});
                if (tensor.isVariable) {
                    store(subgraph, index, interpret::initialState(tensor));
                }
            }
        }
        return true;
    }

    void invoke() {
        std::vector<Bytes> inputs;
        for (const int input : main().inputs) {
            inputs.push_back(load(0, input));
        }
        run(0, inputs);
    }

    [[nodiscard]] const model::Subgraph& main() const { return model().subgraph(0); }
    TfLiteTensor* view(int tensor) { return &tensors_[0][tensor]; }

    [[nodiscard]] Bytes load(int subgraph, int tensor) const override {
        if (!isPlanned(subgraph, tensor)) {
            return Interpreter::load(subgraph, tensor);
        }
        const TfLiteTensor& view = tensors_[subgraph][tensor];
        return Bytes::copyOf(view.data.data, view.bytes);
    }

private:
    [[nodiscard]] const TFLMRegistration* npuKernel() const { return resolver_.FindOp("ethos-u"); }

    [[nodiscard]] bool isPlanned(int subgraph, int index) const {
        const model::Tensor& tensor = model().subgraph(subgraph).tensor(index);
        return image_.offsetOf(subgraph, index) >= 0 && !tensor.isConstant() && model::elementBytes(tensor.type) > 0;
    }

    void store(int subgraph, int tensor, Bytes data) override {
        if (isPlanned(subgraph, tensor)) {
            const TfLiteTensor& view = tensors_[subgraph][tensor];
            std::copy_n(data.begin(), std::min(data.size(), view.bytes), static_cast<uint8_t*>(view.data.data));
        } else {
            Interpreter::store(subgraph, tensor, std::move(data));
        }
    }

    void runOperator(int subgraph, int index) override {
        const model::Operator op = model().subgraph(subgraph).op(index);
        if (!op.callsNpu()) {
            Interpreter::runOperator(subgraph, index);
            const bool computes = op.code != model::OpCode::Quantize && op.code != model::OpCode::Dequantize;
            if (board().roundsOtherwise && computes && !op.outputs.empty() && isPlanned(subgraph, op.outputs[0])) {
                *static_cast<uint8_t*>(tensors_[subgraph][op.outputs[0]].data.data) ^= 1U;
            }
            return;
        }
        const TfLiteIntArray inputs{static_cast<int>(op.inputs.size()), op.inputs.data()};
        const TfLiteIntArray outputs{static_cast<int>(op.outputs.size()), op.outputs.data()};
        TfLiteContext context{tensors_[subgraph].data()};
        TfLiteNode node{&inputs, &outputs};
        if (npuKernel()->invoke(&context, &node) != kTfLiteOk) {
            fail("refused", "The driver reports an error.");
        }
    }

    container::CompiledModel image_;
    const tflite::MicroOpResolver& resolver_;
    std::span<uint8_t> arena_;
    std::vector<std::vector<TfLiteTensor>> tensors_;
};

std::unique_ptr<Micro>& micro() {
    static std::unique_ptr<Micro> newest;
    return newest;
}

// The library is not told how long a model is. Carina's reader must be, so this asks for the size of the array.
size_t sizeOfArrayAt(const void* address) {
    Dl_info place;
    void* symbol = nullptr;
    expect(dladdr1(address, &place, &symbol, RTLD_DL_SYMENT) != 0 && symbol != nullptr, "the model is a symbol");
    return static_cast<const ElfW(Sym)*>(symbol)->st_size;
}

} // namespace
} // namespace carina::stand_in

// NOLINTBEGIN(readability-convert-member-functions-to-static,readability-identifier-naming)
namespace tflite {

using carina::stand_in::micro;

TfLiteStatus InvokeEthosU(TfLiteContext* context, TfLiteNode* node) {
    std::vector<int> operands(node->inputs->data + 1, node->inputs->data + node->inputs->size);
    operands.insert(operands.end(), node->outputs->data, node->outputs->data + node->outputs->size);
    std::vector<uint64_t> bases;
    std::vector<size_t> sizes;
    for (const int operand : operands) {
        bases.push_back(reinterpret_cast<uintptr_t>(context->tensors[operand].data.data));
        sizes.push_back(context->tensors[operand].bytes);
    }
    const TfLiteTensor& payload = context->tensors[node->inputs->data[0]];
    ethosu_driver* driver = ethosu_reserve_driver();
    const int result =
        ethosu_invoke_v3(driver, payload.data.data, static_cast<int>(payload.bytes), bases.data(), sizes.data(),
                         std::min(static_cast<int>(bases.size()), carina::npu::kRegionCount), nullptr);
    ethosu_release_driver(driver);
    return result == 0 ? kTfLiteOk : kTfLiteError;
}

MicroInterpreter::MicroInterpreter(const Model* model, const MicroOpResolver& resolver, uint8_t* arena, size_t bytes) {
    const carina::Bytes file(nullptr,
                             {reinterpret_cast<const uint8_t*>(model), carina::stand_in::sizeOfArrayAt(model)});
    micro() =
        std::make_unique<carina::stand_in::Micro>(carina::model::readModel(file), resolver, std::span(arena, bytes));
}

TfLiteStatus MicroInterpreter::AllocateTensors() {
    return micro()->allocate() ? kTfLiteOk : kTfLiteError;
}

TfLiteStatus MicroInterpreter::Invoke() {
    try {
        micro()->invoke();
        return kTfLiteOk;
    } catch (const carina::Failure&) {
        return kTfLiteError;
    }
}

size_t MicroInterpreter::inputs_size() const {
    return micro()->main().inputs.size();
}

size_t MicroInterpreter::outputs_size() const {
    return micro()->main().outputs.size();
}

TfLiteTensor* MicroInterpreter::input(size_t index) {
    return micro()->view(micro()->main().inputs.at(index));
}

TfLiteTensor* MicroInterpreter::output(size_t index) {
    return micro()->view(micro()->main().outputs.at(index));
}

} // namespace tflite
// NOLINTEND(readability-convert-member-functions-to-static,readability-identifier-naming)
