#pragma once

#include "app/figures/Views.h"

namespace hmax {

/// Writes a .png, .svg or .pdf file, or the numbers behind it as .csv. For the GUI thread only.
void writeFigure(const QString& path, const Scene& scene, const FigureSpec& spec, const QString& recipe);

} // namespace hmax
