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
    // Asks the user, if there is a reason not to let the compiled model out.
    [[nodiscard]] bool confirmDespiteFaults(const report::Report& report);
    [[nodiscard]] bool confirm(const QString& question, const QString& details, const QString& yes);
    void exportTo(const report::Report& report, workflow::Destinations destinations);
    void start(Write write);
    void announce(const Result<workflow::Paths>& written);

    Workspace& workspace_;
    QAction* compiled_;
    QAction* firmware_;
    QList<QAction*> reports_;
};

} // namespace carina::ui
