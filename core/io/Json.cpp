#include "core/io/Json.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hmax {

Json parseJsonObject(std::string_view bytes)
{
    constexpr int mostDepth = 1024;
    const auto limitDepth = [](int depth, Json::parse_event_t, const Json&) {
        if (depth > mostDepth)
            throw Error(Text("Its JSON is nested more than %1 deep.").arg(mostDepth));
        return true;
    };
    const std::string text = decodedText(bytes);
    Json object;
    try {
        object = Json::parse(text, limitDepth);
    } catch (const Json::parse_error& failure) {
        const std::string_view before = std::string_view(text).substr(0, failure.byte - 1);
        const std::string_view report = failure.what();
        const std::string_view cause = report.substr(report.find(": ") + 2);
        throw Error(Text("It is not valid JSON: %1, at line %2.").arg(cause).arg(std::ranges::count(before, '\n') + 1));
    } catch (const Json::exception& failure) {
        throw Error(Text::verbatim(failure.what()));
    }
    if (!object.is_object())
        throw Error(Text("It must hold one JSON object, such as {\"s1.method\": \"svd\"}."));
    return object;
}

std::string checkedJsonText(std::string_view bytes)
{
    return parseJsonObject(bytes).dump();
}

std::string jsonText(const Json& value)
{
    return value.dump(4, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace hmax
