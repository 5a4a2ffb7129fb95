#pragma once

#include "samples/data_set.h"

#include <QMenu>

namespace carina::ui {

class Document;
class Workspace;

// The Data menu: running the model on data, quantizing it, and measuring its accuracy.
class DataActions : public QMenu {
    Q_OBJECT

public:
    DataActions(Workspace& workspace, QWidget* parent);

    // Runs the current model on it, once that is open. A float model is quantized too, if there are several samples.
    void useDropped(const QString& path);

private:
    void ask(const samples::DataChoice& choice, bool quantizes);
    void start(Document& document, const samples::DataChoice& choice, std::optional<double> int16Share);
    void updateActions();

    Workspace& workspace_;
    QAction* run_;
    QAction* quantize_;
    QAction* compare_;
};

} // namespace carina::ui
