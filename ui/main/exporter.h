#pragma once

#include "workflow/export.h"

#include <QMenu>

namespace carina::ui {

class Workspace;

// The Export menu: asks where each file goes, writes it in the background, and says how that went.
class Exporter : public QMenu {
    Q_OBJECT

public:
    Exporter(Workspace& workspace, QWidget* parent);

private:
    using Write = std::function<Result<workflow::Paths>(const Job&)>;

    void updateActions();
    void exportCompiled();
    void exportFirmware();
    void exportReport(const QString& extension, const QString& filter);
    void exportGraph();
    void exportModel();
    void exportTo(const report::Report& report, const workflow::Destinations& destinations);
    void start(Write write);
    void announce(const Result<workflow::Paths>& written);

    Workspace& workspace_;
    QAction* compiled_;
    QAction* firmware_;
};

} // namespace carina::ui
