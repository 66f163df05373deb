#pragma once

#include "core/base/Text.h"
#include "core/settings/Settings.h"

#include <span>
#include <variant>

namespace hmax {

/// The steps of the pipeline, in order. A parameter belongs to the first one that it affects.
enum class Stage { Stimulus, Input, S1, C1, Quantization, Dictionary, S2, C2, Classifier, Hardware };

/// One row of the table that forms, flags, JSON, help, captions and cache keys are made from.
struct Parameter {
    enum class Kind { Switch, Integer, LongInteger, Real, List, Choice };

    /// In the order of Kind. A choice is the index of its enumerator.
    using Field = std::variant<bool*, int*, int64_t*, double*, std::vector<int>*, uint8_t*>;

    struct Choice {
        std::string_view name;
        Text label;
    };

    struct Range {
        double least = 0;
        double most = 0;
        bool zeroIsOff = false; ///< 0 is allowed as well, and turns the feature off.
    };

    std::string_view key;
    Stage stage = Stage::Input;
    Field (*field)(Settings&) = nullptr;
    Text label;
    Text help;
    Range range{};
    std::vector<Choice> choices{};
    bool common = false;                          ///< Always in sight in the form.
    bool (*appliesIf)(const Settings&) = nullptr; ///< Null if it always has an effect.

    Kind kind() const;
    bool applies(const Settings& settings) const { return !appliesIf || appliesIf(settings); }

    /// The value as it is typed after "--set key=".
    std::string get(const Settings& settings) const;

    /// Throws a UsageError that names the key, the value and what is allowed.
    void set(Settings& settings, std::string_view text) const;

    /// Such as "1…16" or "exact, separable, svd, box".
    std::string allowedValues() const;
};

std::span<const Parameter> parameters();

/// Ignores letter case. Throws a UsageError that names the nearest real key.
const Parameter& parameter(std::string_view key);

/// Applies "key=value".
void assign(Settings& settings, std::string_view assignment);

/// "key=value;" for each parameter of the stages `first` to `last` that has an effect.
std::string stageKey(const Settings& settings, Stage first, Stage last);

/// The parameters that have an effect under `b` and another value under `a`.
std::vector<const Parameter*> differences(const Settings& a, const Settings& b);

} // namespace hmax
