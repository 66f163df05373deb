#include "app/cli/Reproduction.h"
#include "app/figures/Parts.h"
#include "core/analysis/Statistics.h"
#include "core/io/DistanceStore.h"
#include "core/network/Presets.h"
#include "core/recognition/Experiment.h"
#include "widgets/figure/Theme.h"

namespace hmax {
namespace {

struct Step {
    QString label;
    Settings settings;
    int against = -1; ///< The step that it is compared with.
};

Settings with(Settings settings, std::initializer_list<const char*> assignments)
{
    for (const char* assignment : assignments)
        assign(settings, assignment);
    return settings;
}

/// They are made by taking one ingredient after another out of `deep`.
std::vector<Step> stepsOf(const Invocation& call)
{
    Settings deep = call.adjusted(preset("deep").settings);
    const int prototypes = deep.first<MatchSettings>().dictionary.prototypesPerSize;
    deep.of<MatchSettings>(deep.indexOf("s3")).dictionary.prototypesPerSize = prototypes;
    Settings colour = deep;
    colour.layers.resize(chain::globalPool + 1);
    const Settings spot = with(colour, {"s1.colour=0"});
    const Settings clustered = with(spot, {"s1.spot=false"});
    const Settings competing = with(clustered, {"s2.learning=cut"});
    const Settings whitened = with(competing, {"s2.winners=0", "c2.output=distance", "c2.unit_length=false",
                                               "classifier.standardise=true", "classifier.cost=0.00005"});
    const Settings fine = with(whitened, {"s2.whitened_components=0"});
    const Settings classic = call.adjusted({});
    Settings doubled = colour;
    doubled.first<MatchSettings>().dictionary.prototypesPerSize *= 2;
    return {{"classic", classic},
            {"add regions and ridge",
             with(classic, {"c2.regions=4x4", "classifier.kind=ridge", "classifier.cost=0.00005"}), 0},
            {"add small filters, finer C1, cosine", fine, 1},
            {"add learnt whitening", whitened, 2},
            {"add competition", competing, 3},
            {"add k-means", clustered, 4},
            {"add spot filter", spot, 5},
            {"add colour", colour, 6},
            {"add a second learnt layer: deep", deep, 7},
            {"control: random prototypes", with(competing, {"s2.learning=random"}), 4},
            {"control: one layer, as many features", doubled, 8}};
}

} // namespace

Reproduction ablation(Invocation& call, const ClassFolder& folder)
{
    const Protocol protocol{call.arguments().isSet("train") ? call.count("train", 1, 10'000) : 15,
                            call.count("test", 1, 10'000),
                            call.arguments().isSet("splits") ? call.count("splits", 1, 1000) : 5};
    const Splits splits = drawSplits(folder.data, protocol, call.settings().seed);
    const std::vector<Step> steps = stepsOf(call);
    Reproduction result{
        {{"variant", "measured", "measured_sd", "against", "difference", "difference_low", "difference_high", "p"}}};
    Table numbers{{{{}, "%", tr("against"), tr("change"), tr("95% interval")}}};
    Plot plot{{tr("row"), 0.4, double(steps.size()) + 0.6, false, true},
              {tr("accuracy, %"), 0, 100},
              {{Series::Style::Bars, 0, tr("steps")}, {Series::Style::Bars, Faint, tr("controls")}}};
    std::vector<Evaluation> found;
    for (const Step& step : steps) {
        const Variant variant{step.settings};
        found.push_back(
            evaluate(folder.data, splits, {&variant, 1}, {}, openDistanceStore, call.job(step.label)).front());
        const std::vector<double>& accuracies = found.back().accuracies;
        const bool compared = step.against >= 0;
        const Difference change =
            compared ? accuracyDifference(found[step.against], found.back()) : Difference{.mean = unknown};
        const QString against = compared ? QString::number(step.against + 1) : QString();
        result.rows.append({step.label, fixed(mean(accuracies)), fixed(deviation(accuracies)), against,
                            fixed(change.mean), fixed(change.low), fixed(change.high), fixed(change.pValue, 4)});
        numbers.rows.append(
            {QString("%1  %2").arg(found.size()).arg(step.label), fixed(mean(accuracies), 1), against,
             fixed(change.mean, 1),
             std::isnan(change.low) ? QString() : tr("%1 to %2").arg(fixed(change.low, 1), fixed(change.high, 1))});
        plot.series[step.label.startsWith("control")].add(double(found.size()), mean(accuracies));
    }
    result.figure = Block::row({{tr("From classic to deep"), numbers, 1.7}, {{}, plot}});
    result.caption = tr("Measured on %1 classes, with %2 training and up to %3 test images a class, over %4 splits.")
                         .arg(folder.data.classes.size())
                         .arg(protocol.train)
                         .arg(protocol.test)
                         .arg(protocol.splits);
    result.height = lineHeight * double(steps.size() + 6);
    return result;
}

} // namespace hmax
