#pragma once

#include "ui/common/custom_plot.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>
#include <vector>

namespace carina::ui {

// A rectangle in plot coordinates: a buffer's life, a bar, a range.
struct Block {
    QRectF area;
    QColor colour;
    bool highlighted = false;
};

// A plot in the window's colours. The wheel zooms, a drag pans, and a double click or Home shows everything.
// Its items are blocks, or marked points; the pointer and the arrow keys choose among them.
class Plot : public QCustomPlot {
    Q_DECLARE_TR_FUNCTIONS(carina::ui::Plot)

public:
    enum class Ticks { Plain, Integers, Counts, Bytes };

    explicit Plot(QWidget* parent = nullptr);

    // Removes all that is drawn.
    void reset();
    void setAxes(const QString& xTitle, Ticks xTicks, const QString& yTitle, Ticks yTicks);
    void setBlocks(std::vector<Block> blocks);
    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
    // Outlines the blocks that `isChosen`.
    void highlight(const std::function<bool(int block)>& isChosen);
    // Makes points choosable, in place of blocks.
    void setPoints(std::vector<QPointF> points) { points_ = std::move(points); }
    // Where the arrow keys go on from.
    void setCurrentItem(int item) { current_ = item; }
    // A labelled line across the plot.
    void addRule(Qt::Orientation orientation, double position, const QString& label, const QColor& colour);
    // The whole of the content. A zoomed view stays where it is unless the extent changes.
    void setExtent(const QCPRange& x, const QCPRange& y);
    // The extent of so many bars at 0, 1 and so on. A lone bar does not fill the plot.
    static QCPRange slotsFor(int bars) { return {-0.6, std::max(bars, 6) - 0.4}; }
    void showAll();

    // Where an item is on the screen.
    [[nodiscard]] QPoint positionOf(int item) const;

    std::function<QString(int item)> describeItem;
    std::function<void(int item)> chooseItem;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class BlockLayer;

    void applyPalette();
    void keepInside(QCPAxis* axis, const QCPRange& extent);
    [[nodiscard]] QRectF pixelsOf(const QRectF& area) const;
    [[nodiscard]] int itemNear(const QPointF& position) const;
    void choose(int item);
    void askToSavePicture();

    std::vector<Block> blocks_;
    std::vector<QPointF> points_;
    int current_ = -1;
    QCPRange xExtent_{0, 1};
    QCPRange yExtent_{0, 1};
    QPoint pressedAt_;
};

} // namespace carina::ui
