#include "core/io/SettingsFile.h"

#include "core/base/Unicode.h"
#include "core/io/Files.h"
#include "core/io/Json.h"
#include "core/network/Presets.h"

#include <nlohmann/json.hpp>

namespace hmax {
namespace {

constexpr int formatVersion = 1;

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
            parameter(key).set(settings, valueText(value));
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

Json valueOf(const Parameter& row, const Settings& settings)
{
    const std::string text = row.get(settings);
    if (row.kind() == Parameter::Kind::Choice)
        return text;
    return Json::parse(row.kind() == Parameter::Kind::List ? '[' + text + ']' : text);
}

} // namespace

std::string toJsonText(const Settings& settings)
{
    Json object{{"format_version", formatVersion}};
    for (const Parameter& row : parameters())
        object[std::string(row.key)] = valueOf(row, settings);
    return jsonText(object);
}

void applyJsonText(Settings& settings, std::string_view text)
{
    Json members = parseJsonObject(text);
    if (const long version = std::strtol(valueText(take(members, "format_version")).c_str(), nullptr, 10);
        version > formatVersion)
        throw Error(Text("The settings have format version %1, from a newer HMAX Explorer; this one reads up to %2.")
                        .arg(version)
                        .arg(formatVersion));
    if (const Json name = take(members, "preset"); !name.is_null())
        settings = preset(caseFolded(trimmed(valueText(name)))).settings;
    applyMembers(settings, members, {});
}

void applySettingsFile(Settings& settings, const std::string& path)
{
    const std::string bytes = readFile(path, 1 << 20);
    try {
        applyJsonText(settings, bytes);
    } catch (const UsageError& failure) {
        throw UsageError(FileError(path, failure.text()).text());
    } catch (const Error& failure) {
        throw FileError(path, failure.text());
    }
}

} // namespace hmax
