#pragma once

#include "core/base/Text.h"
#include "core/network/Settings.h"

#include <span>

namespace hmax {

struct Preset {
    std::string_view name;
    Text description;
    Settings settings;
};

std::span<const Preset> presets();

/// Throws a UsageError that lists the presets.
const Preset& preset(std::string_view name);

/// The preset that differs from `settings` in the fewest parameters.
const Preset& nearestPreset(const Settings& settings);

/// A ready A/B pair: assignments for each side, applied over the current settings.
struct ReadyComparison {
    std::string_view name;
    Text title;
    std::vector<std::string_view> a;
    std::vector<std::string_view> b;

    /// Throws a UsageError where the comparison does not go with `current`.
    std::pair<Settings, Settings> over(const Settings& current) const;
};

std::span<const ReadyComparison> readyComparisons();
/// Throws a UsageError that lists them.
const ReadyComparison& readyComparison(std::string_view name);

} // namespace hmax
