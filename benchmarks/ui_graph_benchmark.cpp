// Times the real graph panel on models: the layout, and the frames of panning and zooming, at 1600 by 1000 pixels.
//
//     QT_QPA_PLATFORM=offscreen build/bin/ui_graph_benchmark MODEL...
//
// Times are processor time, so that a busy machine changes them little. Exits with 1 if the slowest frames but one in
// a hundred take over 16 ms.

#include "model/reader.h"
#include "ui/graph/graph_panel.h"
#include "ui/graph/graph_view.h"

#include <QApplication>
#include <QEventLoop>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace {

using namespace carina;

constexpr double kFrameBudgetMs = 16;
constexpr int kFrames = 200;

double millisecondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Returns whether the frames are within the budget.
bool timeFrames(ui::GraphView& view, const std::string& title, const std::function<void(ui::Camera&, int)>& step) {
    std::vector<double> times;
    for (int frame = 0; frame < kFrames; ++frame) {
        times.push_back(millisecondsOf([&] {
            view.moveCamera([&](ui::Camera& camera) { step(camera, frame); });
            view.repaint();
        }));
    }
    std::ranges::sort(times);
    const double slow = times[kFrames - 1 - kFrames / 100];
    fmt::print("  {:<22}{:8.2f}{:8.2f}{:8.2f}\n", title, times[kFrames / 2], slow, times.back());
    return slow < kFrameBudgetMs;
}

bool timeModel(const char* path) {
    const auto model = std::make_shared<const model::Model>(model::readModelFile(path));
    ui::GraphPanel panel;
    panel.resize(1600, 1000);
    panel.show();
    QEventLoop loop;
    QObject::connect(&panel, &ui::GraphPanel::laidOut, &loop, &QEventLoop::quit);
    const double layoutMs = millisecondsOf([&] {
        panel.setModel(model);
        loop.exec();
        panel.repaint();
    });
    const int operatorCount = model->subgraph(0).operatorCount();
    fmt::print("{}: {} operators, laid out and shown in {:.0f} ms\n", path, operatorCount, layoutMs);
    fmt::print("  {:<22}{:>8}{:>8}{:>8}\n", "ms a frame", "median", "99%", "worst");

    panel.setSelection({0, {operatorCount / 2}});
    ui::GraphView& view = *panel.findChild<ui::GraphView*>();
    const layout::Point middle = view.camera().toDrawing(view.camera().middle());
    bool isSmooth = true;
    for (const double scale : {2.0, 1.0, 0.5, ui::kLeastDetailedScale, 0.1, 0.01}) {
        isSmooth &= timeFrames(view, fmt::format("pan at {:.0f}%", 100 * scale), [&](ui::Camera& camera, int frame) {
            camera.zoomTo(scale, camera.middle());
            camera.centreOn({middle.x, middle.y + (frame - 0.5 * kFrames) * 40 / scale});
        });
    }
    view.moveCamera(&ui::Camera::showAll);
    const double farthest = view.camera().scale();
    isSmooth &= timeFrames(view, "zoom from all to 400%", [&](ui::Camera& camera, int frame) {
        camera.zoomTo(farthest * std::pow(4 / farthest, frame / (kFrames - 1.0)), camera.middle());
        camera.centreOn(middle);
    });
    return isSmooth;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc < 2) {
        fmt::print(stderr, "Usage: ui_graph_benchmark MODEL...\n");
        return 2;
    }
    const Result<bool> isSmooth = attempt([&] { return std::count_if(argv + 1, argv + argc, timeModel) == argc - 1; });
    if (!isSmooth) {
        fmt::print(stderr, "{}\n", isSmooth.error().message.english());
    }
    return isSmooth.value_or(false) ? 0 : 1;
}
