#include "ui/main/open_tabs.h"
#include "ui/common/words.h"
#include "ui/document/document_view.h"
#include "ui/main/panels.h"
#include "ui/main/workspace.h"

#include <QDir>

namespace carina::ui {

OpenTabs keepTabs(const Workspace& workspace, const QString& folder) {
    OpenTabs kept{.view = workspace.panels().currentView()};
    for (const Document* document : workspace.documents()) {
        if (document->path().isEmpty()) {
            continue;
        }
        const QString state =
            QDir(folder).filePath(QString::number(kept.tabs.size()) + toQt(workflow::kProjectExtension));
        valueOf(workflow::saveProject(toPath(state), *document->source(), document->keptSettings(),
                                      document->dataChoice()));
        if (document == &workspace.document()) {
            kept.current = static_cast<int>(kept.tabs.size());
        }
        const Selection& selection = document->selection();
        kept.tabs.append({state, document->projectPath(), {selection.current().subgraph, selection.op()}});
    }
    return kept;
}

void reopenTabs(Workspace& workspace, const OpenTabs& tabs) {
    for (const OpenTabs::Tab& tab : tabs.tabs) {
        Document* document = &workspace.freshDocument();
        const auto select = [document, where = tab.selected] {
            if (!locationText(*document->source()->model, where).isEmpty()) {
                document->selection().select(where);
            }
        };
        QObject::connect(document, &Document::opened, document, select, Qt::SingleShotConnection);
        document->openProject(tab.state, tab.project);
    }
    if (tabs.current >= 0 && tabs.current < tabs.tabs.size()) {
        workspace.goTo(*workspace.documents()[tabs.current]);
        workspace.panels().setCurrentView(tabs.view);
    }
}

} // namespace carina::ui
