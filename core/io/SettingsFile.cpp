#include "core/io/SettingsFile.h"

#include "core/base/Naming.h"
#include "core/base/Unicode.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/io/Mat.h"
#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "core/network/Topology.h"

#include <nlohmann/json.hpp>

namespace hmax {
namespace {

/// Version 2 adds "layers". A file that does without them stays at version 1, which means the classic ones.
constexpr int formatVersion = 2;

std::string valueText(const Json& value)
{
    if (value.is_number())
        return numberText(value.get<double>());
    if (value.is_string())
        return value.get<std::string>();
    if (!value.is_array())
        return value.dump();
    std::vector<std::string> items;
    for (const Json& item : value)
        items.push_back(valueText(item));
    return joined(items, ",");
}

void applyMembers(Settings& settings, const Json& object, const std::string& prefix)
{
    for (const auto& [name, value] : object.items()) {
        const std::string key = prefix + trimmed(name);
        if (value.is_object())
            applyMembers(settings, value, key + '.');
        else
            parameter(settings, key).set(settings, valueText(value));
    }
}

/// Removes a member, whatever its letter case. Null if there is none.
Json take(Json& object, std::string_view name)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (caseFolded(trimmed(member.key())) == name) {
            Json value = *member;
            object.erase(member);
            return value;
        }
    }
    return {};
}

/// Layers that keep their name and kind keep their settings.
void useLayers(Settings& settings, std::vector<LayerSpec> layers)
{
    for (LayerSpec& layer : layers) {
        const int before = settings.indexOf(layer.name);
        if (before >= 0 && settings.layers[before].kind == layer.kind)
            layer.settings = settings.layers[before].settings;
    }
    settings.layers = std::move(layers);
}

/// Each entry has a name, a kind and the layer that it reads, by default the one before. Its other members are
/// settings.
void applyLayers(Settings& settings, Json list)
{
    const Text form = Text("“layers” must be a list of objects, each with a “name” and a “kind”.");
    require(list.is_array(), form);
    std::vector<LayerEntry> entries;
    for (Json& item : list) {
        require(item.is_object(), form);
        const auto word = [&](std::string_view member, const std::string& otherwise) {
            const Json value = take(item, member);
            return value.is_null() ? otherwise : caseFolded(trimmed(valueText(value)));
        };
        const std::string previous = entries.empty() ? "input" : entries.back().name;
        entries.push_back({.name = word("name", ""), .kind = word("kind", ""), .from = word("from", previous)});
    }
    useLayers(settings, joinLayers(entries));
    for (size_t i = 0; i < entries.size(); ++i)
        applyMembers(settings, list[i], entries[i].name + '.');
}

Json valueOf(const Parameter& row, const Settings& settings)
{
    const std::string text = row.get(settings);
    if (row.kind == Parameter::Kind::Choice)
        return text;
    return Json::parse(row.kind == Parameter::Kind::List ? '[' + text + ']' : text);
}

} // namespace

std::string toJsonText(const Settings& settings)
{
    Json object{{"format_version", 1}};
    if (!sameLayers(settings, Settings())) {
        object["format_version"] = formatVersion;
        for (const LayerSpec& layer : std::span(settings.layers).subspan(1))
            object["layers"].push_back({{"name", layer.name}, {"kind", layer.kind->name}, {"from", layer.from}});
    }
    for (const Parameter& row : parameters(settings))
        object[std::string(row.key)] = valueOf(row, settings);
    return jsonText(object);
}

void applyJsonText(Settings& settings, std::string_view text)
{
    Json members = parseJsonObject(text);
    for (const char* wrapper : {"record", "settings"}) {
        if (members.contains(wrapper) && members[wrapper].is_object())
            members = take(members, wrapper);
    }
    const long version = std::strtol(valueText(take(members, "format_version")).c_str(), nullptr, 10);
    if (version > formatVersion)
        throw Error(Text("The settings have format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version)
                        .arg(formatVersion));
    if (version == 1)
        useLayers(settings, classicLayers());
    if (const Json name = take(members, "preset"); !name.is_null())
        settings = preset(caseFolded(trimmed(valueText(name)))).settings;
    if (Json layers = take(members, "layers"); !layers.is_null())
        applyLayers(settings, std::move(layers));
    applyMembers(settings, members, {});
}

void applySettingsFile(Settings& settings, const std::string& path)
{
    const std::string bytes = suffixOf(path) == "mat" ? naming(path, [&] { return MatReader(path).text("settings"); })
                                                      : readFile(path, 64 << 20);
    try {
        applyJsonText(settings, bytes);
    } catch (const UsageError& failure) {
        throw UsageError(FileError(path, failure.text()).text());
    } catch (const Error& failure) {
        throw FileError(path, failure.text());
    }
}

} // namespace hmax
