#include "ui/boards/size_edit.h"

#include "ui/common/words.h"
#include "workflow/choices.h"
#include "workflow/quantities.h"

namespace carina::ui {

SizeEdit::SizeEdit() {
    setPlaceholderText(tr("no limit"));
}

void SizeEdit::setSize(std::optional<int64_t> sizeBytes) {
    if (!sizeBytes) {
        clear();
        return;
    }
    // In the largest unit that is exact, so that reading it back changes nothing.
    constexpr std::array kUnits{"B", "KiB", "MiB"};
    int64_t count = *sizeBytes;
    size_t unit = 0;
    for (; unit + 1 < kUnits.size() && count != 0 && count % 1024 == 0; ++unit) {
        count /= 1024;
    }
    setText(QStringLiteral("%1 %2").arg(count).arg(QLatin1String(kUnits[unit])));
}

Result<std::optional<int64_t>> SizeEdit::sizeBytes() const {
    const QString typed = withDecimalPoint(text());
    if (typed.isEmpty()) {
        return std::nullopt;
    }
    return workflow::parseSize(typed.toStdString());
}

} // namespace carina::ui
