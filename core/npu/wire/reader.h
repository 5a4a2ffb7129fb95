#pragma once

#include "npu/commands.h"
#include "npu/wire/codes.h"

namespace carina::npu {

constexpr std::int64_t signExtended(std::uint64_t value, int width) {
    return static_cast<std::int64_t>(value << (64 - width)) >> (64 - width);
}

// Follows the registers through a stream's words. A family's decoder makes the operations of them. Registers that an
// operation does not use come back as defaults, and tile sizes as no more than the map's.
class RegisterReader {
public:
    RegisterReader(const CodeTable& codes, const Accelerator& accelerator) : codes_(codes), accelerator_(accelerator) {
        values_.fill(kUnset);
    }
    RegisterReader(const RegisterReader&) = delete;
    RegisterReader& operator=(const RegisterReader&) = delete;
    virtual ~RegisterReader() = default;

    DecodedStream decode(std::span<const std::uint32_t> words);

protected:
    // Gives the operation if the command starts one. `value` is what a register will hold.
    virtual std::optional<Operation> interpret(Code code, std::int64_t& value) = 0;
    virtual DmaRepeats transferRepeats() = 0;

    [[nodiscard]] const Accelerator& accelerator() const { return accelerator_; }
    [[noreturn]] void failReserved(Code code, int value) const;
    template <typename Enum, std::size_t Count>
    [[nodiscard]] Enum modeOf(Code code, std::int64_t bits, const ModeField<Enum, Count>& field) const {
        const std::optional<Enum> mode = field.in(bits);
        if (!mode) {
            failReserved(code, field.field.in(bits));
        }
        return *mode;
    }
    template <typename Enum, std::size_t Count>
    Enum mode(Code code, const ModeField<Enum, Count>& field) {
        return modeOf(code, getLong(code), field);
    }

    Shape3 outputShape() { return {get(Code::OfmHeight) + 1, get(Code::OfmWidth) + 1, get(Code::OfmDepth) + 1}; }
    Shape3 blockShape() { return {get(Code::BlockHeight) + 1, get(Code::BlockWidth) + 1, get(Code::BlockDepth) + 1}; }
    int get(Code code) { return static_cast<int>(getLong(code)); }
    void readWindow(Operation& op);
    Operand operand(const MapRegisters& registers, std::size_t sizes);
    FeatureMap map(const MapRegisters& registers, Shape3 shape, ElementType type);
    ParameterStreams streams(const StreamRegisters& registers, int cores);
    Scale scale(Code code);
    int getNumber(Code code, ElementType type);
    // A register that was never written is noted once, and then has `fallback`.
    std::int64_t getLong(Code code, std::int64_t fallback = 0);
    void forget(Code code) { values_[static_cast<std::size_t>(code)] = kUnset; }
    void note(CommandFault::Kind kind, Code code);

private:
    static constexpr std::int64_t kUnset = INT64_MIN;

    void execute(Code code, std::int64_t value);
    static std::size_t countActions(std::span<const std::uint32_t> words);
    std::int64_t checkedValue(const RawCommand& command);
    Dma transfer();

    const CodeTable& codes_;
    Accelerator accelerator_;
    std::array<std::int64_t, kCodeCount> values_{};
    DecodedStream result_;
};

} // namespace carina::npu
