#pragma once

#include "core/network/Settings.h"
#include "core/settings/Row.h"

// The rows that belong to no layer.
namespace hmax {

std::vector<Row> stimulusRows();
std::vector<Row> inputRows();
Row seedRow();
std::vector<Row> classifierRows();
std::vector<Row> rdmRows();
std::vector<Row> datapathRows();
std::vector<Row> hardwareRows();

} // namespace hmax
