#pragma once

#include <filesystem>
#include <vector>

class QObject;

namespace carina::ui {

// A window that has read files which nothing saved from it may replace.
class InputFiles {
public:
    virtual ~InputFiles() = default;
    [[nodiscard]] virtual std::vector<std::filesystem::path> inputFiles() const = 0;

    // Those of the window that `part` belongs to.
    static std::vector<std::filesystem::path> around(const QObject* part);
};

} // namespace carina::ui
