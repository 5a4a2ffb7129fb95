#include "report/assess/report.h"

#include <sha2.h>

#include <array>

namespace carina::report {

std::string sha256(const Bytes& bytes) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
    return SHA256Data(bytes.data(), bytes.size(), digits.data());
}

const Usage* BoardResult::usage() const {
    if (!build || ((*build)->fromFile && (*build)->verdict.kind == Verdict::Kind::CannotRun)) {
        return nullptr;
    }
    return preview ? &preview->usage : &(*build)->usage;
}

const Verdict* BoardResult::verdict() const {
    return preview ? &preview->verdict : build ? &(*build)->verdict : nullptr;
}

} // namespace carina::report
