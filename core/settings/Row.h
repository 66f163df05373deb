#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <variant>

namespace hmax {

/// What a setting decides. Within a layer, a change redoes its own phase and the later ones.
enum class Phase {
    Stimulus,
    Input,
    Response,     ///< A layer's maps.
    Quantization, ///< Their rounding to levels.
    Dictionary,   ///< Where prototypes are cut.
    Search,       ///< Their distances.
    Output,       ///< The form that those are given.
    Classifier,
    Hardware,
};

/// A choice is stored as the index of its enumerator.
using SettingField = std::variant<bool*, int*, int64_t*, double*, std::vector<int>*, uint8_t*>;

struct Choice {
    std::string_view name;
    Text label;
};

struct AllowedRange {
    double least = 0;
    double most = 0;
    bool zeroIsOff = false; ///< 0 is allowed as well, and turns the feature off.
};

/// Describes one field of an Owner. Forms, flags, JSON, help, captions and cache keys are all made from rows.
template <class Owner>
struct Row {
    std::string key;
    Phase phase = Phase::Response;
    std::function<SettingField(Owner&)> field;
    Text label;
    Text help;
    AllowedRange range{};
    std::vector<Choice> choices{};
    bool common = false;                           ///< Always in sight in the form.
    std::function<bool(const Owner&)> appliesIf{}; ///< Empty if it always has an effect.
};

template <class Owner, class Member>
Row<Owner> rowOfOwner(Member Owner::*);

template <auto... members>
struct FieldPath {
    // GCC 12 crashes if a row's defaults are first instantiated inside a list of rows.
    static_assert((std::is_default_constructible_v<decltype(rowOfOwner(members))> && ...));

    template <class Owner>
    SettingField operator()(Owner& owner) const
    {
        auto& value = (owner.*....*members);
        if constexpr (std::is_enum_v<std::remove_reference_t<decltype(value)>>)
            return reinterpret_cast<uint8_t*>(&value);
        else
            return &value;
    }
};

/// For Row::field: the member that is reached through these, as in field<&Outer::inner, &Inner::value>.
template <auto... members>
constexpr FieldPath<members...> field;

/// The same row for an Outer, of which `partOf` returns the row's owner, constant or not.
template <class Outer, class Inner, class PartOf>
Row<Outer> rowWithin(const Row<Inner>& row, const PartOf& partOf)
{
    Row<Outer> outer{row.key, row.phase, {}, row.label, row.help, row.range, row.choices, row.common};
    outer.field = [inner = row.field, partOf](Outer& owner) { return inner(partOf(owner)); };
    if (row.appliesIf)
        outer.appliesIf = [inner = row.appliesIf, partOf](const Outer& owner) { return inner(partOf(owner)); };
    return outer;
}

/// Throws a UsageError unless the settings meet a condition.
inline void require(bool holds, const Text& reason)
{
    if (!holds)
        throw UsageError(reason);
}

} // namespace hmax
