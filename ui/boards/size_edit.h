#pragma once

#include "base/result.h"

#include <QLineEdit>

#include <optional>

namespace carina::ui {

// A budget, typed as "512 KiB", "1.5M" or a number of bytes. Empty means no limit.
class SizeEdit : public QLineEdit {
    Q_OBJECT

public:
    SizeEdit();

    void setSize(std::optional<int64_t> sizeBytes);
    [[nodiscard]] Result<std::optional<int64_t>> sizeBytes() const;
};

} // namespace carina::ui
