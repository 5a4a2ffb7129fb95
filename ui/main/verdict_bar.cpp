#include "ui/main/verdict_bar.h"

#include "model/open_inputs.h"
#include "report/assess/data_words.h"
#include "ui/common/widgets.h"
#include "ui/common/words.h"
#include "ui/views/findings_view.h"

#include <QBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QToolButton>
#include <fmt/format.h>

namespace carina::ui {
namespace {

const QString kSeparator = QStringLiteral("   ·   ");

QToolButton* flatButton(const char* name) {
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(name));
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* pushButton(const char* name, const QString& title) {
    QToolButton* button = flatButton(name);
    button->setText(title);
    button->setAutoRaise(false);
    return button;
}

QString openInputsText(const model::Model& model) {
    QStringList parts;
    for (const model::OpenInput& input : model::openInputs(model)) {
        parts << toQt(input.name + " " + input.shapeText());
    }
    return parts.join(kSeparator);
}

QString figuresOf(const report::Build& build, const report::Usage& usage) {
    QStringList parts{VerdictBar::tr("SRAM %1").arg(usedText(usage.sramBytes, build.settings.sramBytes)),
                      VerdictBar::tr("Flash %1").arg(usedText(usage.flashBytes, build.settings.flashBytes))};
    if (usage.npuCycles > 0) {
        parts << VerdictBar::tr("NPU %1, estimated").arg(durationText(usage.npuSeconds));
    }
    if (usage.roughCpuCycles > 0) {
        parts << VerdictBar::tr("CPU %1, roughly").arg(durationText(usage.roughCpuSeconds));
    }
    if (build.fromFile) {
        parts << VerdictBar::tr("Compiled for the %1").arg(acceleratorText(build.acceleratorName));
    } else {
        parts << VerdictBar::tr("%1 of %2 operators on the NPU")
                     .arg(exactText(usage.npuOperators), exactText(usage.npuOperators + usage.cpuOperators));
    }
    return parts.join(kSeparator);
}

QString figuresOf(const report::Source& source) {
    int64_t operators = 0;
    for (const model::Subgraph& subgraph : source.model->subgraphs) {
        operators += subgraph.operatorCount();
    }
    return QStringList{VerdictBar::tr("Operators %1").arg(exactText(operators)),
                       VerdictBar::tr("MACs %1").arg(countText(source.workload.total.macs)),
                       VerdictBar::tr("Parameters %1").arg(countText(source.workload.total.parameters)),
                       VerdictBar::tr("File %1").arg(bytesText(static_cast<int64_t>(source.file.size())))}
        .join(kSeparator);
}

} // namespace

VerdictBar::VerdictBar()
    : label_(flatButton("verdict")), figures_(new ElidedLabel), headline_(new ElidedLabel),
      verification_(flatButton("verification")), accuracy_(flatButton("accuracy")),
      fix_(pushButton("showFix", tr("Show the Fix"))), quantize_(pushButton("quantizeNow", tr("Quantize…"))),
      compile_(pushButton("compileNow", tr("Compile"))), sizes_(pushButton("setInputSizes", tr("Set Input Sizes…"))),
      verify_(pushButton("verifyNow", tr("Verify"))), activity_(new QWidget), stage_(new QLabel),
      progress_(named(new QProgressBar, "progress", tr("Progress"))) {
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.25);
    label_->setFont(large);
    label_->setIconSize({24, 24});
    label_->setToolTip(tr("Show the explanation"));
    connect(label_, &QToolButton::clicked, this, &VerdictBar::verdictRequested);
    connect(verification_, &QToolButton::clicked, this, &VerdictBar::verificationRequested);
    connect(accuracy_, &QToolButton::clicked, this, &VerdictBar::accuracyRequested);
    connect(fix_, &QToolButton::clicked, this, &VerdictBar::fixRequested);
    connect(quantize_, &QToolButton::clicked, this, &VerdictBar::dataRequested);
    connect(sizes_, &QToolButton::clicked, this, &VerdictBar::sizesRequested);
    connect(verify_, &QToolButton::clicked, this, &VerdictBar::verifyRequested);
    connect(compile_, &QToolButton::clicked, this, &VerdictBar::compileRequested);
    figures_->setObjectName(QStringLiteral("figures"));
    headline_->setObjectName(QStringLiteral("headline"));
    headline_->setForegroundRole(QPalette::PlaceholderText);

    stage_->setTextFormat(Qt::PlainText);
    stage_->setForegroundRole(QPalette::PlaceholderText);
    progress_->setTextVisible(false);
    progress_->setFixedSize(90, 8);
    auto* cancel = new QAction(icon("close"), tr("Cancel"), this);
    connect(cancel, &QAction::triggered, this, &VerdictBar::cancelRequested);
    auto* activityRow = new QHBoxLayout(activity_);
    activityRow->setContentsMargins({});
    activityRow->addWidget(stage_);
    activityRow->addWidget(progress_);
    activityRow->addWidget(named(toolButton(cancel), "cancel", tr("Cancel")));

    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addWidget(figures_);
    lines->addWidget(headline_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 6, 8, 7);
    row->setSpacing(12);
    row->addWidget(label_);
    row->addLayout(lines, 1);
    row->addWidget(activity_);
    row->addWidget(fix_);
    row->addWidget(accuracy_);
    row->addWidget(quantize_);
    row->addWidget(verification_);
    row->addWidget(compile_);
    row->addWidget(sizes_);
    row->addWidget(verify_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void VerdictBar::showState(const Document& document, const BackgroundJob* job) {
    setVisible(document.source() != nullptr || job != nullptr);
    showVerdict(document);
    showVerification(document);
    showAccuracy(document);
    const auto& advice = document.report().advice;
    fix_->setVisible(advice &&
                     std::ranges::any_of(*advice, [](const report::Finding& each) { return each.saving.makesItFit; }));
    quantize_->setVisible(document.report().preview && job == nullptr);
    compile_->setVisible(document.source() != nullptr && document.build() == nullptr && !document.buildFailure() &&
                         !document.needsInputSizes() && job == nullptr);
    sizes_->setVisible(document.needsInputSizes());
    verify_->setVisible(document.awaitsVerification() && !document.isVerifying());
    activity_->setVisible(job != nullptr);
    if (job != nullptr) {
        stage_->setText(fontMetrics().elidedText(job->stage(), Qt::ElideMiddle, width() / 5));
        progress_->setRange(0, job->fraction() < 0 ? 0 : 100);
        progress_->setValue(qRound(job->fraction() * 100));
    }
}

void VerdictBar::showVerdict(const Document& document) {
    if (document.source() == nullptr) {
        figures_->clear();
        setVerdict(Tone::Neutral, tr("Opening…"), {});
        return;
    }
    if (document.needsInputSizes()) {
        figures_->setText(openInputsText(*document.source()->model));
        setVerdict(Tone::Warning, tr("Needs input sizes"),
                   tr("The model leaves the size of its input open. Memory and time depend on it."));
        return;
    }
    figures_->setText(document.hasCurrentBuild() ? figuresOf(*document.build(), document.build()->usage)
                                                 : figuresOf(*document.source()));
    if (document.isCompiling()) {
        setVerdict(Tone::Neutral, tr("Compiling…"), tr("You can go on looking at the model."));
    } else if (const auto& preview = document.report().preview; preview && document.build() != nullptr) {
        figures_->setText(figuresOf(*document.build(), preview->usage));
        const QString onCpu =
            preview->cpuOperators.empty()
                ? QString()
                : u' ' + tr("On the CPU: %1.").arg(toQt(fmt::to_string(fmt::join(preview->cpuOperators, ", "))));
        setVerdict(report::isBad(preview->verdict) ? Tone::Bad : Tone::Neutral,
                   tr("Preview as int8: %1").arg(translate(preview->verdict.label)),
                   tr("This is a float model. Drop a folder of pictures or a .npy to quantize it.") + onCpu);
    } else if (const report::Build* build = document.build()) {
        Tone tone = toneOf(build->verdict);
        QString headline = translate(build->verdict.headline);
        // A model that leaves the NPU idle may well fit, but that is not what the user needs to hear first.
        if (build->usage.npuOperators == 0 && !build->findings.empty()) {
            const QString advice = translate(build->findings.front());
            headline = tone == Tone::Bad ? headline + u' ' + advice : advice;
            tone = tone == Tone::Bad ? tone : Tone::Warning;
        }
        if (build->settings.requiresNpu && build->usage.cpuOperators > 0 && tone != Tone::Bad) {
            headline = tr("Every operator is required on the NPU, and some are on the CPU.");
            tone = Tone::Warning;
        }
        if (const auto& accuracy = document.report().accuracy; accuracy && accuracy->isPoor() && tone != Tone::Bad) {
            headline = translate(report::blameText(document.report()));
            tone = Tone::Warning;
        }
        setVerdict(tone, translate(build->verdict.label), headline);
    } else if (document.buildFailure()) {
        setVerdict(Tone::Bad, tr("Cannot compile"), translate(*document.buildFailure()));
    } else {
        setVerdict(Tone::Neutral, tr("Not compiled"), tr("Compile to see placement, SRAM and cycles."));
    }
}

void VerdictBar::setVerdict(Tone tone, const QString& label, const QString& headline) {
    tone_ = tone;
    QPalette colours;
    colours.setColor(QPalette::ButtonText, inkOf(tone));
    label_->setPalette(colours);
    label_->setIcon(iconOf(tone));
    label_->setText(label);
    label_->setAccessibleDescription(headline);
    headline_->setText(headline);
    update();
}

void VerdictBar::showVerification(const Document& document) {
    const std::optional<simulate::Verification>& verification = document.report().verification;
    verification_->setVisible(verification && !document.isVerifying());
    if (!verification) {
        return;
    }
    const Tone tone = document.failedVerification() ? Tone::Bad : toneOf(*verification, document.build());
    const bool isWhole = verification->leftOut.empty() && tone == Tone::Good;
    const QString passed = isWhole ? tr("Checked by simulation") : tr("NPU parts checked by simulation");
    verification_->setIcon(iconOf(tone));
    verification_->setText(tone == Tone::Bad        ? tr("Verification failed")
                           : verification->passed() ? passed
                                                    : tr("Not verified"));
    verification_->setToolTip(plainToolTip(translate(verification->summary)));
}

void VerdictBar::showAccuracy(const Document& document) {
    const auto& accuracy = document.report().accuracy;
    accuracy_->setVisible(accuracy != nullptr);
    if (accuracy) {
        accuracy_->setIcon(iconOf(accuracy->isPoor() ? Tone::Warning : Tone::Good));
        accuracy_->setText(accuracy->floatRight
                               ? tr("Accuracy %1, float %2")
                                     .arg(percentText(*accuracy->integerRight), percentText(*accuracy->floatRight))
                               : tr("Accuracy %1").arg(translate(report::decibelText(accuracy->sqnrDb))));
        accuracy_->setToolTip(plainToolTip(translate(report::accuracyText(*accuracy))));
    }
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), tone_ == Tone::Neutral ? palette().color(QPalette::Base) : paperOf(tone_));
    painter.fillRect(0, height() - 1, width(), 1, ruleColour());
}

} // namespace carina::ui
