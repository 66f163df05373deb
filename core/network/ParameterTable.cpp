#include "core/layers/LayerKind.h"
#include "core/network/Keys.h"
#include "core/network/Parameter.h"
#include "core/network/Rows.h"

#include <map>
#include <mutex>

namespace hmax {
namespace {

std::vector<Parameter> tableFor(Settings settings)
{
    std::vector<Parameter> table;
    const auto add = [&](const std::vector<Row>& rows) {
        for (const Row& row : rows)
            table.push_back({row});
    };
    add(stimulusRows());
    add(inputRows());
    add({seedRow()});
    for (const LayerSpec& layer : settings.layers) {
        const auto own = [name = layer.name](auto& all) -> auto&
        {
            return all.layers.at(all.indexOf(name)).settings;
        };
        for (const Row& row : layer.kind->rows) {
            Parameter& added = table.emplace_back(Parameter{rowWithin<Settings>(row, own)});
            added.key = layer.name + '.' + row.key;
            added.layer = layer.name;
            added.layerKind = layer.kind;
        }
    }
    add(classifierRows());
    add(rdmRows());
    add(datapathRows());
    add(hardwareRows());
    for (Parameter& row : table)
        row.kind = Parameter::Kind(row.field(&settings).index());
    return table;
}

} // namespace

std::span<const Parameter> parameters(const Settings& settings)
{
    static std::mutex mutex;
    static std::map<std::string, std::vector<Parameter>> tables;
    const std::string layers = topologyKey(settings);
    const std::scoped_lock lock(mutex);
    std::vector<Parameter>& table = tables[layers];
    if (table.empty())
        table = tableFor(settings);
    return table;
}

} // namespace hmax
