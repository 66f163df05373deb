#pragma once

#include "core/network/Settings.h"
#include "core/settings/Row.h"

// The rows that belong to no layer.
namespace hmax {

std::vector<Row<Settings>> stimulusRows();
std::vector<Row<Settings>> inputRows();
Row<Settings> seedRow();
std::vector<Row<Settings>> classifierRows();
std::vector<Row<Settings>> datapathRows();
std::vector<Row<Settings>> hardwareRows();

} // namespace hmax
