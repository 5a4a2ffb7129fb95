#pragma once

// QCustomPlot's header uses two of Qt's lower-case keywords, which the project switches off.

#include <QtCore/qforeach.h>

#define signals Q_SIGNALS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef foreach
#undef signals
