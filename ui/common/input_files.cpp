#include "ui/common/input_files.h"

#include <QObject>

namespace carina::ui {

std::vector<std::filesystem::path> InputFiles::around(const QObject* part) {
    for (; part != nullptr; part = part->parent()) {
        if (const auto* owner = dynamic_cast<const InputFiles*>(part)) {
            return owner->inputFiles();
        }
    }
    return {};
}

} // namespace carina::ui
