#include "ui/inspector/links.h"

#include "ui/document/document_view.h"

#include <QCoreApplication>
#include <QUrl>

namespace carina::ui {

Link Link::from(const QUrl& url) {
    const QStringList parts = url.path().split(u'/');
    return {static_cast<Kind>(parts.value(0).toInt()), parts.value(1).toInt(), parts.value(2).toInt()};
}

QUrl Link::url() const {
    return {QStringLiteral("carina:%1/%2/%3").arg(static_cast<int>(kind)).arg(subgraph).arg(index)};
}

Markup Link::labelled(const QString& label) const {
    return Markup::link(label, url().toString());
}

Location Link::location() const {
    return {subgraph, kind == Kind::Operator ? index : -1, kind == Kind::Tensor ? index : -1};
}

Markup linksTo(const model::Model& model, std::span<const Location> places) {
    Markup lines;
    for (const Location& where : places.first(std::min(places.size(), kMostLinks))) {
        if (const QString label = locationText(model, where); !label.isEmpty()) {
            const Link link = where.op >= 0 ? Link{Link::Kind::Operator, where.subgraph, where.op}
                                            : Link{Link::Kind::Tensor, where.subgraph, where.tensor};
            lines.addLine(link.labelled(label));
        }
    }
    if (places.size() > kMostLinks) {
        lines.addLine(Markup::muted(
            QCoreApplication::translate("carina::ui::Link", "and %1 more").arg(places.size() - kMostLinks)));
    }
    return lines;
}

} // namespace carina::ui
