#include "core/detection/Detector.h"

#include "core/base/Parallel.h"
#include "core/detection/SceneScan.h"
#include "core/layers/GlobalPoolLayer.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Splits.h"

#include <charconv>
#include <cmath>
#include <mutex>

namespace hmax {
namespace {

int backgroundOf(const Classifier& classifier)
{
    const auto found = std::ranges::find_if(classifier.classes, isBackground);
    return found == classifier.classes.end() ? -1 : int(found - classifier.classes.begin());
}

/// Prototypes of one size that are sought in the same bands share their setting-up.
std::vector<std::vector<int>> tasksOf(const SceneScan& scan, const Dictionary& dictionary, std::span<const int> units)
{
    constexpr size_t unitsPerTask = 48;
    std::map<std::array<int, 3>, std::vector<int>> groups;
    for (const int unit : units) {
        const Span bands = scan.bandsOf(unit);
        groups[{bands.begin, bands.end, -dictionary.sideOf(unit)}].push_back(unit); // The slowest come first.
    }
    std::vector<std::vector<int>> tasks;
    for (const auto& [key, group] : groups) {
        for (size_t i = 0; i < group.size(); ++i) {
            if (i % unitsPerTask == 0)
                tasks.emplace_back();
            tasks.back().push_back(group[i]);
        }
    }
    return tasks;
}

/// Sums of multiples of 2^-30 are exact, so they do not depend on the order in which threads finish.
double exactlySummable(float value)
{
    return std::round(value * 0x1p30) * 0x1p-30;
}

/// Mutch and Lowe's 55 across and 40 down for a car of 100 x 40. For a taller window it is 55% of the height.
bool suppresses(const Box& kept, const Box& other)
{
    const double down = std::clamp(0.4 * kept.width, 0.55 * kept.height, kept.height);
    return std::abs(other.centreX() - kept.centreX()) <= 0.55 * kept.width + 1e-6 &&
           std::abs(other.centreY() - kept.centreY()) <= down + 1e-6;
}

} // namespace

ScaleRange ScaleRange::parse(const std::string& text)
{
    ScaleRange range;
    const char* end = text.data() + text.size();
    const std::from_chars_result first = std::from_chars(text.data(), end, range.least);
    const bool hasColon = first.ec == std::errc() && first.ptr != end && *first.ptr == ':';
    const std::from_chars_result second = hasColon ? std::from_chars(first.ptr + 1, end, range.most) : first;
    require(hasColon && second.ec == std::errc() && second.ptr == end && range.least >= smallest &&
                range.most >= range.least && range.most <= largest,
            Text("The scales cannot be “%1”. They are MIN:MAX, such as 0.8:3, between %2 and %3.")
                .arg(text)
                .arg(smallest)
                .arg(largest));
    return range;
}

int ScaleRange::count() const
{
    return int(4 * std::log2(most / least) + 0.1) + 1; // The allowance is for a rounded MAX.
}

std::vector<Detection> SceneScores::detections(double threshold) const
{
    std::vector<Detection> candidates;
    for (size_t scale = 0; scale < maps.size(); ++scale) {
        const Stack& scores = maps[scale];
        for (int plane = 0; plane < scores.planes(); ++plane) {
            for (int y = 0; y < scores.rows(); ++y) {
                for (int x = 0; x < scores.cols(); ++x) {
                    if (scores.at(plane, y, x) < threshold)
                        continue;
                    const Box box =
                        Box::around(scene.rows / 2.0 + scores.y().centre(y), scene.cols / 2.0 + scores.x().centre(x),
                                    window.rows * scales[scale], window.cols * scales[scale]);
                    candidates.push_back({labels[plane], box, scores.at(plane, y, x)});
                }
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Detection::score);
    std::vector<Detection> kept;
    for (const Detection& candidate : candidates) {
        const auto isInTheWay = [&](const Detection& better) {
            return better.label == candidate.label && suppresses(better.box, candidate.box);
        };
        if (std::ranges::none_of(kept, isInTheWay))
            kept.push_back(candidate);
    }
    return kept;
}

bool Detector::hasBackground(const Classifier& classifier)
{
    return backgroundOf(classifier) >= 0;
}

bool Detector::canSlide(const Settings& settings)
{
    const auto& pool = settings.first<GlobalPoolSettings>();
    return isPlainChain(settings) && pool.scope.regions == Regions::Whole && pool.levels == 0 && !pool.unitLength &&
           !settings.seesColour() && settings.first<MatchSettings>().winners == 0 &&
           settings.classifier.kind != ClassifierKind::GentleBoost;
}

std::optional<Text> Detector::obstacle(const Settings& settings, const Classifier& classifier)
{
    if (!hasBackground(classifier))
        return Text("A detector needs a class named “background”. This model has: %1.")
            .arg(joined(classifier.classes, ", "));
    if (classifier.exampleSize == PixelSize())
        return Text("The model does not say how large its training images were. Train it again.");
    if (!canSlide(settings) || !classifier.stumps.empty())
        return Text(
            "A detector needs a plain chain of four layers and a linear classifier, without colour, "
            "competition, or regions, levels or unit length in its global pool. Train it with preset detector.");
    return {};
}

Detector::Detector(Network network, std::shared_ptr<const Classifier> classifier)
    : m_network(std::move(network)), m_classifier(std::move(classifier)), m_background(backgroundOf(*m_classifier))
{
    if (const std::optional<Text> reason = obstacle(m_network.settings, *m_classifier))
        throw Error(*reason);
    if (m_network.settings.first<GlobalPoolSettings>().scope.limited &&
        !m_network.dictionaryOf(chain::match).originOf(0))
        throw Error(Text("c2.limited needs to know where each prototype was cut, and this dictionary does not say."));
    const Matrix& weights = m_classifier->weights;
    for (int unit = 0; unit < weights.cols(); ++unit) {
        bool counts = false;
        for (int label = 0; label < weights.rows(); ++label)
            counts = counts || weights[label][unit] != weights[m_background][unit];
        if (counts && m_classifier->deviations[unit] > 0)
            m_units.push_back(unit);
    }
}

SceneScores Detector::scan(const Picture& scene, ScaleRange scales, const Job& job) const
{
    SceneScores scores{.scene = {scene.rows(), scene.cols()}, .window = m_classifier->exampleSize};
    for (int label = 0; label < int(m_classifier->classes.size()); ++label) {
        if (label != m_background)
            scores.labels.push_back(label);
    }
    const int atOnce = sharesBandsAcrossScales(m_network.settings, scores.window) ? scales.count() : 1;
    for (int step = 0; step < scales.count(); step += atOnce)
        addScores(scores, scene, scales.least * scaleStep(step), atOnce, job);
    return scores;
}

void Detector::addScores(SceneScores& scores, const Picture& scene, double firstScale, int scaleCount,
                         const Job& job) const
{
    const SceneScan scan(m_network, scores.window, scene, firstScale, scaleCount, job);
    const Classifier& classifier = *m_classifier;
    const Dictionary& dictionary = m_network.dictionaryOf(chain::match);
    const auto& pool = m_network.settings.of<GlobalPoolSettings>(chain::globalPool);
    size_t windows = 0;
    for (const WindowGrid& grid : scan.grids())
        windows += size_t(grid.y.count) * grid.x.count;

    std::vector<double> totals(scores.labels.size() * windows); // (class, window)
    std::mutex turn;
    const std::vector<std::vector<int>> tasks = tasksOf(scan, dictionary, m_units);
    parallelFor(windows > 0 ? int(tasks.size()) : 0, job, [&](int task) {
        SceneScan::Pooler pooler(scan, tasks[task].front());
        const int side = dictionary.sideOf(tasks[task].front());
        std::vector<float> features(windows);
        std::vector<float> sums(totals.size());
        for (const int unit : tasks[task]) {
            float* next = features.data();
            for (const Stack& distances : pooler.leastDistances(unit))
                next = std::ranges::copy(distances.values(), next).out;
            toUnitValues(features, side, pool);
            classifier.standardiseOne(unit, features);
            float* sum = sums.data();
            for (const int label : scores.labels) {
                const float weight = (classifier.weights[label][unit] - classifier.weights[m_background][unit]) / 2;
                for (const float feature : features)
                    *sum++ += weight * feature;
            }
        }
        const std::scoped_lock lock(turn);
        for (size_t i = 0; i < totals.size(); ++i)
            totals[i] += exactlySummable(sums[i]);
    });

    const double* first = totals.data();
    for (const WindowGrid& grid : scan.grids()) {
        scores.scales.push_back(grid.scale);
        Stack& map = scores.maps.emplace_back(int(scores.labels.size()), grid.y, grid.x);
        for (int plane = 0; plane < map.planes(); ++plane) {
            const double bias = (classifier.biases[scores.labels[plane]] - classifier.biases[m_background]) / 2;
            const std::span ofClass(first + plane * windows, map.cells());
            std::ranges::transform(ofClass, map.row(plane, 0), [bias](double total) { return float(total + bias); });
        }
        first += map.cells();
    }
}

} // namespace hmax
