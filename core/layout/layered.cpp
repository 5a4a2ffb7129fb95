// Runs the steps of layered/skeleton.h, and turns their result into rectangles and curves.
//
// A layer is a band that holds its boxes and, under them, the labels. Wires run straight through the bands and bend
// only in the gaps between them, which is why they can meet no box.

#include "layout/layered.h"

#include "base/arithmetic.h"
#include "layout/layered/skeleton.h"

#include <algorithm>
#include <cmath>

namespace carina::layout {
namespace {

constexpr double kMargin = 28;
constexpr double kLabelSpace = 4;
constexpr double kPortPitch = 20;
constexpr double kPortInset = 10;
constexpr double kLeastGap = 8;
constexpr double kMostGap = 110;
constexpr double kTurnDepth = 18;

// A box as it stands in a graph that runs downwards, with the wires that leave it side by side.
struct Frame {
    Size size;
    Size label;
    double pitch = 0;
    double outermostPort = 0; // from the middle
};

double roomForPorts(Size size) {
    return std::max(size.width - 2 * kPortInset, size.width * 2 / 3);
}

Frame frameOf(const Box& box, int wireCount, Direction direction) {
    const auto upright = [&](Size size) {
        return direction == Direction::TopDown ? size : Size{size.height, size.width};
    };
    Frame frame{upright(box.size), wireCount > 0 ? upright(box.label) : Size{}};
    const int spaces = std::max(wireCount - 1, 0);
    if (box.labelsEveryWire) {
        frame.pitch = frame.label.width + 3 * kLabelSpace;
        frame.size.width = std::max(frame.size.width, spaces * frame.pitch + 2 * kPortInset);
    } else if (spaces > 0) {
        frame.pitch = std::min(roomForPorts(frame.size) / spaces, kPortPitch);
    }
    frame.outermostPort = spaces * frame.pitch / 2;
    return frame;
}

Reach reachOf(const Frame& frame) {
    const double half = frame.size.width / 2;
    return {half, std::max(half, frame.outermostPort + kLabelSpace + frame.label.width)};
}

class Router {
public:
    Router(const Problem& problem, const Skeleton& skeleton, const Buckets& wiresOf, std::vector<Frame> frames,
           std::vector<double> columnX)
        : problem_(problem), skeleton_(skeleton), wiresOf_(wiresOf), frames_(std::move(frames)),
          columnX_(std::move(columnX)), exitX_(problem.wires.size()), entryX_(skeleton.links.size()) {}

    Solution route() {
        solution_.labels.resize(problem_.wires.size());
        placeExits();
        placeEntries();
        placeBands();
        for (int box = 0; box < skeleton_.boxCount; ++box) {
            const double top = bandTop_[skeleton_.pieces[box].firstLayer];
            const Size size = frames_[box].size;
            solution_.boxes.push_back({x(box) - size.width / 2, top, x(box) + size.width / 2, top + size.height});
            placeLabels(box);
        }
        solution_.strokes.reserve(2 * skeleton_.links.size());
        for (int link = 0; link < countOf(skeleton_.links); ++link) {
            drawLink(link);
        }
        solution_.size.height = bandBottom_.back() + kMargin;
        return std::move(solution_);
    }

private:
    [[nodiscard]] double x(int piece) const { return columnX_[skeleton_.pieces[piece].column]; }
    [[nodiscard]] double startX(const Link& link) const {
        return skeleton_.isLane(link.from) ? x(link.from) : exitX_[link.wire];
    }

    // Wires leave a box in the order of where they go.
    void placeExits() {
        std::vector<double> heading(problem_.wires.size());
        std::vector<int> linkCount(problem_.wires.size());
        for (const Link& link : skeleton_.links) {
            if (!skeleton_.isLane(link.from)) {
                heading[link.wire] += (x(link.to) - heading[link.wire]) / ++linkCount[link.wire];
            }
        }
        std::vector<int> wires;
        for (int box = 0; box < skeleton_.boxCount; ++box) {
            wires.assign(wiresOf_[box].begin(), wiresOf_[box].end());
            std::ranges::sort(wires, {}, [&](int wire) { return std::pair(heading[wire], wire); });
            for (int i = 0; i < countOf(wires); ++i) {
                exitX_[wires[i]] = x(box) - frames_[box].outermostPort + i * frames_[box].pitch;
            }
        }
    }

    // Wires enter in the order of where they come from, and the one from straight above stays straight.
    void placeEntries() {
        std::vector<int> links;
        for (int piece = 0; piece < countOf(skeleton_.pieces); ++piece) {
            links.assign(skeleton_.linksInto[piece].begin(), skeleton_.linksInto[piece].end());
            const auto origin = [&](int link) { return startX(skeleton_.links[link]); };
            std::ranges::sort(links, {}, [&](int link) { return std::pair(origin(link), link); });
            const auto straight = std::ranges::find(links, x(piece), origin);
            const double last = countOf(links) - 1;
            const double middle = straight == links.end() ? last / 2 : static_cast<double>(straight - links.begin());
            const double room = skeleton_.isLane(piece) ? 0 : roomForPorts(frames_[piece].size) / 2;
            const double pitch = std::min(room / std::max({middle, last - middle, 1.0}), kPortPitch);
            for (int i = 0; i < countOf(links); ++i) {
                entryX_[links[i]] = x(piece) + (i - middle) * pitch;
            }
        }
    }

    // A gap grows with the way that its wires travel sideways, so that they do not run flat.
    void placeBands() {
        std::vector<double> height(skeleton_.layerCount);
        for (int box = 0; box < skeleton_.boxCount; ++box) {
            double& band = height[skeleton_.pieces[box].firstLayer];
            band = std::max(band, frames_[box].size.height + frames_[box].label.height + 2 * kLabelSpace);
        }
        std::vector<double> gap(skeleton_.layerCount, kLeastGap);
        for (int number = 0; number < countOf(skeleton_.links); ++number) {
            const Link& link = skeleton_.links[number];
            if (link.gap != Link::kTurn) {
                const double wanted = std::round(3 * std::sqrt(std::abs(entryX_[number] - startX(link))));
                gap[link.gap] = std::clamp(wanted, gap[link.gap], kMostGap);
            } else if (const int layer = skeleton_.pieces[link.to].lastLayer - (skeleton_.isLane(link.to) ? 0 : 1);
                       layer >= 0) {
                gap[layer] = std::max(gap[layer], kTurnDepth);
            }
        }
        double y = kMargin;
        for (int layer = 0; layer < skeleton_.layerCount; ++layer) {
            bandTop_.push_back(y);
            bandBottom_.push_back(y + height[layer]);
            y = bandBottom_.back() + gap[layer] + kArrowLength;
        }
    }

    void placeLabels(int box) {
        const Size size = frames_[box].label;
        const auto wires = wiresOf_[box];
        if (size.width == 0) {
            return;
        }
        const int outermost = std::ranges::max(wires, {}, [&](int wire) { return exitX_[wire]; });
        for (const int wire : wires) {
            if (wire == outermost || problem_.boxes[box].labelsEveryWire) {
                const Point corner{exitX_[wire] + kLabelSpace, solution_.boxes[box].bottom + kLabelSpace};
                solution_.labels[wire] = Rect{corner.x, corner.y, corner.x + size.width, corner.y + size.height};
            }
        }
    }

    void drawLink(int number) {
        const Link& link = skeleton_.links[number];
        const Piece& from = skeleton_.pieces[link.from];
        const Piece& to = skeleton_.pieces[link.to];
        const double x0 = startX(link);
        const double x1 = entryX_[number];
        if (number == 0 || skeleton_.links[number - 1].wire != link.wire) {
            addLine(link.wire, {x0, solution_.boxes[link.from].bottom}, {x0, bandBottom_[from.lastLayer]});
        }

        const bool entersLane = skeleton_.isLane(link.to);
        const Point top{x1, bandTop_[to.firstLayer] - kArrowLength};
        const Point bottom{x1, bandBottom_[to.lastLayer]};
        if (link.gap != Link::kTurn) {
            addBend(link.wire, {x0, bandBottom_[link.gap]}, top);
        } else {
            const double y = entersLane ? bottom.y : top.y;
            const double tip = y + (entersLane ? kTurnDepth : -kTurnDepth);
            solution_.strokes.push_back({{{x0, y}, {x0, tip}, {x1, tip}, {x1, y}}, link.wire});
        }
        if (entersLane) {
            addLine(link.wire, top, bottom);
        } else {
            solution_.strokes.back().target = link.to;
        }
    }

    void addBend(int wire, Point from, Point to) {
        if (from.x == to.x) {
            addLine(wire, from, to);
            return;
        }
        const double pull = 0.7 * (to.y - from.y);
        solution_.strokes.push_back({{from, {from.x, from.y + pull}, {to.x, to.y - pull}, to}, wire});
    }

    void addLine(int wire, Point from, Point to) {
        Stroke* last = solution_.strokes.empty() ? nullptr : &solution_.strokes.back();
        if (last != nullptr && last->wire == wire && last->target < 0 && last->curve.isLine() &&
            last->curve.to == from) {
            last->curve = Curve::line(last->curve.from, to);
        } else {
            solution_.strokes.push_back({Curve::line(from, to), wire});
        }
    }

    const Problem& problem_;
    const Skeleton& skeleton_;
    const Buckets& wiresOf_;
    std::vector<Frame> frames_;
    std::vector<double> columnX_;
    std::vector<double> exitX_;  // by wire
    std::vector<double> entryX_; // by link
    std::vector<double> bandTop_;
    std::vector<double> bandBottom_;
    Solution solution_;
};

// Moves the columns into the margins, and returns the whole width.
double shiftIntoView(std::vector<double>& columnX, const Skeleton& skeleton, const std::vector<Reach>& reaches) {
    double left = 0;
    double right = 0;
    for (int piece = 0; piece < countOf(skeleton.pieces); ++piece) {
        const double x = columnX[skeleton.pieces[piece].column];
        left = std::min(left, x - reaches[piece].left);
        right = std::max(right, x + reaches[piece].right);
    }
    for (double& x : columnX) {
        x += kMargin - left;
    }
    return right - left + 2 * kMargin;
}

// A quarter turn to the left, so that labels stand above their wires.
void turnSideways(Solution& solution) {
    const auto turn = [&](Point& point) { point = {point.y, solution.size.width - point.x}; };
    const auto turnRect = [&](Rect& rect) {
        rect = {rect.top, solution.size.width - rect.right, rect.bottom, solution.size.width - rect.left};
    };
    std::ranges::for_each(solution.boxes, turnRect);
    for (std::optional<Rect>& label : solution.labels) {
        if (label) {
            turnRect(*label);
        }
    }
    for (Stroke& stroke : solution.strokes) {
        for (Point* point : {&stroke.curve.from, &stroke.curve.leaving, &stroke.curve.arriving, &stroke.curve.to}) {
            turn(*point);
        }
    }
    solution.size = {solution.size.height, solution.size.width};
    solution.direction = Direction::LeftToRight;
}

} // namespace

Solution layOut(const Problem& problem, const Job& job) {
    if (problem.boxes.empty()) {
        return {.direction = problem.direction};
    }
    const Skeleton skeleton = buildSkeleton(problem, assignLayers(problem));
    const std::vector<int> order = orderColumns(skeleton, job);

    const Buckets wiresOf = wiresBySource(problem);
    std::vector<Frame> frames;
    std::vector<Reach> reaches(skeleton.pieces.size());
    for (int box = 0; box < skeleton.boxCount; ++box) {
        frames.push_back(frameOf(problem.boxes[box], countOf(wiresOf[box]), problem.direction));
        reaches[box] = reachOf(frames.back());
    }
    std::vector<double> columnX = positionColumns(skeleton, order, reaches);
    const double width = shiftIntoView(columnX, skeleton, reaches);
    job.checkCancelled();

    Solution solution = Router(problem, skeleton, wiresOf, std::move(frames), std::move(columnX)).route();
    solution.size.width = width;
    if (problem.direction == Direction::LeftToRight) {
        turnSideways(solution);
    }
    return solution;
}

} // namespace carina::layout
