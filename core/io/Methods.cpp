#include "core/io/Methods.h"

#include "core/base/Hash.h"
#include "core/io/References.h"
#include "core/layers/LayerKind.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "core/network/Topology.h"
#include "core/similarity/Fit.h"

#include <algorithm>

namespace hmax {
namespace {

/// A sentence with %1, %2, ... filled in. Unlike Text, it is never translated.
template <class... Values>
std::string filled(const char* pattern, const Values&... values)
{
    Text text(pattern);
    ((text = text.arg(values)), ...);
    return text.english();
}

template <class Choice>
const char* oneOf(Choice choice, std::initializer_list<const char*> words)
{
    return words.begin()[size_t(choice)];
}

std::string inWords(const std::vector<std::string>& items)
{
    return items.size() == 1 ? items.back() : joined({items.begin(), items.end() - 1}, ", ") + " and " + items.back();
}

std::string sidesInWords(const std::vector<int>& sides, const char* unit)
{
    const auto isUneven = [&](int one, int next) { return next - one != sides[1] - sides[0]; };
    if (sides.size() > 4 && std::ranges::adjacent_find(sides, isUneven) == sides.end())
        return filled("sides of %1 to %2 %3 in steps of %4", sides.front(), sides.back(), unit, sides[1] - sides[0]);
    std::vector<std::string> numbers(sides.size());
    std::ranges::transform(sides, numbers.begin(), [](int side) { return std::to_string(side); });
    return filled(sides.size() == 1 ? "a side of %1 %2" : "sides of %1 %2", inWords(numbers), unit);
}

class Writer {
public:
    explicit Writer(const Network& network)
        : m_network(network), m_settings(network.settings), m_shapes(outlines(m_settings))
    {
    }

    Methods write(const std::vector<Phase>& laterPhases)
    {
        describeModel();
        describeInput();
        for (int layer = 1; layer < int(m_settings.layers.size()); ++layer)
            describeLayer(layer);
        if (m_settings.datapath.integer)
            say("All layers were computed in fixed point, with %1-bit pixels, %2-bit C1 values and %3-bit prototypes.",
                m_settings.datapath.pixelBits, m_settings.datapath.c1Bits, m_settings.datapath.prototypeBits);
        if (std::ranges::count(laterPhases, Phase::Classifier) > 0)
            describeClassifier();
        if (std::ranges::count(laterPhases, Phase::Similarity) > 0)
            describeSimilarity();
        listChanges(laterPhases);
        return {joined(m_sentences, " "), joined(m_entries, "\n")};
    }

private:
    template <class... Values>
    void say(const char* pattern, const Values&... values)
    {
        m_sentences.push_back(filled(pattern, values...));
    }

    std::string_view cite(std::string_view key)
    {
        if (const std::string entry = toBibtex(reference(key)); std::ranges::count(m_entries, entry) == 0)
            m_entries.push_back(entry);
        return reference(key).citation;
    }

    std::string label(int layer) const
    {
        std::string name = m_settings.layers[layer].name;
        name.front() = char(std::toupper(name.front()));
        return layer == inputLayer ? "the image" : name;
    }

    std::string source(int layer) const { return label(sourceOf(m_settings, layer)); }

    void describeModel()
    {
        const bool twoPathways = sameLayers(m_settings, preset("two-pathway").settings);
        const std::string_view original = cite("riesenhuber1999");
        const std::string_view variant = cite(twoPathways                ? "serre2007feedforward"
                                              : m_settings.input.pyramid ? "mutch2008"
                                                                         : "serre2007robust");
        say("We used the HMAX model (%1; %2), as implemented in HMAX Explorer %3 (%4).", original, variant,
            productVersion(), cite("hmaxexplorer"));
    }

    void describeInput()
    {
        const InputSettings& input = m_settings.input;
        say(oneOf(input.resize, {"Images were converted to grey and kept at their own size.",
                                 "Images were converted to grey and scaled to a shorter side of %1 pixels.",
                                 "Images were converted to grey and scaled to a longer side of %1 pixels.",
                                 "Images were converted to grey and scaled to %1 × %1 pixels.",
                                 "Images were converted to grey and scaled to the area of %1 × %1 pixels."}),
            input.size);
        if (input.pyramid)
            say("Each gave a pyramid of %1 levels, %2 octaves apart.", input.levels, input.levelStep / 4.0);
    }

    void describeLayer(int layer)
    {
        const LayerSpec& spec = m_settings.layers[layer];
        if (const auto* filter = spec.find<FilterSettings>())
            describe(layer, *filter);
        else if (const auto* motion = spec.find<MotionSettings>())
            describe(layer, *motion);
        else if (const auto* pool = spec.find<PoolSettings>())
            describe(layer, *pool);
        else if (const auto* match = spec.find<MatchSettings>())
            describe(layer, *match);
        else if (const auto* globalPool = spec.find<GlobalPoolSettings>())
            describe(layer, *globalPool);
        else
            say("Layer %1, of the kind %2, was computed from %3.", label(layer), spec.kind->name, source(layer));
    }

    void describe(int layer, const FilterSettings& filter)
    {
        say("Layer %1 applied Gabor filters at %2 orientations, with %3, and divided the magnitude of "
            "each response by %4.",
            label(layer), filter.orientations, sidesInWords(filter.sizes, "pixels"),
            filter.normalise ? "the norm of its image patch" : "the filter's side");
        if (filter.spot)
            say("It also applied a centre-surround filter.");
        if (filter.colour > 0)
            say("Six more planes held the rectified red-green, yellow-blue and light-dark differences of the colour "
                "image, times "
                "%1.",
                filter.colour);
        if (filter.method != FilterMethod::Exact)
            say(oneOf(filter.method, {"", "The filters had circular envelopes, which makes them separable (%1).",
                                      "Each filter was approximated by its first %2 singular terms (%1).",
                                      "Each filter was approximated by three flat bars (%1)."}),
                cite("chikkerur2011"), filter.rank);
        describeInhibition(filter.inhibition);
    }

    void describe(int layer, const MotionSettings& motion)
    {
        std::vector<std::string> speeds(motion.speeds.size());
        std::ranges::transform(motion.speeds, speeds.begin(), [](int speed) { return std::to_string(speed); });
        say("Layer %1 applied %2 over 9 frames, with %3, for %4 directions at %5 pixels a frame (%6).", label(layer),
            oneOf(motion.form, {"contrast-normalised space-time Gabor filters",
                                "half-wave rectified third derivatives of a Gaussian"}),
            sidesInWords(motion.sizes, "pixels"), motion.directions, inWords(speeds), cite("jhuang2007"));
    }

    void describe(int layer, const PoolSettings& pool)
    {
        say("Layer %1 took the %2 of %3 over %7squares %4 cells wide%5, which gave %6 "
            "bands.",
            label(layer), oneOf(pool.operation, {"maximum", "mean", "maximum"}), source(layer), pool.poolSize,
            pool.poolGrowth > 0 ? filled(" in the finest band and %1 wider in each further one", pool.poolGrowth) : "",
            m_shapes[layer].scales.size(), pool.acrossScales ? "neighbouring scales and over " : "");
        if (pool.operation == PoolOperation::Spikes)
            say("That maximum was read from the time of the first spike of a Hodgkin-Huxley cell (%1), whose inputs "
                "were "
                "such cells, each driven by one response. They had %2 ms, and a noise of %3 mV.",
                cite("brette2007"), pool.spikeTime, pool.spikeNoise);
        describeInhibition(pool.inhibition);
        if (pool.power != 1)
            say("Its values were raised to the power %1.", pool.power);
        if (pool.levels > 0)
            say("Its values were rounded to %1 %2 levels (%3).", pool.levels,
                oneOf(pool.quantizer, {"Lloyd-Max", "uniform"}), cite("chikkerur2011"));
    }

    void describeInhibition(double level)
    {
        if (level > 0)
            say("The weaker orientations at each place were suppressed, with an inhibition level of %1 (%2).", level,
                cite("mutch2008"));
    }

    void describe(int layer, const MatchSettings& match)
    {
        const Dictionary& dictionary = m_network.dictionaryOf(layer);
        std::vector<int> sides(dictionary.sets.size());
        std::ranges::transform(dictionary.sets, sides.begin(), &PrototypeSet::side);
        say("Layer %1 compared patches of %2 with %3 prototypes, with %4, by the %5%6.", label(layer), source(layer),
            dictionary.count(), sidesInWords(sides, "cells"),
            oneOf(match.metric, {"squared Euclidean distance", "Manhattan distance", "cosine distance"}),
            match.whitening || match.dictionary.whitenedComponents > 0 ? " after whitening" : "");
        say(oneOf(
                originOf(dictionary),
                {"The prototypes were cut at random places (seed %2) from %1 photographs that come with the software.",
                 "The prototypes were cut at random places (seed %2) from %1 images of our own.",
                 "The prototypes came from the file of another program."}),
            dictionary.imageNames.size(), m_network.provenance.settings.value_or(m_settings).seed);
        if (match.dictionary.learning != Learning::Cut)
            say(match.dictionary.learning == Learning::KMeans
                    ? "Many such patches were clustered by k-means to give them."
                    : "As a control, their values were then scrambled among many such patches.");
        if (match.winners > 0)
            say("At each place only the %1 nearest responded, by a softmax of %2 times their cosines.", match.winners,
                match.sharpness);
        if (match.sparse)
            say("Each kept only its strongest input at each place (%1).", cite("mutch2008"));
        if (match.sampling != Sampling::All)
            say("Only some of the places were compared (%1).", cite("chikkerur2011"));
        if (match.pca != Pca::Off)
            say("They were approximated by their principal components (%1).", cite("chikkerur2011"));
    }

    void describe(int layer, const GlobalPoolSettings& pool)
    {
        const std::string where =
            pool.scope.limited ? filled("within ±%1% of the image's side and ±%2 bands of where it was cut",
                                        pool.scope.limitPercent, pool.scope.limitScales)
                               : oneOf(pool.scope.regions,
                                       {"over all places and scales", "over the whole image and each of its quarters",
                                        "over the whole image and each cell of a 2 × 2 and a 4 × 4 grid"});
        const std::string form =
            pool.levels > 0 ? filled("one of %1 equally likely levels", pool.levels)
                            : filled(oneOf(pool.output, {"its distance", "exp(−βd) of its distance d, with β = %1%2",
                                                         "the logarithm of its distance"}),
                                     pool.beta, pool.sizeScaling ? " divided by (n/4)² for a side of n" : "");
        say("Layer %1 kept the best match of each prototype of %2 %3, as %4, which gave %5 features.", label(layer),
            source(layer), where, form, m_network.unitCount(layer));
        if (pool.unitLength)
            say("They were scaled to unit length.");
    }

    void describeClassifier()
    {
        const ClassifierSettings& classifier = m_settings.classifier;
        say(oneOf(classifier.kind,
                  {"The %3 features were classified by linear support vector machines (C = %1), one a class.",
                   "The %3 features were classified by GentleBoost, with %2 stumps a class.",
                   "The %3 features were classified by ridge regression (C = %1), one class against the "
                   "rest."}),
            classifier.cost, classifier.stumps, classifier.standardise ? "standardised" : "centred");
    }

    void describeSimilarity()
    {
        say("The dissimilarity of two images in a layer was %1%2 (%3).",
            oneOf(m_settings.rdm.metric,
                  {"1 minus Pearson's correlation of their responses", "the Euclidean distance between their responses",
                   "1 minus the cosine between their responses", "1 minus Spearman's correlation of their responses"}),
            m_settings.rdm.standardise ? ", after standardising each unit over the images" : "",
            cite("kriegeskorte2008"));
        say("We compared these dissimilarities with each subject's by Kendall's τa and averaged over subjects, with "
            "95% "
            "intervals from %1 bootstrap samples of the stimuli. The noise ceiling was the subjects' agreement with "
            "the "
            "mean of their ranks, without and with their own (%2).",
            Fit::resamples, cite("nili2014"));
    }

    /// So that the paragraph is complete, whatever the sentences leave out.
    void listChanges(const std::vector<Phase>& laterPhases)
    {
        const Preset& nearest = nearestPreset(m_settings);
        std::vector<std::string> changes;
        for (const Parameter& row : parameters(m_settings)) {
            const bool reached = row.phase <= Phase::Output || std::ranges::count(laterPhases, row.phase) > 0;
            const bool changed = !row.existsIn(nearest.settings) || row.get(nearest.settings) != row.get(m_settings);
            if (reached && changed && row.applies(m_settings))
                changes.push_back(row.key + '=' + row.get(m_settings));
        }
        say("The settings were those of the preset “%1”%2.", nearest.name,
            changes.empty() ? "" : ", except for " + inWords(changes));
    }

    const Network& m_network;
    const Settings& m_settings;
    std::vector<Shape> m_shapes;
    std::vector<std::string> m_sentences;
    std::vector<std::string> m_entries;
};

} // namespace

Methods methodsOf(const Network& network, const std::vector<Phase>& laterPhases)
{
    return Writer(network).write(laterPhases);
}

} // namespace hmax
