#include "npu/legality/common_rules.h"
#include "base/arithmetic.h"

namespace carina::npu {
namespace {

void checkMap(const char* role, const FeatureMap& map, Shape3 shape, ElementType type, Findings& findings) {
    const bool bricks = map.layout == Layout::Bricks;
    const bool hasRight = map.width0 < shape.width;
    const std::int64_t used = map.bases[0] | (hasRight ? map.bases[1] : 0) |
                              (map.height0 < shape.height ? map.bases[2] : 0) |
                              (hasRight && map.height1 < shape.height ? map.bases[3] : 0) | map.strideY |
                              (bricks ? map.strideC : map.strideX);
    if (const int multiple = bricks ? kAlignmentBytes : bytesOf(type); (used & (multiple - 1)) != 0) {
        findings.add("alignment", phrase("A base or stride of its {0} is not a multiple of {1}.", role, multiple));
    }
}

void reportFault(const CommandFault& fault, const Operation* op, Findings& findings) {
    using Kind = CommandFault::Kind;
    switch (fault.kind) {
    case Kind::RegisterUnset:
        findings.add(op != nullptr && mayIgnoreScale(*op) && fault.name == "OFM_SCALE" ? "unproven-operand"
                                                                                       : "register-unset",
                     phrase("It depends on {0}, which the stream has not written.", fault.name));
        break;
    case Kind::ReservedBits: findings.add("field-range", phrase("{0} has reserved bits set.", fault.name)); break;
    case Kind::WrongProduct:
        findings.add("product-feature", phrase("{0} asks for something that this NPU lacks.", fault.name));
        break;
    case Kind::EvenDilatedKernel: findings.add("geometry", phrase("A dilated kernel cannot span an even size.")); break;
    case Kind::DepthMismatch:
        findings.add(op != nullptr && isElementwise(op->arithmetic.kind) ? "unproven-operand" : "geometry",
                     phrase("Its input and output differ in depth."));
        break;
    case Kind::SmallSubKernels: findings.add("unproven-operand", phrase("It asks for 4x4 sub-kernels.")); break;
    case Kind::Interrupt: findings.add("stop", phrase("The driver takes an interrupt for the end of the job.")); break;
    case Kind::NoFinalStop: findings.add("stop", phrase("The stream does not end with its only STOP.")); break;
    }
}

} // namespace

bool mayIgnoreScale(const Operation& op) {
    return isPooling(op.arithmetic.kind) && (op.arithmetic.kind == OpKind::MaxPool || op.padding.any());
}

void checkAlignment(const Operation& op, Findings& findings) {
    const Arithmetic& arithmetic = op.arithmetic;
    checkMap("IFM", op.ifm, op.ifmShape(), arithmetic.ifm.type, findings);
    checkMap("OFM", op.ofm, op.storedShape(), arithmetic.ofm.type, findings);
    if (arithmetic.readsIfm2()) {
        checkMap("IFM2", op.ifm2, op.ifm2Shape(), arithmetic.ifm2.type, findings);
    }
}

void checkLink(std::span<const Operation> chain, const Operation& op, Findings& findings) {
    if (chain.empty() && !op.continuesChain()) {
        return;
    }
    int inputs = op.inputsInMemory();
    for (const Operation& member : chain) {
        inputs += member.inputsInMemory();
    }
    if (chain.empty() || !op.continuesChain() || !isElementwise(op.arithmetic.kind) ||
        op.ofmShape != chain.front().ofmShape || op.block.shape != chain.front().block.shape) {
        findings.add(
            "chain",
            phrase(
                "A chained result must go to the next operation, an elementwise one with the same shape and block."));
    } else if (countOf(chain) >= kLongestChain || inputs > kMostChainInputs) {
        findings.add("chain", phrase("A chain has at most {0} operations, and {1} inputs from memory.", kLongestChain,
                                     kMostChainInputs));
    }
}

void reportFaults(const DecodedStream& decoded, Findings& findings) {
    for (const CommandFault& fault : decoded.faults) {
        const Command* command = fault.command < countOf(decoded.stream)
                                     ? &decoded.stream[static_cast<std::size_t>(fault.command)]
                                     : nullptr;
        findings.moveToCommand(fault.command, command != nullptr ? commandName(*command) : "STOP");
        reportFault(fault, std::get_if<Operation>(command), findings);
    }
}

} // namespace carina::npu
