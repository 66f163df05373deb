#pragma once

#include "core/data/Stack.h"

#include <QString>
#include <QStringList>

#include <vector>

namespace hmax {

/// A row of one of Chikkerur and Poggio's accuracy tables: 102 classes, 15 training images, 2,000 prototypes.
struct PaperRow {
    QString label;
    std::vector<const char*> assignments;
    double accuracy = unknown;
    double deviation = unknown;
};

/// Tables 2, 3, 5, 6 and 7. Empty for any other number.
std::vector<PaperRow> paperTable(int table);

} // namespace hmax
