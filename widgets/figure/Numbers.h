#pragma once

#include "widgets/figure/Figure.h"

namespace hmax {

/// The numbers behind a figure's plots, tables, matrices and timelines, as rows of a table.
/// Each row starts with the title of its block.
QList<QStringList> numbersOf(const Block& block);

} // namespace hmax
