#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

#include <array>

namespace carina::ui {
namespace {

const QStringList kThemeNames{"system", "light", "dark"};

bool isDark(const QPalette& palette = QApplication::palette()) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette makePalette(bool dark) {
    const QColor window(dark ? 0x26292e : 0xf3f4f6);
    const QColor base(dark ? 0x1b1d21 : 0xffffff);
    const QColor text(dark ? 0xe3e5e8 : 0x1c2127);
    const QColor button(dark ? 0x34383f : 0xf8f9fa);
    const QColor muted = blend(text, window, 0.38);

    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.03));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Mid, blend(window, text, 0.16));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x2f6fb3 : 0x1f6fc5));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x74b4f5 : 0x1560b3));
    palette.setColor(QPalette::LinkVisited, palette.color(QPalette::Link));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.55));
    }
    return palette;
}

// Fusion, without its ornaments.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText) {
            return 0;
        }
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ToolBarIconSize: return 18;
        case PM_FocusFrameHMargin: return 4; // sets the margin of a table's cells
        case PM_HeaderMargin: return 5;
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, type == CT_ItemViewItem ? 5 : 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_IndicatorTabClose) {
            const bool isLit = (option->state & (State_MouseOver | State_Selected)) != 0;
            icon("close").paint(painter, option->rect.adjusted(2, 2, -2, -2), Qt::AlignCenter,
                                isLit ? QIcon::Normal : QIcon::Disabled);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        // Fusion squeezes a menu's arrow into the button's corner.
        if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
            button != nullptr && control == CC_ToolButton) {
            QStyleOptionToolButton plain = *button;
            plain.features &= ~QStyleOptionToolButton::HasMenu;
            QProxyStyle::drawComplexControl(control, &plain, painter, widget);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }
};

// Paints an SVG at any size and scale, with "currentColor" taken from the palette of the moment.
class SvgIconEngine : public QIconEngine {
public:
    SvgIconEngine(const char* name, Tone tone) : tone_(tone) {
        QFile file(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
        if (file.open(QIODevice::ReadOnly)) {
            source_ = file.readAll();
        }
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        const QColor colour = mode == QIcon::Disabled   ? palette.color(QPalette::Disabled, QPalette::Text)
                              : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                                                        : inkOf(tone_);
        QSvgRenderer renderer(QByteArray(source_).replace("currentColor", colour.name().toLatin1()));
        renderer.setAspectRatioMode(Qt::KeepAspectRatio);
        renderer.render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new SvgIconEngine(*this); }

private:
    QByteArray source_;
    Tone tone_;
};

} // namespace

QString nameOf(Theme theme) {
    return kThemeNames[static_cast<int>(theme)];
}

std::optional<Theme> themeNamed(const QString& name) {
    const qsizetype index = kThemeNames.indexOf(name.toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Theme>(index));
}

void applyTheme(Theme theme) {
    // The desktop's choice shows only in the palette that the application starts with.
    static const bool desktopIsDark = [] {
        const bool dark = isDark();
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    QApplication::setPalette(makePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark));
}

Tone toneOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return Tone::Bad;
    case Severity::Warning: return Tone::Warning;
    case Severity::Note: break;
    }
    return Tone::Neutral;
}

QColor inkOf(Tone tone) {
    switch (tone) {
    case Tone::Good: return isDark() ? QColor(0x4cc9a0) : QColor(0x00704f);
    case Tone::Warning: return isDark() ? QColor(0xf0b84d) : QColor(0x8f5b00);
    case Tone::Bad: return isDark() ? QColor(0xff8a65) : QColor(0xb3330a);
    case Tone::Neutral: break;
    }
    return QApplication::palette().color(QPalette::Text);
}

QColor paperOf(Tone tone) {
    constexpr std::array kTints{Hue::Sky, Hue::Green, Hue::Orange, Hue::Vermilion};
    return blend(QApplication::palette().color(QPalette::Base), colourOf(kTints[static_cast<size_t>(tone)]), 0.13);
}

QIcon iconOf(Tone tone) {
    constexpr std::array kNames{"note", "good", "warning", "error"};
    return QIcon(new SvgIconEngine(kNames[static_cast<size_t>(tone)], tone));
}

QColor colourOf(Hue hue) {
    constexpr std::array<QRgb, 8> kColours{0x0072b2, 0xe69f00, 0x009e73, 0x56b4e9,
                                           0xcc79a7, 0xd55e00, 0xd9c92e, 0x8d949c};
    return {kColours[static_cast<size_t>(hue)]};
}

QColor mutedInk() {
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor ruleColour() {
    return QApplication::palette().color(QPalette::Mid);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QIcon icon(const char* name) {
    return QIcon(new SvgIconEngine(name, Tone::Neutral));
}

QIcon applicationIcon() {
    QIcon result;
    for (const int side : {32, 64, 256}) {
        result.addPixmap(icon("carina").pixmap(side));
    }
    return result;
}

} // namespace carina::ui
