#pragma once

#include <QIcon>

namespace hmax {

/// Sets the application's style, font and colours.
void applyLook(bool dark);

enum class Symbol { Export, Fill, Shrink, Play, Pause, Back, Forward };

/// In a grey that reads on both themes.
QIcon symbolIcon(Symbol symbol);

} // namespace hmax
