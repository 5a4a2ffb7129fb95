#include "ui/common/plot.h"

#include "base/arithmetic.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/graph/graph_painter.h"

#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace carina::ui {
namespace {

class Ticker : public QCPAxisTicker {
public:
    explicit Ticker(Plot::Ticks ticks) : ticks_(ticks) {}

protected:
    double getTickStep(const QCPRange& range) override {
        if (ticks_ == Plot::Ticks::Bytes) {
            return std::max(1.0, std::exp2(std::round(std::log2(range.size() / tickCount()))));
        }
        const double step = QCPAxisTicker::getTickStep(range);
        return ticks_ == Plot::Ticks::Plain ? step : std::max(1.0, std::floor(step));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        switch (ticks_) {
        case Plot::Ticks::Bytes:
            return bytesText(std::llround(tick)).replace(QStringLiteral(".0 "), QStringLiteral(" "));
        case Plot::Ticks::Counts: return countText(std::llround(tick));
        case Plot::Ticks::Integers: return exactText(std::llround(tick));
        case Plot::Ticks::Plain: break;
        }
        return realText(tick, 4);
    }

private:
    Plot::Ticks ticks_;
};

double distance(const QRectF& area, const QPointF& point) {
    return std::hypot(std::max({area.left() - point.x(), point.x() - area.right(), 0.0}),
                      std::max({area.top() - point.y(), point.y() - area.bottom(), 0.0}));
}

} // namespace

// One layer for all blocks: a QCustomPlot item for each would take seconds on a large model.
class Plot::BlockLayer : public QCPLayerable {
public:
    explicit BlockLayer(Plot* plot) : QCPLayerable(plot), plot_(plot) {}

protected:
    [[nodiscard]] QRect clipRect() const override { return plot_->axisRect()->rect(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        const QRectF visible = QRectF(clipRect()).adjusted(-4, -4, 4, 4);
        const QColor accent(graphThemeOf(plot_->palette()).accent);
        const auto fill = [&](bool highlighted, int margin) {
            for (const Block& block : plot_->blocks_) {
                const bool isDue = block.highlighted == highlighted && block.area.height() > 0;
                if (const QRect area = isDue ? snapped(block, visible) : QRect(); !area.isEmpty()) {
                    painter->fillRect(area.adjusted(-margin, -margin, margin, margin),
                                      margin > 0 ? accent : block.colour);
                }
            }
        };
        // All frames go below all their blocks, so that a buffer of many pieces gets one outline.
        fill(false, 0);
        fill(true, 2);
        fill(true, 0);
    }

private:
    // On whole pixels and at least one wide, with a gap to its neighbours where there is room.
    [[nodiscard]] QRect snapped(const Block& block, const QRectF& visible) const {
        const QRectF area = plot_->pixelsOf(block.area);
        if (!(area.right() >= visible.left() && area.left() <= visible.right() && area.bottom() >= visible.top() &&
              area.top() <= visible.bottom())) {
            return {};
        }
        const int left = qRound(std::max(area.left(), visible.left()));
        const int bottom = qRound(std::min(area.bottom(), visible.bottom()));
        const auto inner = [](int size) { return size > 3 ? size - 1 : std::max(size, 1); };
        const int width = inner(qRound(std::min(area.right(), visible.right())) - left);
        const int height = inner(bottom - qRound(std::max(area.top(), visible.top())));
        return {left, bottom - height, width, height};
    }

    Plot* plot_;
};

Plot::Plot(QWidget* parent) : QCustomPlot(parent) {
    new BlockLayer(this);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 90);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    axisRect()->setMinimumMargins({8, 10, 16, 4});
    const auto rangeChanged = qOverload<const QCPRange&>(&QCPAxis::rangeChanged);
    connect(xAxis, rangeChanged, this, [this] { keepInside(xAxis, xExtent_); });
    connect(yAxis, rangeChanged, this, [this] { keepInside(yAxis, yExtent_); });
    connect(this, &QCustomPlot::mousePress, this, [this](QMouseEvent* event) { pressedAt_ = event->pos(); });
    connect(this, &QCustomPlot::mouseRelease, this, [this](QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->pos() - pressedAt_).manhattanLength() < 4) {
            choose(itemNear(event->position()));
        }
    });

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Show All"), this, &Plot::showAll);
    addAction(tr("Export Plot as Picture…"), this, &Plot::askToSavePicture);
    applyPalette();
}

void Plot::reset() {
    clearPlottables();
    clearItems();
    blocks_.clear();
    points_.clear();
    current_ = -1;
    replot(rpQueuedReplot);
}

void Plot::setAxes(const QString& xTitle, Ticks xTicks, const QString& yTitle, Ticks yTicks) {
    xAxis->setLabel(xTitle);
    xAxis->setTicker(QSharedPointer<Ticker>::create(xTicks));
    yAxis->setLabel(yTitle);
    yAxis->setTicker(QSharedPointer<Ticker>::create(yTicks));
    yAxis->ticker()->setTickCount(4);
}

void Plot::setBlocks(std::vector<Block> blocks) {
    blocks_ = std::move(blocks);
    replot(rpQueuedReplot);
}

void Plot::highlight(const std::function<bool(int)>& isChosen) {
    for (int index = 0; index < countOf(blocks_); ++index) {
        blocks_[index].highlighted = isChosen(index);
    }
    if (current_ < 0 || current_ >= countOf(blocks_) || !blocks_[current_].highlighted) {
        const auto first = std::ranges::find_if(blocks_, &Block::highlighted);
        current_ = first == blocks_.end() ? current_ : static_cast<int>(first - blocks_.begin());
    }
    replot(rpQueuedReplot);
}

void Plot::addRule(Qt::Orientation orientation, double position, const QString& label, const QColor& colour) {
    const bool horizontal = orientation == Qt::Horizontal;
    auto* line = new QCPItemStraightLine(this);
    line->point1->setCoords(horizontal ? QPointF(0, position) : QPointF(position, 0));
    line->point2->setCoords(horizontal ? QPointF(1, position) : QPointF(position, 1));
    line->setPen(QPen(colour, 1, Qt::DashLine));
    line->setAntialiased(false);

    auto* text = new QCPItemText(this);
    text->position->setAxisRect(axisRect());
    if (horizontal) {
        text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(1, position);
        text->setPositionAlignment(Qt::AlignRight | Qt::AlignBottom);
    } else {
        text->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(position, 0);
        text->setPositionAlignment(Qt::AlignTop | (position > xExtent_.center() ? Qt::AlignRight : Qt::AlignLeft));
    }
    text->setText(label);
    text->setFont(xAxis->tickLabelFont());
    text->setColor(colour);
    text->setBrush(palette().color(QPalette::Base));
    text->setPadding({4, 0, 4, 1});
}

void Plot::setExtent(const QCPRange& x, const QCPRange& y) {
    const auto usable = [](const QCPRange& range) {
        return QCPRange::validRange(range) ? range : QCPRange(range.lower - 0.5, range.lower + 0.5);
    };
    if (usable(x) != xExtent_ || usable(y) != yExtent_) {
        xExtent_ = usable(x);
        yExtent_ = usable(y);
        showAll();
    }
}

void Plot::showAll() {
    xAxis->setRange(xExtent_);
    yAxis->setRange(yExtent_);
    replot(rpQueuedReplot);
}

QPoint Plot::positionOf(int item) const {
    return pixelsOf(points_.empty() ? blocks_[item].area : QRectF(points_[item], QSizeF(0, 0))).center().toPoint();
}

bool Plot::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int item = describeItem ? itemNear(help->pos()) : -1;
        QToolTip::showText(help->globalPos(), item < 0 ? QString() : plainToolTip(describeItem(item)), this);
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
    }
    return QCustomPlot::event(event);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const int count = points_.empty() ? countOf(blocks_) : countOf(points_);
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && count > 0) {
        choose(std::clamp(current_ + (key == Qt::Key_Left ? -1 : 1), 0, count - 1));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        const bool hasCurrent = current_ >= 0 && current_ < count;
        xAxis->scaleRange(key == Qt::Key_Minus ? 1.5 : 1 / 1.5,
                          hasCurrent ? xAxis->pixelToCoord(positionOf(current_).x()) : xAxis->range().center());
        replot(rpQueuedReplot);
    } else if (key == Qt::Key_Home) {
        showAll();
    } else {
        QCustomPlot::keyPressEvent(event);
    }
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    showAll();
}

void Plot::wheelEvent(QWheelEvent* event) {
    axisRect()->setRangeZoom(event->modifiers().testFlag(Qt::ControlModifier) ? Qt::Vertical : Qt::Horizontal);
    QCustomPlot::wheelEvent(event);
}

void Plot::applyPalette() {
    const QPalette colours = palette();
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    setBackground(colours.base());
    for (QCPAxis* axis : {xAxis, yAxis}) {
        axis->setBasePen(QPen(colours.color(QPalette::Mid)));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelColor(colours.color(QPalette::PlaceholderText));
        axis->setLabelColor(colours.color(QPalette::PlaceholderText));
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setLabelPadding(axis == xAxis ? 0 : 6);
        axis->grid()->setPen(QPen(blend(colours.color(QPalette::Base), colours.color(QPalette::Text), 0.07)));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    replot(rpQueuedReplot);
}

void Plot::keepInside(QCPAxis* axis, const QCPRange& extent) {
    const QSignalBlocker blocker(axis);
    axis->setRange(axis->range().bounded(extent.lower, extent.upper));
}

QRectF Plot::pixelsOf(const QRectF& area) const {
    return QRectF(QPointF(xAxis->coordToPixel(area.left()), yAxis->coordToPixel(area.top())),
                  QPointF(xAxis->coordToPixel(area.right()), yAxis->coordToPixel(area.bottom())))
        .normalized();
}

int Plot::itemNear(const QPointF& position) const {
    const int count = points_.empty() ? countOf(blocks_) : countOf(points_);
    int nearest = -1;
    double reach = points_.empty() ? 6 : 16;
    for (int item = 0; item < count; ++item) {
        const QRectF area = points_.empty() ? blocks_[item].area : QRectF(points_[item], QSizeF(0, 0));
        // On a tie the later one wins, as it is drawn on top.
        if (const double away = distance(pixelsOf(area), position); away <= reach) {
            reach = away;
            nearest = item;
        }
    }
    return nearest;
}

void Plot::choose(int item) {
    if (item >= 0 && chooseItem) {
        current_ = item;
        setAccessibleDescription(describeItem ? describeItem(item) : QString());
        chooseItem(item);
    }
}

void Plot::askToSavePicture() {
    const QString path =
        askSavePath(this, tr("Export Plot"), objectName() + QStringLiteral(".png"), {tr("PNG picture (*.png)")});
    if (!path.isEmpty()) {
        reportFailure(this, [&] { ui::savePng(toPixmap(width(), height(), 2), path); });
    }
}

} // namespace carina::ui
