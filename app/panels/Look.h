#pragma once

#include <QIcon>

namespace hmax {

/// Sets the application's style and colours.
void applyLook(bool dark);
/// Sets its font, at this multiple of the usual size.
void magnifyText(double factor);

enum class Symbol { Export, Fill, Shrink, Play, Pause, Back, Forward };

/// In a grey that reads on both themes.
QIcon symbolIcon(Symbol symbol);

} // namespace hmax
