// libFuzzer's entry points. `carina_fuzzer TARGET CORPUS_FOLDER [libFuzzer's flags]` writes the target's seeds into the
// folder and fuzzes from there. With a file in place of the folder, it runs that one input.

#include "base/files.h"
#include "base/parallel.h"
#include "fuzz/targets.h"

#include <fmt/format.h>

#include <algorithm>

namespace {
const carina::fuzz::Target* chosen = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* argumentCount, char*** argumentList) {
    using carina::fuzz::Target;
    char** arguments = *argumentList;
    const auto targets = carina::fuzz::targets();
    const auto found = std::ranges::find(targets, *argumentCount > 2 ? arguments[1] : "", &Target::name);
    if (found == targets.end()) {
        fmt::print(stderr, "Usage: carina_fuzzer TARGET FOLDER|FILE [FLAGS], where TARGET is one of:\n");
        std::ranges::for_each(targets, [](const Target& target) { fmt::print(stderr, "  {}\n", target.name); });
        std::exit(2);
    }
    chosen = &*found;
    carina::setThreadCount(1);
    if (const std::filesystem::path corpus = arguments[2]; !std::filesystem::is_regular_file(corpus)) {
        int number = 0;
        for (const carina::Bytes& seed : chosen->seeds()) {
            carina::writeFile(corpus / fmt::format("seed-{}", number++), seed.span());
        }
    }
    arguments[1] = arguments[0];
    ++*argumentList;
    --*argumentCount;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    carina::fuzz::accepts(*chosen, carina::Bytes::copyOf(data, size));
    return 0;
}
