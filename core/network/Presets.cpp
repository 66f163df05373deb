#include "core/network/Presets.h"

#include "core/network/Parameter.h"
#include "core/network/Topology.h"
#include "core/network/Validation.h"

#include <algorithm>

namespace hmax {
namespace {

Settings with(Settings settings, const std::vector<std::string_view>& assignments)
{
    for (const std::string_view assignment : assignments)
        assign(settings, assignment);
    validate(settings);
    return settings;
}

void setAll(Settings& settings, const LayerNames& layers, const std::vector<std::string>& rows)
{
    for (const std::string& layer : layers) {
        for (const std::string& row : rows)
            assign(settings, joined({layer, row}, "."));
    }
}

/// Mutch's parameters for Serre, Oliva and Poggio (2007).
Settings twoPathways()
{
    Settings settings;
    settings.layers = joinLayers({{"s1", "filter", "input"},
                                  {"c1", "pool", "s1"},
                                  {"s2b", "match", "c1"},
                                  {"c2b", "global-pool", "s2b"},
                                  {"s2", "match", "c1"},
                                  {"c2", "pool", "s2"},
                                  {"s3", "match", "c2"},
                                  {"c3", "global-pool", "s3"}});
    setAll(settings, {"input"}, {"resize=long-side", "size=256", "pyramid=true", "levels=10", "padding=true"});
    setAll(settings, {"s1"},
           {"sizes=11", "border=valid", "lambda=0.6204545454545455"}); // 3.5 pixels, of Serre's 22 / 3.9.
    setAll(settings, {"c1", "c2"}, {"pooling=centred", "pool_size=8", "pool_growth=0", "step=3"});
    setAll(settings, {"s2b", "s2", "s3"}, {"border=valid", "sparse=true", "source_band=0", "sigma=0.3333333333333333"});
    setAll(settings, {"s2b"}, {"sizes=5,7,9,11,13,15", "prototypes_per_size=342", "most_prototypes=2048"});
    setAll(settings, {"s2"}, {"sizes=3", "prototypes_per_size=2048"});
    setAll(settings, {"s3"}, {"sizes=3", "prototypes_per_size=1024"});
    setAll(settings, {"c2b", "c3"}, {"output=similarity"});
    return settings;
}

/// Jhuang's model of actions, with the slides' eight filters of 9 x 9 x 9.
Settings motion()
{
    Settings settings;
    settings.layers = joinLayers(
        {{"s1", "motion", "input"}, {"c1", "pool", "s1"}, {"s2", "match", "c1"}, {"c2", "global-pool", "s2"}});
    return with(settings, {"input.size=144", "s1.speeds=1,3", "c1.pooling=blocks", "c1.pool_size=6", "s2.sizes=4,8",
                           "s2.prototypes_per_size=300", "s2.least_response=0.35", "s2.border=valid",
                           "classifier.kind=ridge", "classifier.cost=0.01"});
}

/// Two routes of whitened, clustered and competing prototypes, of which one has two learnt layers.
Settings deep()
{
    Settings settings;
    settings.layers = joinLayers({{"s1", "filter", "input"},
                                  {"c1", "pool", "s1"},
                                  {"s2", "match", "c1"},
                                  {"c2", "global-pool", "s2"},
                                  {"s2b", "match", "c1"},
                                  {"c2b", "pool", "s2b"},
                                  {"s3", "match", "c2b"},
                                  {"c3", "global-pool", "s3"}});
    setAll(settings, {"input"}, {"resize=area", "size=140", "pyramid=true", "levels=2", "level_step=2"});
    setAll(settings, {"s1"},
           {"sizes=7", "orientations=8", "lambda=1.15", "sigma=0.5", "gamma=0.6", "border=valid", "normalise=false",
            "spot=true", "colour=0.02"});
    setAll(settings, {"c1", "c2b"},
           {"pooling=blocks", "pool_size=4", "pool_growth=0", "step=2", "across_scales=false", "power=0.5"});
    setAll(settings, {"c1"}, {"operation=mean"});
    setAll(settings, {"s2", "s2b", "s3"}, {"source_band=0", "learning=k-means", "metric=dot", "border=valid"});
    setAll(settings, {"s2", "s3"}, {"prototypes_per_size=2048", "winners=12", "sharpness=20"});
    setAll(settings, {"s2"}, {"sizes=6", "whitened_components=80"});
    setAll(settings, {"s2b"}, {"sizes=3", "prototypes_per_size=128", "whitened_components=48", "winners=8"});
    setAll(settings, {"s3"}, {"sizes=4", "whitened_components=112"});
    setAll(settings, {"c2", "c3"}, {"regions=4x4", "output=similarity", "beta=0.5", "unit_length=true"});
    setAll(settings, {"classifier"}, {"kind=ridge", "cost=4", "standardise=false"});
    return with(settings, {});
}

std::vector<Preset> makePresets()
{
    const Settings mutch =
        with({}, {"input.resize=long-side", "input.size=256", "input.pyramid=true", "input.padding=true", "s1.sizes=11",
                  "s1.border=valid", "c1.pooling=retinal", "c1.pool_size=10", "c1.pool_growth=0", "s2.border=valid",
                  "s2.prototypes_per_size=1000", "s2.source_band=0", "c2.output=similarity", "c2.beta=0.5",
                  "c2.size_scaling=true"});
    const Settings mutchLowe = with(
        mutch, {"input.resize=short-side", "input.size=140", "input.padding=false", "input.levels=9",
                "s1.orientations=12", "s1.inhibition=0.5", "c1.inhibition=0.5", "s2.sparse=true", "c2.limited=true",
                "s2.prototypes_per_size=3000", "classifier.cost=0.001", "classifier.selection_rounds=2"});
    const Settings detector =
        with(mutchLowe, {"s2.prototypes_per_size=2048", "c2.output=distance", "classifier.kind=ridge",
                         "classifier.cost=0.0001", "classifier.selection_rounds=3"});
    const Settings fpga = with({}, {"input.resize=square", "input.size=128", "s1.method=separable", "s1.border=valid",
                                    "c1.pooling=blocks", "s2.metric=manhattan", "s2.border=valid",
                                    "s2.prototypes_per_size=320", "datapath.integer=true"});
    const Settings extended =
        with({}, {"s1.orientations=8", "s1.sizes=7,9,11,13,15,17", "c1.power=0.5", "s2.sizes=4,6",
                  "s2.prototypes_per_size=800", "s2.source_band=0", "s2.metric=dot", "s2.border=valid",
                  "s2.whitening=true", "c2.regions=4x4", "classifier.kind=ridge", "classifier.cost=0.00005"});
    return {{"classic", Text("Serre's filter bank: 16 sizes and 4 orientations"), {}},
            {"mutch", Text("Mutch's image pyramid: 12 levels under one filter size"), mutch},
            {"mutch-lowe", Text("The pyramid with sparse prototypes, inhibition and limited C2"), mutchLowe},
            {"fpga", Text("The published FPGA: integers, separable filters and Manhattan distance"), fpga},
            {"extended", Text("For accuracy: whitened prototypes, pooled over regions"), extended},
            {"two-pathway", Text("Serre, Oliva and Poggio: a route through S2, C2, S3 and C3, and a bypass"),
             twoPathways()},
            {"detector", Text("Mutch and Lowe's model, set up to find objects in scenes"), detector},
            {"motion", Text("Jhuang's model of actions: filters over 9 frames of a video"), motion()},
            {"deep", Text("The most accurate: colour, and clustered prototypes that compete"), deep()}};
}

} // namespace

std::span<const Preset> presets()
{
    static const std::vector<Preset> all = makePresets();
    return all;
}

const Preset& preset(std::string_view name)
{
    std::string names;
    for (const Preset& candidate : presets()) {
        if (candidate.name == name)
            return candidate;
        names.append(names.empty() ? "" : ", ").append(candidate.name);
    }
    throw UsageError(Text("There is no preset “%1”. The presets are: %2.").arg(name).arg(names));
}

const Preset& nearestPreset(const Settings& settings)
{
    const Settings plain = withoutStimulus(settings);
    const auto distance = [&](const Preset& preset) {
        return std::pair(!sameLayers(preset.settings, plain), differences(preset.settings, plain).size());
    };
    return *std::ranges::min_element(presets(), {}, distance);
}

std::pair<Settings, Settings> ReadyComparison::over(const Settings& current) const
{
    return {with(current, a), with(with(current, a), b)};
}

std::span<const ReadyComparison> readyComparisons()
{
    static const std::vector<ReadyComparison> all{
        {"separable", Text("Exact against separable"), {"s1.method=exact"}, {"s1.method=separable"}},
        {"svd", Text("Exact against SVD of rank 1"), {"s1.method=exact"}, {"s1.method=svd", "s1.rank=1"}},
        {"box", Text("Exact against box"), {"s1.method=exact"}, {"s1.method=box"}},
        {"c1-levels", Text("Continuous C1 against 4 levels"), {"c1.levels=0"}, {"c1.levels=4"}},
        {"uniform",
         Text("Lloyd-Max against uniform"),
         {"c1.levels=4", "c1.quantizer=lloyd-max"},
         {"c1.quantizer=uniform"}},
        {"manhattan", Text("Euclidean against Manhattan"), {"s2.metric=euclidean"}, {"s2.metric=manhattan"}},
        {"subsampling",
         Text("All positions against every third"),
         {"s2.sampling=all"},
         {"s2.sampling=grid", "s2.step=3"}},
        {"pca", Text("Full prototypes against 6 components"), {"s2.pca=off"}, {"s2.pca=count", "s2.components=6"}},
        {"binarization", Text("Continuous C2 against 2 levels"), {"c2.levels=0"}, {"c2.levels=2"}},
        {"inhibition",
         Text("Without and with inhibition"),
         {"s1.inhibition=0", "c1.inhibition=0"},
         {"s1.inhibition=0.5", "c1.inhibition=0.5"}},
        {"mean", Text("Maximum against mean pooling"), {"c1.operation=maximum"}, {"c1.operation=mean"}},
        {"spikes", Text("The exact maximum against spikes"), {"c1.operation=maximum"}, {"c1.operation=spikes"}},
        {"integer",
         Text("Floating point against integers"),
         {"s1.method=separable", "datapath.integer=false"},
         {"datapath.integer=true"}},
    };
    return all;
}

const ReadyComparison& readyComparison(std::string_view name)
{
    std::vector<std::string> names;
    for (const ReadyComparison& comparison : readyComparisons()) {
        if (comparison.name == name)
            return comparison;
        names.emplace_back(comparison.name);
    }
    throw UsageError(Text("There is no ready comparison “%1”. There are: %2.").arg(name).arg(joined(names, ", ")));
}

} // namespace hmax
