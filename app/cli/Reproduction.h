#pragma once

#include "app/cli/Command.h"
#include "widgets/figure/Figure.h"

namespace hmax {

/// What `hmax reproduce` writes. The first row holds the columns' names.
struct Reproduction {
    QList<QStringList> rows;
    Block figure;
    QString caption;
    double height = 330;
};

/// For a cell of such a row. It is empty for an unknown value.
QString fixed(double value, int decimals = 2);

/// From preset `classic` to `deep`, one ingredient at a time, and two controls.
Reproduction ablation(Invocation& call, const ClassFolder& folder);

} // namespace hmax
