#include "compile/schedule/constants.h"

#include "base/arithmetic.h"
#include "base/parallel.h"

#include <algorithm>
#include <numeric>

namespace carina::compile {

Constants::Constants(const Dataflow& flow)
    : flow_(flow), tableAddresses_(flow.lowered.tables.size(), -1), bufferAddresses_(flow.buffers.size(), -1) {
    for (StepIndex step{0}; step < flow.stepCount(); ++step) {
        const Pass* pass = flow.pass(step);
        if (pass == nullptr) {
            continue;
        }
        if (pass->table != kNone) {
            place(flow.lowered.tables[pass->table], tableAddresses_[pass->table]);
        }
        for (const Role role : rolesOf(*pass)) {
            if (const int buffer = viewOf(*pass, role).buffer; flow.isConstant(buffer)) {
                place(flow.lowered.buffers[buffer].constant.span(), bufferAddresses_[buffer]);
            }
        }
    }
}

void Constants::place(std::span<const uint8_t> bytes, int64_t& address) {
    if (address < 0) {
        address = firstChunkAddress();
        fixedBytes_.insert(fixedBytes_.end(), bytes.begin(), bytes.end());
        fixedBytes_.resize(roundUp(fixedBytes_.size(), npu::kAlignmentBytes));
    }
}

ChunkIndex Constants::request(StepIndex step, Range channels, const npu::BlockConfig& block) {
    const Pass& pass = *flow_.pass(step);
    const npu::Kernel& kernel = pass.arithmetic.kernel;
    const bool byStride = flow_.family().abilities.ordersWeightsByStride;
    return numberOf({flow_.weightOwners[pass.parameters], channels, block.order(), kernel.dilationY, kernel.dilationX,
                     elementBytes(pass, Role::Ifm), byStride ? kernel.strideY : 1, byStride ? kernel.strideX : 1,
                     pass.arithmetic.weightFormat},
                    {step, channels, block});
}

ChunkIndex Constants::requestRecords(StepIndex step, Range channels) {
    const int parameters = flow_.pass(step)->parameters;
    return flow_.sharesWeights[parameters] ? numberOf({parameters, channels}, {step, channels}) : ChunkIndex(kNone);
}

ChunkIndex Constants::numberOf(const Key& key, Chunk chunk) {
    const auto [entry, isNew] = numbers_.try_emplace(key, chunkCount());
    if (isNew) {
        chunks_.push_back(std::move(chunk));
    }
    return entry->second;
}

void Constants::encode(Chunk& chunk) const {
    const Pass& pass = *flow_.pass(chunk.step);
    const Parameters& parameters = flow_.lowered.parameters[pass.parameters];
    const int count = chunk.channels.count();
    npu::Operation operation{
        .arithmetic = {.kind = npu::OpKind::AveragePool, .accumulator = pass.arithmetic.accumulator},
        .ofmShape = {1, 1, count}};
    std::span records = std::span(parameters.records).subspan(chunk.channels.begin, count);
    if (chunk.block) {
        operation.arithmetic = pass.arithmetic;
        operation.ifmDepth = npu::sumsChannels(pass.arithmetic.kind) ? pass.ifm.shape.depth : count;
        operation.block = *chunk.block;
        records = records.first(flow_.sharesWeights[pass.parameters] ? 0 : count);
    }
    chunk.encoded = flow_.family().encodeParameters(operation, flow_.options.target.accelerator,
                                                    parameters.weights.fromOutput(chunk.channels.begin), records);
}

void Constants::encodeRequested(const Job& job) {
    std::vector<Chunk*> waiting;
    for (; encodedCount_ < chunkCount(); ++encodedCount_) {
        waiting.push_back(&chunks_[encodedCount_]);
    }
    // The longest first, so that the threads finish together.
    std::ranges::stable_sort(waiting, std::greater(), [&](const Chunk* chunk) {
        const Pass& pass = *flow_.pass(chunk->step);
        const int inputs = npu::sumsChannels(pass.arithmetic.kind) ? pass.ifm.shape.depth : 1;
        return int64_t{chunk->channels.count()} * inputs * pass.arithmetic.kernel.height * pass.arithmetic.kernel.width;
    });
    parallelFor(waiting.size(), [&](size_t index) {
        job.checkCancelled();
        encode(*waiting[index]);
    });
}

std::vector<uint8_t> Constants::flashWith(std::span<const ChunkIndex> chunks) const {
    std::vector<uint8_t> flash = fixedBytes_;
    flash.reserve(std::accumulate(chunks.begin(), chunks.end(), flash.size(),
                                  [&](size_t sum, ChunkIndex number) { return sum + chunk(number).bytes.size(); }));
    for (const ChunkIndex number : chunks) {
        flash.insert(flash.end(), chunk(number).bytes.begin(), chunk(number).bytes.end());
    }
    return flash;
}

} // namespace carina::compile
