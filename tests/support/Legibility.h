#pragma once

#include <QStringList>

class QWidget;

namespace hmax {

/// One line for each text in sight that is cut short or runs into another: in figures, labels, buttons and tabs.
QStringList illegibleTexts(QWidget& window);

/// One line for each control in sight that a screen reader could not name.
QStringList namelessControls(const QWidget& window);

} // namespace hmax
