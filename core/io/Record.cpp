#include "core/io/Record.h"

#include "core/analysis/FeatureRows.h"
#include "core/base/Hash.h"
#include "core/base/Parallel.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/Json.h"
#include "core/io/SettingsFile.h"
#include "core/kernels/Targets.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

namespace hmax {
namespace {

constexpr int formatVersion = 1;
constexpr std::array originNames{"bundled photographs", "own images", "not recorded"};

Json settingsThatApply(const Settings& settings, const std::vector<Phase>& laterPhases)
{
    Json object = Json::parse(toJsonText(settings));
    for (const Parameter& row : parameters(settings)) {
        const bool reached = row.phase <= Phase::Output || std::ranges::count(laterPhases, row.phase) > 0;
        if (!reached || !row.applies(settings))
            object.erase(row.key);
    }
    object["preset"] = nearestPreset(settings).name;
    return object;
}

Json dictionariesOf(const Network& network)
{
    Json layers = Json::object();
    for (const int match : network.settings.layersWith<MatchSettings>()) {
        const Dictionary* dictionary = network.nodes[match].learnt.dictionary.get();
        if (!dictionary)
            continue;
        Json& entry = layers[network.settings.layers[match].name];
        entry = {{"prototypes", dictionary->count()},
                 {"cut_from", originNames[size_t(originOf(*dictionary))]},
                 {"images", dictionary->imageNames.size()}};
        if (!dictionary->imageHashes.empty())
            entry["images_hash"] = Hash().add(joined(dictionary->imageHashes, "")).digits();
    }
    return layers;
}

std::string hashOfFile(const std::string& path)
{
    if (const std::string_view bundled = bundledBytes(path); !bundled.empty()) {
        std::istringstream bytes{std::string(bundled)};
        return hashOfStream(bytes);
    }
    std::ifstream file(path, std::ios::binary);
    return hashOfStream(file);
}

Json hashesOf(const std::vector<std::string>& paths, const Job& job)
{
    std::set<std::string> distinct;
    for (const std::string& path : paths)
        distinct.insert(FramePath::parse(path).file);
    std::erase_if(distinct,
                  [](const std::string& path) { return !imageExists(path); }); // A pipe can be read only once.
    const std::vector<std::string> files(distinct.begin(), distinct.end());
    std::vector<std::string> hashes(files.size());
    parallelFor(int(files.size()), job, [&](int i) { hashes[i] = hashOfFile(files[i]); });
    Json byPath = Json::object();
    for (size_t i = 0; i < files.size(); ++i)
        byPath[files[i]] = hashes[i];
    return byPath;
}

} // namespace

DictionaryOrigin originOf(const Dictionary& dictionary)
{
    if (dictionary.imageNames.empty())
        return DictionaryOrigin::Unrecorded;
    const bool bundled = dictionary.imageNames == bundledImages()->prototypeSources->names;
    return bundled ? DictionaryOrigin::Bundled : DictionaryOrigin::OwnImages;
}

std::string recordText(const Recorded& recorded, const Job& job)
{
    const Settings& settings = recorded.settings;
    Json record{{"hmax_record", formatVersion},
                {"version", productVersion()},
                {"vector_target", kernels::currentTarget()},
                {"gpu", gpuName().empty() ? Json() : Json(gpuName())},
                {"preset", nearestPreset(settings).name},
                {"seed", settings.seed},
                {"settings", settingsThatApply(settings, recorded.laterPhases)},
                {"inputs", hashesOf(recorded.inputs, job)}};
    if (recorded.versus)
        record["versus"] = settingsThatApply(*recorded.versus, recorded.laterPhases);
    if (recorded.network) {
        record["dictionaries"] = dictionariesOf(*recorded.network);
        record["learnt_hash"] = recorded.network->learntHash();
    } else if (recorded.learntInEachRun) {
        for (const int match : settings.layersWith<MatchSettings>())
            record["dictionaries"][settings.layers[match].name]["cut_from"] = "training images";
    }
    if (recorded.unknownUnits)
        record["unknown_units"] = *recorded.unknownUnits;
    for (int layer = 0; layer < int(settings.layers.size()); ++layer) {
        if (const std::optional<double> scale = integerScaleOf(settings, layer))
            record["integer_scales"][settings.layers[layer].name] = *scale;
    }
    return jsonText(record);
}

bool recordNeedsModel(std::string_view text)
{
    const Json object = parseJsonObject(text);
    const Json& record = object.contains("record") ? object["record"] : object;
    if (!record.contains("dictionaries"))
        return false;
    return std::ranges::any_of(record["dictionaries"], [](const Json& dictionary) {
        return dictionary.contains("prototypes") && dictionary.value("cut_from", Json()) != originNames.front();
    });
}

} // namespace hmax
