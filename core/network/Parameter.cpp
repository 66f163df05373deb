#include "core/network/Parameter.h"

#include "core/base/Limits.h"
#include "core/base/Spelling.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <optional>

namespace hmax {
namespace {

std::string folded(std::string_view text)
{
    const size_t begin = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    std::string lower(text.substr(begin, text.find_last_not_of(" \t\r\n") + 1 - begin));
    std::ranges::transform(lower, lower.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return lower;
}

/// Writes `text` into a field. Each call says whether the text is allowed.
struct Reader {
    const Parameter& row;
    std::string text;

    template <class Number>
    bool read(std::string_view digits, Number* field) const
    {
        Number value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        const bool inRange = double(value) >= row.range.least && double(value) <= row.range.most;
        if (error != std::errc() || end != digits.data() + digits.size() ||
            !(inRange || (row.range.zeroIsOff && value == 0)))
            return false;
        *field = value;
        return true;
    }

    template <class Number>
    bool operator()(Number* field) const
    {
        return read(text, field);
    }

    bool operator()(bool* field) const
    {
        const bool on = text == "true" || text == "on" || text == "yes" || text == "1";
        if (!on && text != "false" && text != "off" && text != "no" && text != "0")
            return false;
        *field = on;
        return true;
    }

    bool operator()(uint8_t* field) const
    {
        const auto choice = std::ranges::find(row.choices, text, &Choice::name);
        if (choice != row.choices.end())
            *field = uint8_t(choice - row.choices.begin());
        return choice != row.choices.end();
    }

    bool operator()(std::vector<int>* field) const
    {
        constexpr std::string_view separators = ",; ";
        std::vector<int> list;
        for (size_t begin = text.find_first_not_of(separators); begin != std::string::npos;) {
            const size_t end = text.find_first_of(separators, begin);
            if (!read(std::string_view(text).substr(begin, end - begin), &list.emplace_back()))
                return false;
            begin = text.find_first_not_of(separators, end);
        }
        std::ranges::sort(list);
        if (list.empty() || list.size() > limits::listLength || std::ranges::adjacent_find(list) != list.end())
            return false;
        *field = list;
        return true;
    }
};

struct Writer {
    const Parameter& row;

    std::string operator()(const bool* field) const { return *field ? "true" : "false"; }
    std::string operator()(const int* field) const { return std::to_string(*field); }
    std::string operator()(const int64_t* field) const { return std::to_string(*field); }
    std::string operator()(const double* field) const { return numberText(*field); }
    std::string operator()(const uint8_t* field) const { return std::string(row.choices[*field].name); }
    std::string operator()(const std::vector<int>* field) const
    {
        std::string text;
        for (const int item : *field)
            text.append(text.empty() ? "" : ",").append(std::to_string(item));
        return text;
    }
};

Text refusal(Parameter::Kind kind)
{
    switch (kind) {
    case Parameter::Kind::Integer:
    case Parameter::Kind::LongInteger: return Text("%1 cannot be “%2”. It takes a whole number: %3.");
    case Parameter::Kind::Real:
        return Text("%1 cannot be “%2”. It takes a number in the range %3, with a point before any decimals.");
    case Parameter::Kind::List: return Text("%1 cannot be “%2”. It takes up to 32 different whole numbers, each %3.");
    default: return Text("%1 cannot be “%2”. It takes one of: %3.");
    }
}

} // namespace

bool Parameter::existsIn(const Settings& settings) const
{
    if (layer.empty())
        return true;
    const int index = settings.indexOf(layer);
    return index >= 0 && settings.layers[index].kind == layerKind;
}

std::string Parameter::get(const Settings& settings) const
{
    return std::visit(Writer{*this}, field(const_cast<Settings*>(&settings)));
}

void Parameter::set(Settings& settings, std::string_view text) const
{
    if (!std::visit(Reader{*this, folded(text)}, field(&settings)))
        throw UsageError(refusal(kind).arg(key).arg(text).arg(allowedValues()));
}

std::string Parameter::allowedValues() const
{
    if (kind == Kind::Switch)
        return "true, false";
    std::string text;
    for (const Choice& choice : choices)
        text.append(text.empty() ? "" : ", ").append(choice.name);
    if (choices.empty())
        text = (range.zeroIsOff ? "0, " : "") + numberText(range.least) + "…" + numberText(range.most);
    return text;
}

const Parameter& parameter(const Settings& settings, std::string_view key)
{
    const std::span<const Parameter> rows = parameters(settings);
    const std::string wanted = folded(key);
    const auto exact = std::ranges::find(rows, wanted, &Parameter::key);
    if (exact != rows.end())
        return *exact;
    const auto distance = [&](const Parameter& row) {
        const std::string withoutGroup = row.key.substr(row.key.find('.') + 1);
        return std::min(editDistance(wanted, row.key), 1 + editDistance(wanted, withoutGroup));
    };
    const Parameter& nearest = *std::ranges::min_element(rows, {}, distance);
    throw UsageError(Text("There is no setting “%1”. Did you mean %2?").arg(key).arg(nearest.key));
}

void assign(Settings& settings, std::string_view assignment)
{
    const size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        throw UsageError(Text("“%1” is not of the form KEY=VALUE.").arg(assignment));
    parameter(settings, assignment.substr(0, equals)).set(settings, assignment.substr(equals + 1));
}

std::vector<const Parameter*> differences(const Settings& a, const Settings& b)
{
    std::vector<const Parameter*> changed;
    for (const Parameter& row : parameters(b)) {
        if (row.existsIn(a) && row.applies(b) && row.get(a) != row.get(b))
            changed.push_back(&row);
    }
    return changed;
}

} // namespace hmax
