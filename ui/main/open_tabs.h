#pragma once

// The window opens again as it was left.

#include "ui/document/preferences.h"

namespace carina::ui {

class Workspace;

// Writes a project for each tab whose model has a file, into `folder`. Throws a Failure.
OpenTabs keepTabs(const Workspace& workspace, const QString& folder);
void reopenTabs(Workspace& workspace, const OpenTabs& tabs);

} // namespace carina::ui
