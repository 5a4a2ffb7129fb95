#pragma once

#include "ui/document/document_view.h"

class QLabel;
class QPushButton;
class QUrl;

namespace carina::ui {

class Sheet;
class SheetView;
class Table;

// The verdict, the verification, and all that is wrong or could be better, each with its remedy.
class FindingsView : public DocumentView {
    Q_OBJECT

public:
    FindingsView();

    static int countRows(const Document& document);

    void showVerdict();
    // The least change that mends the verdict. The view must be in sight.
    void showFix();
    // Now, or when it arrives.
    void showVerification();

Q_SIGNALS:
    void editRequested(const carina::report::Edit& edit, const std::optional<carina::report::Settings>& settings);
    void settingsRequested(const carina::report::Settings& settings);
    void sizesRequested();

private:
    struct Entry {
        enum class Kind { Verdict, Verification, Finding };

        Kind kind = Kind::Finding;
        Tone tone = Tone::Neutral;
        report::Finding finding;
    };

    void showContent() override;
    void showSelection() override;
    static std::vector<Entry> collectEntries(const Document& document);
    static Entry verdictEntry(const report::Report& report);
    void showDetails(int item);
    void describeVerification(Sheet& sheet) const;
    void follow(const QUrl& link);
    void act();
    void askToSaveOutputs();

    Table* table_;
    SheetView* details_;
    QPushButton* action_;
    QWidget* content_;
    QLabel* placeholder_;
    std::shared_ptr<const std::vector<Entry>> entries_;
    int current_ = 0;
    bool awaitsVerification_ = false;
};

Tone toneOf(const report::Verdict& verdict);
// A match is no good news of a build that cannot run.
Tone toneOf(const simulate::Verification& verification, const report::Build* build);

} // namespace carina::ui
