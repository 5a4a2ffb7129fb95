#pragma once

#include "model/graph.h"
#include "ui/common/sheet.h"

#include <span>

class QUrl;

namespace carina::ui {

// What a link in a sheet leads to.
struct Link {
    enum class Kind { Operator, Tensor, Subgraph, Values, Metadata, ArchiveMember, Output };

    Kind kind = Kind::Operator;
    int subgraph = 0;
    int index = 0;

    static Link from(const QUrl& url);
    [[nodiscard]] QUrl url() const;
    [[nodiscard]] Markup labelled(const QString& label) const;
    // For the first three kinds.
    [[nodiscard]] Location location() const;
};

// A longer list in a sheet is cut short.
inline constexpr size_t kMostLinks = 60;

// One a line, without those that lead nowhere.
Markup linksTo(const model::Model& model, std::span<const Location> places);

} // namespace carina::ui
