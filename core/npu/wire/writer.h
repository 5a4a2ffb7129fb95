#pragma once

#include "npu/wire/codes.h"

#include <vector>

namespace carina::npu {

// Writes command words, and leaves out a register that has its value already. A family's encoder adds the operations.
class RegisterWriter {
public:
    RegisterWriter(const CodeTable& codes, const Accelerator& accelerator) : codes_(codes), accelerator_(accelerator) {
        values_.fill(kUnset);
    }

    [[nodiscard]] std::size_t wordCount() const { return words_.size() + waits_.size(); }
    std::vector<std::uint32_t> finish();

protected:
    [[nodiscard]] const Accelerator& accelerator() const { return accelerator_; }
    [[noreturn]] void failRange(Code code, std::int64_t value) const;

    // A wait goes after the register writes of the command that it guards, so that they are read while it lasts.
    void addWait(const Wait& wait);
    // With further bits for its two region registers.
    void addTransfer(const Dma& transfer, std::int64_t sourceMode = 0, std::int64_t destinationMode = 0);
    void setWindow(const Operation& operation);
    void setStreams(const StreamRegisters& registers, const ParameterStreams& streams, int cores);
    void setOperand(const MapRegisters& registers, const Operand& operand, Layout layout, std::int64_t otherBits);
    void setMap(const MapRegisters& registers, const FeatureMap& map, Shape3 shape, ElementType type);
    // Sixteen bits that are signed if the type is.
    void setNumber(Code code, std::int64_t value, ElementType type);
    void set(Code code, std::int64_t value);
    void forget(Code code) { valueOf(code) = kUnset; }
    void act(Code code, std::int64_t parameter);
    void setOutputShape(Shape3 shape);
    void setBlockShape(Shape3 shape);

private:
    static constexpr std::int64_t kUnset = INT64_MIN;

    // A tile that takes in the whole map may as well stay larger than it.
    void setTileSize(Code code, int tile, int extent);
    // A register that is not used keeps its value, but never one that an earlier stream left.
    void setIfUsed(bool used, Code code, std::int64_t value);
    void write(Code code, std::int64_t value);
    [[nodiscard]] std::uint32_t word(Code code, std::int64_t parameter) const;
    [[nodiscard]] std::int64_t axisBits(const AxisFields& fields, int stride, int dilation) const;
    std::int64_t& valueOf(Code code) { return values_[static_cast<std::size_t>(code)]; }

    const CodeTable& codes_;
    Accelerator accelerator_;
    std::array<std::int64_t, kCodeCount> values_{};
    std::vector<std::uint32_t> words_;
    std::vector<std::uint32_t> waits_;
};

// An `Encoder` is a RegisterWriter with an `add` for each kind of command.
template <typename Encoder>
std::vector<std::uint32_t> encodeWith(const Stream& stream, const Accelerator& accelerator) {
    Encoder encoder(accelerator);
    for (const Command& command : stream) {
        std::visit([&](const auto& alternative) { encoder.add(alternative); }, command);
    }
    return encoder.finish();
}

template <typename Encoder>
std::vector<int> sizesWith(const Stream& stream, const Accelerator& accelerator) {
    Encoder encoder(accelerator);
    std::vector<int> sizes;
    sizes.reserve(stream.size());
    for (const Command& command : stream) {
        const std::size_t before = encoder.wordCount();
        std::visit([&](const auto& alternative) { encoder.add(alternative); }, command);
        sizes.push_back(static_cast<int>((encoder.wordCount() - before) * sizeof(std::uint32_t)));
    }
    return sizes;
}

} // namespace carina::npu
