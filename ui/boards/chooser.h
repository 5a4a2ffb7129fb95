#pragma once

#include <QComboBox>

namespace carina::ui {

// Shrinks in a narrow window, with an ellipsis, while its list stays wide enough to read.
class Chooser : public QComboBox {
public:
    explicit Chooser(int longestChars);

    // A row of the list that cannot be chosen.
    void addHeading(const QString& heading);

    [[nodiscard]] QSize sizeHint() const override {
        return QComboBox::sizeHint().boundedTo({widthOf(longestChars_), 1000});
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint().boundedTo({widthOf(12), 1000}); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int widthOf(int chars) const { return fontMetrics().horizontalAdvance(u'0') * chars; }

    int longestChars_;
};

} // namespace carina::ui
