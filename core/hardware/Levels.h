#pragma once

#include "core/network/Network.h"
#include "core/quantization/MapQuantization.h"

// With c1.levels, the band memories and the prototypes hold the numbers of levels, and tables give their codes.
namespace hmax {

/// Rising codes. A memory holds an index into them.
using LevelTable = std::vector<int64_t>;

/// For each band and angle: the code 0, and then the levels. Empty without c1.levels.
PerMap<LevelTable> bandLevels(const Network& network);
/// The least code that becomes level `number`, from 1.
int64_t thresholdOf(const LevelTable& table, int number);

/// For each angle: the codes that occur in the prototypes.
std::vector<LevelTable> prototypeLevels(const Dictionary& dictionary, const DatapathSettings& widths);
int64_t prototypeCode(float value, const DatapathSettings& widths);

} // namespace hmax
