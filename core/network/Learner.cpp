#include "core/network/Learner.h"

#include "core/backends/Backend.h"
#include "core/backends/BestMatches.h"
#include "core/layers/Clustering.h"
#include "core/layers/MatchLayer.h"
#include "core/layers/Sampling.h"
#include "core/network/Examples.h"
#include "core/network/Keys.h"
#include "core/network/Validation.h"

#include <mutex>

namespace hmax {

// For the cache.
static size_t byteSize(const MapCalibration& calibration)
{
    const std::vector<Histogram>& scale = calibration.histograms.front();
    return calibration.histograms.size() * scale.size() * scale.front().counts.size() * sizeof(double);
}

static size_t byteSize(const DistanceCalibration& calibration)
{
    return calibration.distances.size() * sizeof(float);
}

static size_t byteSize(const Dictionary& dictionary)
{
    return dictionary.byteSize();
}

namespace {

/// Learning is running the examples up to a layer's input, and sampling or counting what they give.
class Builder {
public:
    Builder(Cache& cache, const Settings& settings, const LearningSource& learning, const Job& job)
        : m_cache(cache), m_settings(settings), m_learning(learning), m_model(learning.model.get()), m_job(job),
          m_backend(backendFor(settings.datapath)), m_shapes(outlines(settings)),
          m_calibrationImages(learning.calibrationImages ? *learning.calibrationImages : *learning.images),
          m_network{.settings = settings,
                    .nodes = std::vector<Network::Node>(settings.layers.size()),
                    .provenance = m_model ? m_model->provenance : Provenance{withoutStimulus(settings)},
                    .calibrationTitle = m_calibrationImages.title}
    {
    }

    Network build(const BuildRequest& request)
    {
        const std::vector<int> layers = layersLeadingTo(m_settings, request.layers);
        const auto isMatch = [&](int layer) { return formOf(m_settings, layer) == Form::Matches; };
        if (m_model && std::ranges::any_of(layers, isMatch))
            m_network.warnings = checkFit(*m_model, m_settings);
        for (const int layer : std::span(layers).subspan(1))
            add(layer, request);
        return std::move(m_network);
    }

private:
    void add(int layer, const BuildRequest& request)
    {
        const LayerSpec& spec = m_settings.layers[layer];
        const bool used = spec.kind->usesLearnt && spec.kind->usesLearnt(spec.settings);
        const bool fewPlanes = m_shapes[layer].meaning != Planes::Prototypes;
        Learnt& learnt = m_network.nodes[layer].learnt;
        std::string learntKey;
        const auto keep = [&](auto& part, const auto& found) {
            part = found.value;
            learntKey = found.key;
        };
        if (spec.kind->learns == Learns::Dictionary)
            keep(learnt.dictionary, dictionaryFor(layer));
        else if (spec.kind->learns == Learns::Histograms && (used || (request.histograms && fewPlanes)))
            keep(learnt.histograms, histogramsFor(layer, used));
        else if (spec.kind->learns == Learns::Distances && (used || request.distances))
            keep(learnt.distances, distancesFor(layer, used));

        if (used)
            construct(layer, layerKey(m_settings, layer) + learntKey, learnt);
        else if (spec.kind->learns == Learns::Histograms)
            constructUncalibrated(layer, Phase::Response); // So the maps that were counted serve the next layer too.
        else
            construct(layer, layerKey(m_settings, layer), {});
    }

    void construct(int layer, const std::string& key, const Learnt& learnt)
    {
        const LayerSpec& spec = m_settings.layers[layer];
        m_network.nodes[layer].layer = m_cache.share<Layer>(key, [&] {
            return spec.kind->build(spec.settings,
                                    {.backend = m_backend, .seed = m_settings.seed, .learnt = learnt, .job = m_job});
        });
    }

    /// The layer as it is before it is calibrated, to measure that calibration on.
    void constructUncalibrated(int layer, Phase last)
    {
        construct(layer, "uncalibrated " + layerKey(m_settings, layer, last), {});
    }

    std::string keyInModel(int layer) const
    {
        return "model " + std::to_string(m_model->identity) + ' ' + m_settings.layers[layer].name + ';';
    }

    Cached<Dictionary> dictionaryFor(int layer)
    {
        const std::string& name = m_settings.layers[layer].name;
        if (m_model)
            return {m_model->of(name).dictionary, keyInModel(layer)};
        const ImageSet& all = *m_learning.images;
        const ImageSet& images = all.prototypeSources ? *all.prototypeSources : all;
        const auto& settings = m_settings.of<MatchSettings>(layer);
        const int source = sourceOf(m_settings, layer);
        const bool sparse = isCutSparse(settings, m_shapes[source]);
        Examples examples(images, m_network, m_cache, m_job);
        const std::string key = (sparse ? "sparse dictionary of " : "dictionary of ") + examples.keyAt(source) +
                                layerKey(m_settings, layer, Phase::Dictionary);
        return m_cache.get<Dictionary>(key, [&] {
            const int sourceBand = settings.dictionary.sourceBand;
            const size_t scales = sourceBand > 0 ? size_t(sourceBand) : SIZE_MAX;
            const Shape& shape = m_shapes[source];
            const size_t cells = images.count() * shape.valueCount() / shape.planes;
            PrototypeCutter cutter(windowsToCut(settings.dictionary, shape.planes, cells), m_settings.seed,
                                   images.count(), shape.planes, sparse);
            examples.visit(
                source, [&](int image, const Activity& from) { cutter.survey(image, *from.maps); }, {}, scales);
            examples.visit(
                source, [&](int image, const Activity& from) { cutter.cut(image, *from.maps, examples.image(image)); },
                cutter.choosePlaces(name), scales);
            std::vector<PrototypeSet> sets = cutter.takeSets();
            for (size_t s = 0; s < sets.size() && !settings.dictionary.isPlainlyCut(); ++s)
                sets[s] = prototypesFrom(std::move(sets[s]), settings.dictionary.countOf(s), settings.dictionary,
                                         m_settings.seed, m_job);
            return Dictionary{.sets = std::move(sets), .imageNames = images.names, .imageHashes = examples.hashes()};
        });
    }

    /// Whether the model has this calibration, made under settings that give the same key.
    template <class KeyOf>
    bool isInModel(bool stored, int layer, bool used, const KeyOf& keyOf)
    {
        if (!stored || m_learning.calibrationImages)
            return false;
        const Settings& own = *m_model->settings;
        const int ownLayer = own.indexOf(m_settings.layers[layer].name);
        if (keyOf(own, ownLayer) == keyOf(m_settings, layer)) {
            m_network.calibrationTitle = m_model->title;
            return true;
        }
        if (used)
            m_network.warnings.push_back(Text("The calibration in %1 is for other settings, so %2 are used.")
                                             .arg(m_model->title)
                                             .arg(m_calibrationImages.title));
        return false;
    }

    Cached<MapCalibration> histogramsFor(int layer, bool used)
    {
        const auto stored = m_model ? m_model->of(m_settings.layers[layer].name).histograms : nullptr;
        const auto keyOf = [](const Settings& settings, int index) {
            return std::to_string(settings.input.levelCount()) + pathKey(settings, index, Phase::Response);
        };
        if (isInModel(stored != nullptr, layer, used, keyOf))
            return {stored, keyInModel(layer)};
        constructUncalibrated(layer, Phase::Response);
        Examples examples(m_calibrationImages, m_network, m_cache, m_job);
        return m_cache.get<MapCalibration>("histograms of " + examples.keyAt(layer), [&] {
            MapCalibration calibration{examples.hashes(), {}};
            std::mutex turn;
            examples.visit(layer, [&](int /*image*/, const Activity& activity) {
                const std::scoped_lock lock(turn);
                addResponses(calibration.histograms, *activity.maps);
            });
            return calibration;
        });
    }

    Cached<DistanceCalibration> distancesFor(int layer, bool used)
    {
        const auto stored = m_model ? m_model->of(m_settings.layers[layer].name).distances : nullptr;
        const auto keyOf = [](const Settings& settings, int index) {
            return inputKey(withoutStimulus(settings)) + pathKey(settings, index, Phase::Search);
        };
        if (isInModel(stored != nullptr, layer, used, keyOf))
            return {stored, keyInModel(layer)};
        constructUncalibrated(layer, Phase::Search);
        Examples examples(m_calibrationImages, m_network, m_cache, m_job);
        return m_cache.get<DistanceCalibration>("distances of " + examples.keyAt(layer), [&] {
            const Dictionary& dictionary = m_network.dictionaryOf(layer);
            const std::vector<std::string>& hashes = examples.hashes();
            std::vector<float> distances(hashes.size() * m_network.unitCount(layer));
            examples.visit(layer, [&](int image, const Activity& activity) {
                for (size_t unit = 0; unit < activity.best->units.size(); ++unit) {
                    const float distance = activity.best->units[unit].distance;
                    const bool ownSource = dictionary.wasCutFrom(int(unit), hashes[image]) || distance < perfectMatch;
                    distances[unit * hashes.size() + image] = ownSource ? unknown : distance;
                }
            });
            return DistanceCalibration(hashes, std::move(distances));
        });
    }

    Cache& m_cache;
    const Settings& m_settings;
    const LearningSource& m_learning;
    const Model* m_model;
    const Job& m_job;
    std::shared_ptr<const Backend> m_backend;
    std::vector<Shape> m_shapes;
    const ImageSet& m_calibrationImages;
    Network m_network;
};

} // namespace

Network Learner::network(const Settings& settings, const LearningSource& learning, const BuildRequest& request,
                         const Job& job)
{
    validate(settings);
    return Builder(m_cache, settings, learning, job).build(request);
}

} // namespace hmax
