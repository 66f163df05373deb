#pragma once

#include "core/network/Pipeline.h"
#include "widgets/figure/Figure.h"

namespace hmax {

/// The prototypes that speak most for one class, and where they were found.
struct Evidence {
    Mosaic glyphs;
    QList<QRectF> boxes;
};

Evidence evidenceFor(const Result& result, const Classifier& classifier, int label);

/// The indices of the greatest values, the first of equal ones first.
std::vector<int> greatestFirst(const std::vector<double>& values, size_t count);

} // namespace hmax
