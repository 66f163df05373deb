#pragma once

#include "core/network/Settings.h"
#include "core/settings/Row.h"

#include <span>

namespace hmax {

/// A row of one network's table of settings. A layer's rows are those of its kind, with its name before their keys.
struct Parameter : Row {
    enum class Kind { Switch, Integer, LongInteger, Real, List, Choice }; ///< In the order of SettingField.

    Kind kind = Kind::Switch;
    std::string layer{}; ///< Empty unless it belongs to one.
    const LayerKind* layerKind = nullptr;

    /// Whether these settings have its layer. All that follows needs that.
    bool existsIn(const Settings& settings) const;
    bool applies(const Settings& settings) const { return appliesIf.holdsFor(&settings); }

    /// The value as it is typed after "--set key=".
    std::string get(const Settings& settings) const;

    /// Throws a UsageError that names the key, the value and what is allowed.
    void set(Settings& settings, std::string_view text) const;

    /// Such as "1…16" or "exact, separable, svd, box".
    std::string allowedValues() const;
};

/// The table for these layers. It lasts as long as the program.
std::span<const Parameter> parameters(const Settings& settings);

/// Ignores letter case. Throws a UsageError that names the nearest real key.
const Parameter& parameter(const Settings& settings, std::string_view key);

/// Applies "key=value".
void assign(Settings& settings, std::string_view assignment);

/// The parameters that have an effect under `b` and another value under `a`. Layers that `a` lacks are passed over.
std::vector<const Parameter*> differences(const Settings& a, const Settings& b);

} // namespace hmax
