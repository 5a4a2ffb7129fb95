#include "fuzz/targets.h"

#include "analysis/alignment.h"
#include "analysis/consistency.h"
#include "analysis/cpu_cost.h"
#include "analysis/custom_options.h"
#include "analysis/micro_arena.h"
#include "analysis/quantization.h"
#include "analysis/runtime_support.h"
#include "analysis/shape_inference.h"
#include "analysis/tensor_memory.h"
#include "analysis/workload.h"
#include "boards/configuration.h"
#include "compile/compile.h"
#include "container/container.h"
#include "container/legality.h"
#include "model/archive.h"
#include "model/builder.h"
#include "model/c_array.h"
#include "model/edit.h"
#include "model/npy.h"
#include "model/reader.h"
#include "model/values.h"
#include "model/writer.h"
#include "npu/codec/stream.h"
#include "npu/family.h"
#include "npu/legality.h"
#include "support/streams.h"

#include <flatbuffers/flexbuffers.h>

#include <array>

namespace carina::fuzz {
namespace {

using namespace model;
using boards::defaultTarget;
using Seeds = std::vector<Bytes>;

// A few bytes can describe any amount of honest work, which a fuzzer would report as a hang.
constexpr std::int64_t kLargestTensor = 1 << 16;

bool isSmall(const Model& model) {
    return std::ranges::all_of(model.subgraphs, [](const Subgraph& subgraph) {
        return std::ranges::all_of(subgraph.tensors,
                                   [](const Tensor& t) { return t.elementCount() <= kLargestTensor; });
    });
}

Model convolutions(TensorType type) {
    GraphBuilder b;
    const int x = b.conv(b.pad(b.input({1, 6, 6, 2}, type), {0, 0, 1, 1, 1, 1, 0, 0}), 2, {.stride = 2});
    const int y = b.pool(OpCode::AveragePool2D, b.add(x, b.depthwise(x)), {2, 2, 2});
    return b.finish({b.softmax(b.fullyConnected(b.mean(y, {1, 2}), 3))});
}

Model movements() {
    GraphBuilder b;
    int x = b.quantize(b.input({1, 4, 4, 4}, TensorType::Float32), TensorType::Int8);
    x = b.concatenate({x, b.op(OpCode::Logistic, {x},
                               b.tensor({1, 4, 4, 4}, TensorType::Int8, Quantization::perTensor(1.0F / 256, -128)))},
                      3);
    x = b.op(OpCode::Transpose, {x, b.int32s({0, 2, 1, 3})}, b.like(x));
    x = b.op(OpCode::StridedSlice, {x, b.int32s({0, 1, 0, 0}), b.int32s({1, 3, 4, 8}), b.int32s({1, 1, 2, 1})},
             b.like(x, {1, 2, 2, 8}));
    x = b.op(OpCode::ResizeBilinear, {x, b.int32s({4, 4})}, b.like(x, {1, 4, 4, 8}));
    return b.finish({b.dequantize(b.reshape(x, {16, 8}))});
}

Model oddities() {
    flexbuffers::Builder options;
    options.Map([&] {
        options.Int("max_detections", 3);
        options.Vector("list", [&] { options.String("text"), options.Float(0.5F); });
    });
    options.Finish();
    GraphBuilder b;
    const int sparse = b.integers({2, 2}, TensorType::Int8, {7});
    constexpr auto kWidth = SparseIndices::Width::UInt8;
    b.at(sparse).sparsity = {
        {0, 1}, {}, {{.denseSize = 2}, {SparseDimension::Layout::Csr, 0, {kWidth, {0, 1, 1}}, {kWidth, {1}}}}};
    const int scales = b.random({2}, TensorType::Float32);
    const int blocks = b.random({8}, TensorType::Int4);
    b.at(blocks).quantization.details = {QuantizationDetails::Kind::Blockwise, {}, scales, kAbsent, 4};
    b.append(OpCode::CallOnce, {}, {}, {{"init_subgraph_index", 1}});
    b.nextSubgraph({b.custom("TFLite_Detection_PostProcess", {sparse, blocks}, b.tensor({2}),
                             Bytes::copyOf(options.GetBuffer()))});
    Model model = b.finish({});
    model.signatures = {{.key = "serve", .outputs = {{"y", 3}}}};
    return model;
}

Model lookups() {
    GraphBuilder b;
    const int table = b.random({9, 8}, TensorType::Int8, Quantization::perTensor(0.05F));
    const int x = b.op(OpCode::Gather, {table, b.input({1, 4, 4}, TensorType::Int32)}, b.like(table, {1, 4, 4, 8}));
    const int y = b.add(x, b.conv(x, 8));
    const int mask = b.op(OpCode::Greater, {x, y}, b.tensor({1, 4, 4, 8}, TensorType::Bool));
    return b.finish({mask, b.op(OpCode::ReverseV2, {y, b.int32s({2})}, b.like(y))});
}

// One for each family.
std::array<compile::Compiled, 2> compiledSeeds() {
    return {compile::compile(convolutions(TensorType::Int8), {.target = defaultTarget(npu::accelerators()[0])}),
            compile::compile(lookups(), {.target = defaultTarget(npu::acceleratorNamed("ethos-u85-256"))})};
}

Seeds sourceModels() {
    return {writeModel(convolutions(TensorType::Int8)), writeModel(convolutions(TensorType::Int16)),
            writeModel(movements()), writeModel(oddities()), writeModel(lookups())};
}

Seeds allModels() {
    Seeds seeds = sourceModels();
    Model circle = oddities();
    circle.format = Format::Circle;
    seeds.push_back(writeModel(circle));
    for (const compile::Compiled& compiled : compiledSeeds()) {
        seeds.push_back(compiled.file);
    }
    return seeds;
}

void showSubgraph(const Subgraph& subgraph) {
    analysis::planTensorMemory(subgraph);
    analysis::alignOperators(subgraph, subgraph);
    for (const Operator& op : subgraph.operators) {
        analysis::valueText(analysis::customOptions(op));
        analysis::explainOperator(op);
        analysis::roughCpuCycles(subgraph, op, analysis::CpuClass::Helium);
    }
    for (const Tensor& tensor : subgraph.tensors) {
        analysis::realRange(tensor);
        if (tensor.elementCount() <= kLargestTensor && hasNumericValues(tensor)) {
            analysis::histogram(subgraph, tensor, analysis::ValueView::Real);
            writeNpy(tensor);
        }
    }
}

// All that opening a file does, whatever the file holds.
void openModel(const Bytes& input) {
    const Model model = readModel(input);
    analysis::checkConsistency(model);
    analysis::explainShapes(model, analysis::inferShapes(model));
    analysis::checkQuantization(model);
    analysis::checkRuntimeSupport(model);
    analysis::measureWorkload(model);
    analysis::microOverhead(model, 0);
    std::ranges::for_each(model.subgraphs, showSubgraph);
    std::ranges::for_each(model.metadata, analysis::metadataContent);
    listArchive(model.archive);
    if (model.unknownFields.empty() && isTfliteOrCircle(model.format)) {
        const Bytes written = writeModel(model);
        expect(dump(readModel(written)) == dump(model), "a model that was read can be written and read again");
    }
    if (model.format == Format::ExecuTorch) {
        container::readCompiled(model);
    } else if (container::isCompiled(model)) {
        container::checkLegality(model, container::readCompiled(model), input.span());
    } else if (isTfliteOrCircle(model.format) && model.subgraph(0).operatorCount() > 0) {
        const Model stripped = hasFloatEdges(model) ? stripFloatEdges(model) : model;
        endAt(stripped, std::array{stripped.subgraph(0).operatorCount() - 1});
    }
}

void compileModel(const Bytes& input) {
    const Model model = readModel(input);
    if (isSmall(model) && !container::isCompiled(model)) {
        const auto accelerators = npu::accelerators();
        compile::compile(model, {.target = defaultTarget(accelerators[input.size() / 16 % accelerators.size()]),
                                 .writesRaw = model.format == Format::Tosa});
    }
}

Bytes caseFile(const char* name) {
    return loadFile(std::filesystem::path(CARINA_CASES) / name);
}

void openAndCompile(const Bytes& input) {
    openModel(input);
    compileModel(input);
}

Seeds tosaFiles() {
    return {caseFile("mixed_part.tosa")};
}

Seeds programs() {
    return {caseFile("mixed.pte")};
}

Seeds rawFiles() {
    return {compile::compile(lookups(),
                             {.target = defaultTarget(npu::acceleratorNamed("ethos-u85-256")), .writesRaw = true})
                .file};
}

void readArray(const Bytes& input) {
    findModelArray(input.text());
}

Seeds arrays() {
    return {Bytes::copyOf(writeCArray(writeModel({.subgraphs = {{}}}).span(), "m")),
            Bytes::copyOf("/* a */ int n[] = {1'0, (char)-2}; // b\nchar m[] = \"\\x1c\\0\\0\\0\" \"TFL3\\n\";")};
}

void readConfiguration(const Bytes& input) {
    boards::Configuration configuration;
    configuration.addText(input.text(), "fuzz.ini");
    for (const std::string& system : configuration.systemNames()) {
        boards::configurationText(configuration.target(npu::accelerators()[0], system, ""));
    }
}

Seeds configurations() {
    const npu::Target target = defaultTarget(npu::accelerators()[0]);
    const std::string text = boards::configurationText(target);
    return {Bytes::copyOf(text), Bytes::copyOf(text + "\r\n; comment\r\n[System_Config.B]\r\ninherit = System_Config." +
                                               target.system.name + "\r\n")};
}

void readNumpy(const Bytes& input) {
    writeNpy(readNpy(input));
}

Seeds numpyFiles() {
    GraphBuilder b;
    return {writeNpy(b.at(b.random({2, 3}, TensorType::Int16))), writeNpy(b.at(b.random({}, TensorType::Float32)))};
}

void readCommands(const Bytes& input) {
    const npu::Payload payload = npu::decodePayload(input.span());
    if (const auto accelerator = payload.accelerator()) {
        accelerator->family().disassemble(payload.words);
        const npu::Stream stream = accelerator->family().decodeCommands(payload.words, *accelerator).stream;
        npu::dump(stream);
        test::checkStream(stream, *accelerator, std::array<std::int64_t, 3>{4096, 4096, 4096});
        npu::timeline(stream, defaultTarget(*accelerator));
    }
}

Seeds payloads() {
    Seeds seeds;
    for (const compile::Compiled& compiled : compiledSeeds()) {
        seeds.emplace_back(npu::encodePayload(container::readCompiled(compiled.model).calls.at(0).payload));
    }
    return seeds;
}

constexpr std::size_t kSeedWeights = 512;

void readWeights(const Bytes& input) {
    npu::decompressWeights(input.span(), kSeedWeights);
}

// With long runs of zeros, with a palette, and with neither.
Seeds weightStreams() {
    Seeds seeds;
    for (const std::size_t kinds : {2, 20, 500}) {
        std::vector<npu::WeightCode> codes(kSeedWeights);
        for (std::size_t i = 0; i < codes.size(); i += kinds == 2 ? 9 : 1) {
            codes[i] = static_cast<npu::WeightCode>(2 + (i * i % kinds));
        }
        std::vector<std::uint8_t> bytes;
        npu::compressWeights(codes, bytes);
        seeds.emplace_back(std::move(bytes));
    }
    return seeds;
}

constexpr auto kTargets = std::to_array<Target>({
    {"model", openModel, allModels},
    {"compile", compileModel, sourceModels},
    {"tosa", openAndCompile, tosaFiles},
    {"pte", openModel, programs},
    {"raw", openModel, rawFiles},
    {"c_array", readArray, arrays},
    {"ini", readConfiguration, configurations},
    {"npy", readNumpy, numpyFiles},
    {"commands", readCommands, payloads},
    {"weights", readWeights, weightStreams},
});

} // namespace

std::span<const Target> targets() {
    return kTargets;
}

bool accepts(const Target& target, const Bytes& input) {
    try {
        target.run(input);
        return true;
    } catch (const Failure& failure) {
        if (failure.diagnostic().code == "internal") {
            throw;
        }
        return false;
    }
}

} // namespace carina::fuzz
