#pragma once

#include "base/diagnostic.h"
#include "model/graph.h"

#include <array>
#include <vector>

namespace carina::analysis {

enum class Runtime : std::uint8_t { Tflite, TfliteMicro, One };
inline constexpr std::array kRuntimes = {Runtime::Tflite, Runtime::TfliteMicro, Runtime::One};

std::string_view runtimeName(Runtime runtime); // "TFLite Micro"

enum class Support : std::uint8_t {
    Supported,
    WrongVersion, // The operator is there, but not at this version.
    NeedsFlex,    // A TensorFlow operator, which the Flex delegate runs.
    Missing,      // A builtin operator with no kernel.
    Unresolved,   // A custom operator that the application must register itself.
};

struct RuntimeSupport {
    Support support = Support::Missing;
    int lowestVersion = 0; // Both are 0 where the runtime ignores versions.
    int highestVersion = 0;
};
RuntimeSupport runtimeSupport(Runtime runtime, const model::Operator& op);
// A few words: "yes (versions 1 to 8)", "no kernel".
Text supportText(const RuntimeSupport& support);

// The method of TFLite Micro's MicroMutableOpResolver that registers the operator, such as "AddConv2D" or "AddEthosU".
// Empty when there is no kernel.
std::string_view microResolverMethod(const model::Operator& op);

// Where TFLite Micro has the kernel, but not for this operator's data: "UINT8", or "FLOAT32 x INT8" for a hybrid layer.
std::optional<std::string> typesMicroLacks(const model::Subgraph& subgraph, const model::Operator& op);

// One finding for each kind of operator that TFLite or TFLite Micro cannot run, at its first use.
std::vector<Diagnostic> checkRuntimeSupport(const model::Model& model);

} // namespace carina::analysis
