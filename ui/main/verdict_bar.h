#pragma once

#include "ui/common/theme.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace carina::ui {

class BackgroundJob;
class Document;
class ElidedLabel;

// The answer, always in sight: whether the model fits, its main figures, whether it is verified, and what is under way.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    VerdictBar();

    // `job` is null when nothing runs.
    void showState(const Document& document, const BackgroundJob* job);

Q_SIGNALS:
    void verdictRequested();
    void fixRequested();
    void verificationRequested();
    void accuracyRequested();
    void dataRequested();
    void compileRequested();
    void sizesRequested();
    void verifyRequested();
    void cancelRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showVerdict(const Document& document);
    void showVerification(const Document& document);
    void showAccuracy(const Document& document);
    void setVerdict(Tone tone, const QString& label, const QString& headline);

    Tone tone_ = Tone::Neutral;
    QToolButton* label_;
    ElidedLabel* figures_;
    ElidedLabel* headline_;
    QToolButton* verification_;
    QToolButton* accuracy_;
    QToolButton* fix_;
    QToolButton* quantize_;
    QToolButton* compile_;
    QToolButton* sizes_;
    QToolButton* verify_;
    QWidget* activity_;
    QLabel* stage_;
    QProgressBar* progress_;
};

} // namespace carina::ui
