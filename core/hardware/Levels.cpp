#include "core/hardware/Levels.h"

#include "core/fixed/FixedPoint.h"
#include "core/layers/PoolLayer.h"

#include <cmath>
#include <set>

namespace hmax {

PerMap<LevelTable> bandLevels(const Network& network)
{
    const DatapathSettings& widths = network.settings.datapath;
    PerMap<LevelTable> tables;
    for (const std::vector<Quantizer>& band : network.layer<PoolLayer>(chain::pool).quantizers()) {
        tables.emplace_back();
        for (const Quantizer& quantizer : band) {
            LevelTable& table = tables.back().emplace_back(1, 0);
            for (const double level : quantizer.levels)
                table.push_back(std::llround(level * codesPerUnit(widths.c1Bits, widths)));
            table.resize(network.settings.first<PoolSettings>().levels + 1, table.back());
        }
    }
    return tables;
}

int64_t thresholdOf(const LevelTable& table, int number)
{
    const int64_t middle = number == 1 ? 0 : (table[number - 1] + table[number] + 1) / 2;
    return std::max<int64_t>(middle, 1);
}

int64_t prototypeCode(float value, const DatapathSettings& widths)
{
    return std::llround(narrowed(value, widths.prototypeBits, widths) * codesPerUnit(widths.prototypeBits, widths));
}

std::vector<LevelTable> prototypeLevels(const Dictionary& dictionary, const DatapathSettings& widths)
{
    std::vector<std::set<int64_t>> codes(dictionary.sets.front().planes);
    for (const PrototypeSet& set : dictionary.sets) {
        const size_t area = size_t(set.side) * set.side;
        for (size_t i = 0; i < set.values.size(); ++i)
            codes[set.isSparse() ? set.afferents[i] : i / area % set.planes].insert(
                prototypeCode(set.values[i], widths));
    }
    std::vector<LevelTable> tables;
    tables.reserve(codes.size());
    for (const std::set<int64_t>& ofPlane : codes)
        tables.emplace_back(ofPlane.begin(), ofPlane.end());
    return tables;
}

} // namespace hmax
