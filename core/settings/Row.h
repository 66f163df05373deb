#pragma once

#include "core/base/Text.h"

#include <any>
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
    Similarity,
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

/// Whether a row has an effect. It is made from a function that takes a constant reference to the row's owner.
class Condition {
public:
    Condition() = default;
    template <class Test>
        requires(!std::is_same_v<Test, Condition>)
    Condition(Test test) : m_test(erased(std::function(std::move(test)))) {}

    /// `owner` holds a pointer to constant. Without a function, it always holds.
    bool holdsFor(const std::any& owner) const { return !m_test || m_test(owner); }

private:
    template <class Owner>
    static std::function<bool(const std::any&)> erased(const std::function<bool(const Owner&)>& test)
    {
        return [test](const std::any& owner) { return test(*std::any_cast<const Owner*>(owner)); };
    }

    std::function<bool(const std::any&)> m_test;
};

/// Describes one field of a struct of settings, its owner. Forms, flags, JSON, help, captions and cache keys are all
/// made from rows, and no value outside the range or the choices is ever stored.
struct Row {
    std::string key;
    Phase phase = Phase::Response;
    std::function<SettingField(const std::any& owner)> field; ///< Is given a pointer to the owner.
    Text label;
    Text help;
    AllowedRange range{};
    std::vector<Choice> choices{};
    bool common = false; ///< Always in sight in the form.
    Condition appliesIf{};
};

template <auto first, auto... rest>
struct FieldPath {
    SettingField operator()(const std::any& owner) const
    {
        auto& value = (memberOf(owner, first).*....*rest);
        if constexpr (std::is_enum_v<std::remove_reference_t<decltype(value)>>)
            return reinterpret_cast<uint8_t*>(&value);
        else
            return &value;
    }

    template <class Owner, class Member>
    static Member& memberOf(const std::any& owner, Member Owner::*member)
    {
        return std::any_cast<Owner*>(owner)->*member;
    }
};

/// For Row::field: the member that is reached through these, as in field<&Outer::inner, &Inner::value>.
template <auto... members>
constexpr FieldPath<members...> field{};

/// The same row for an Outer, of which `partOf` returns the row's owner, constant or not.
template <class Outer, class PartOf>
Row rowWithin(Row row, const PartOf& partOf)
{
    row.field = [inner = row.field, partOf](const std::any& owner) {
        return inner(&partOf(*std::any_cast<Outer*>(owner)));
    };
    row.appliesIf = [inner = row.appliesIf, partOf](const Outer& owner) { return inner.holdsFor(&partOf(owner)); };
    return row;
}

/// Throws a UsageError unless the settings meet a condition.
inline void require(bool holds, const Text& reason)
{
    if (!holds)
        throw UsageError(reason);
}

} // namespace hmax
