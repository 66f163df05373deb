#include "core/network/Learner.h"

#include "core/backends/Pooling.h"
#include "core/base/Hash.h"
#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/fixed/FixedPoint.h"
#include "core/input/Input.h"
#include "core/layers/Sampling.h"
#include "core/network/Stages.h"
#include "core/network/Validation.h"

#include <algorithm>
#include <numeric>

namespace hmax {

// For the cache.
static size_t byteSize(const std::vector<Maps>& layers)
{
    return std::accumulate(layers.begin(), layers.end(), size_t(0),
                           [](size_t bytes, const Maps& layer) { return bytes + byteSize(layer); });
}

struct InputLayers {
    std::vector<Maps> layers;
    std::vector<std::string> hashes;
};

static size_t byteSize(const InputLayers& inputs)
{
    return byteSize(inputs.layers);
}

static size_t byteSize(const Filtering& filters)
{
    return 2 * filters.bank().filters.size() * filters.bank().filters.back().taps.size() * sizeof(double);
}

static size_t byteSize(const MapCalibration& calibration)
{
    const std::vector<Histogram>& band = calibration.histograms.front();
    return calibration.histograms.size() * band.size() * band.front().counts.size() * sizeof(double);
}

static size_t byteSize(const PerMap<Quantizer>& quantizers)
{
    return quantizers.size() * quantizers.front().size() * quantizers.front().front().levels.size() * sizeof(double);
}

static size_t byteSize(const DistanceCalibration& calibration)
{
    return calibration.distances.size() * sizeof(float);
}

template <class Sized>
static auto byteSize(const Sized& sized) -> decltype(sized.byteSize())
{
    return sized.byteSize();
}

namespace {

/// The settings under which a set of images is learnt.
Settings settingsFor(const ImageSet& images, Settings settings)
{
    if (!images.bundled)
        return settings;
    if (settings.input.resize == Resize::None) {
        settings.input.resize = InputSettings().resize;
        settings.input.size = InputSettings().size;
    }
    const int least = settings.input.resize == Resize::LongSide ? 140 : 128;
    settings.input.size = std::clamp(settings.input.size, least, 256);
    return settings;
}

std::string imagesKey(const ImageSet& images, const Settings& settings, Stage last)
{
    return "images " + std::to_string(images.identity) + ";" +
           stageKey(settingsFor(images, settings), Stage::Input, last);
}

std::string c1CalibrationKey(const ImageSet& images, const Settings& settings)
{
    return "histograms of " + imagesKey(images, settings, Stage::C1);
}

std::string dictionaryKey(const ImageSet& images, const Settings& settings, const std::string& quantizersKey)
{
    return "dictionary of " + imagesKey(images, settings, Stage::Dictionary) + quantizersKey;
}

} // namespace

class Learner::Builder {
public:
    Builder(Cache& cache, const Settings& settings, const LearningSource& learning, const Job& job)
        : m_cache(cache), m_settings(settings), m_learning(learning), m_job(job),
          m_calibrationImages(learning.calibrationImages ? *learning.calibrationImages : *learning.images)
    {
        m_network.settings = settings;
        m_network.calibrationTitle = m_calibrationImages.title;
    }

    Network build(Needs needs)
    {
        if (m_learning.model && needs.dictionary)
            m_network.warnings = checkFit(*m_learning.model, m_settings);
        // Integer stages depend on the widths of those before them.
        const bool integer = m_settings.datapath.integer;
        m_network.filters =
            m_cache.get<Filtering>("filters " + stageKey(m_settings, integer ? Stage::Input : Stage::S1, Stage::S1),
                                   [&] { return Filtering(makeFilterBank(m_settings.s1), m_settings.datapath); });
        if (needs.c1Calibration || m_settings.c1.levels > 0)
            addC1Calibration();
        if (m_settings.c1.levels > 0)
            m_network.quantizers = m_cache.get<PerMap<Quantizer>>(
                "quantizers " + stageKey(m_settings, Stage::Quantization, Stage::Quantization) +
                    m_network.c1Calibration.key,
                [&] { return fittedQuantizers(); });
        if (!needs.dictionary)
            return m_network;
        addDictionary();
        m_network.matcher = m_cache.get<Matcher>(
            "matcher " + stageKey(m_settings, integer ? Stage::Input : Stage::Dictionary, Stage::S2) +
                m_network.dictionary.key,
            [&] {
                return Matcher(m_network.dictionary.value, m_settings.s2, m_settings.dictionary.seed, m_job,
                               m_settings.datapath);
            });
        if (needs.c2Calibration || m_settings.c2.levels > 0)
            addC2Calibration();
        return m_network;
    }

private:
    PerMap<Quantizer> fittedQuantizers() const
    {
        PerMap<Quantizer> quantizers =
            fitQuantizers(*m_network.c1Calibration, m_settings.c1.levels, m_settings.c1.quantizer);
        if (!m_settings.datapath.integer)
            return quantizers;
        for (std::vector<Quantizer>& band : quantizers) {
            for (Quantizer& quantizer : band) {
                for (double& level : quantizer.levels)
                    level = narrowed(level, m_settings.datapath.c1Bits, m_settings.datapath);
            }
        }
        return quantizers;
    }

    /// Whether the model's calibration was made under the present settings of these stages.
    template <class Calibration>
    bool takeFromModel(Cached<Calibration>& calibration, std::shared_ptr<const Calibration> Model::*stored, Stage first,
                       Stage last, bool used)
    {
        const Model* model = m_learning.model.get();
        if (!model || m_learning.calibrationImages || !(model->*stored))
            return false;
        if (stageKey(*model->settings, first, last) != stageKey(m_settings, first, last)) {
            if (used)
                m_network.warnings.push_back(Text("The calibration in %1 is for other settings, so %2 are used.")
                                                 .arg(model->title)
                                                 .arg(m_calibrationImages.title));
            return false;
        }
        calibration = {model->*stored, "model " + std::to_string(model->identity)};
        m_network.calibrationTitle = model->title;
        return true;
    }

    void addC1Calibration()
    {
        const Model* model = m_learning.model.get();
        const bool sameBands =
            model && model->settings && model->settings->input.levelCount() == m_settings.input.levelCount();
        if (takeFromModel(m_network.c1Calibration, &Model::c1Calibration, sameBands ? Stage::S1 : Stage::Input,
                          Stage::C1, m_settings.c1.levels > 0))
            return;
        m_network.c1Calibration = m_cache.get<MapCalibration>(c1CalibrationKey(m_calibrationImages, m_settings), [&] {
            return calibrateC1(*pooled(m_calibrationImages), inputs(m_calibrationImages)->hashes);
        });
    }

    void addDictionary()
    {
        if (const Model* model = m_learning.model.get()) {
            m_network.dictionary = {model->dictionary, "model " + std::to_string(model->identity)};
            return;
        }
        const ImageSet& all = *m_learning.images;
        const ImageSet& images = all.prototypeSources ? *all.prototypeSources : all;
        m_network.dictionary =
            m_cache.get<Dictionary>(dictionaryKey(images, m_settings, m_network.quantizers.key), [&] {
                const Cached<InputLayers> sources = inputs(images);
                const auto c1 = m_network.quantizers.value ? quantizedC1(images) : pooled(images, true);
                return Dictionary{.sets = samplePrototypes(sources->layers, *c1, m_settings.dictionary),
                                  .imageNames = images.names,
                                  .imageHashes = sources->hashes,
                                  .learntUnder = withoutStimulus(m_settings)};
            });
    }

    void addC2Calibration()
    {
        if (takeFromModel(m_network.c2Calibration, &Model::c2Calibration, Stage::Input, Stage::S2,
                          m_settings.c2.levels > 0))
            return;
        const ImageSet& images = m_calibrationImages;
        const std::string key = "distances of " + imagesKey(images, m_settings, Stage::C1) + m_network.quantizers.key +
                                m_network.matcher.key;
        m_network.c2Calibration = m_cache.get<DistanceCalibration>(key, [&] {
            const auto c1 = quantizedC1(images);
            const auto levels = inputs(images);
            const size_t count = c1->size();
            const int prototypes = m_network.dictionary->count();
            std::vector<float> distances(count * prototypes * m_settings.s2.regionCount());
            forEachImage(count, [&](int image) {
                const Stack& finest = levels->layers[image].front();
                const Matches matches =
                    m_network.matcher->match((*c1)[image], finest.y().extent(), finest.x().extent(), m_job);
                for (size_t unit = 0; unit < matches.units.size(); ++unit) {
                    const bool ownSource = m_network.dictionary->wasCutFrom(int(unit), levels->hashes[image]);
                    const float distance = matches.units[unit].distance;
                    distances[unit * count + image] = ownSource || distance < perfectMatch ? unknown : distance;
                }
            });
            return DistanceCalibration(levels->hashes, std::move(distances));
        });
    }

    void forEachImage(size_t count, const std::function<void(int)>& work) const
    {
        std::atomic<int> done = 0;
        parallelFor(int(count), m_job, [&](int image) {
            work(image);
            m_job.report(++done, int(count));
        });
    }

    Cached<InputLayers> inputs(const ImageSet& images)
    {
        return m_cache.get<InputLayers>(imagesKey(images, m_settings, Stage::Input), [&] {
            const Settings settings = settingsFor(images, m_settings);
            InputLayers found{std::vector<Maps>(images.count()), std::vector<std::string>(images.count())};
            forEachImage(images.count(), [&](int i) {
                const std::shared_ptr<const Picture> picture = images.load(i);
                found.layers[i] = naming(images.names[i], [&] { return inputOf(*picture, settings); });
                found.hashes[i] = picture->hash();
            });
            return found;
        });
    }

    /// With `upToSourceBand`, the larger filters are left out, since no prototype is cut from their bands.
    Cached<std::vector<Maps>> pooled(const ImageSet& images, bool upToSourceBand = false)
    {
        Settings settings = m_settings;
        if (const int band = settings.dictionary.sourceBand; upToSourceBand && band > 0)
            settings.s1.sizes.resize(std::min(settings.s1.sizes.size(), size_t(2) * band));
        return m_cache.get<std::vector<Maps>>(
            imagesKey(images, m_settings, Stage::C1) + std::to_string(settings.s1.sizes.size()), [&] {
                const auto levels = inputs(images);
                std::vector<Maps> layers(images.count());
                forEachImage(layers.size(), [&](int i) {
                    const Maps s1 = m_network.filters->apply(levels->layers[i], m_settings.s1.border,
                                                             m_settings.s1.inhibition, m_job, settings.s1.sizes.size());
                    layers[i] = c1Of(levels->layers[i], s1, settings);
                });
                return layers;
            });
    }

    Cached<std::vector<Maps>> quantizedC1(const ImageSet& images)
    {
        Cached<std::vector<Maps>> plain = pooled(images);
        if (!m_network.quantizers.value)
            return plain;
        return m_cache.get<std::vector<Maps>>(plain.key + m_network.quantizers.key, [&] {
            std::vector<Maps> layers(plain->size());
            forEachImage(layers.size(), [&](int i) { layers[i] = quantized((*plain)[i], *m_network.quantizers); });
            return layers;
        });
    }

    Cache& m_cache;
    const Settings& m_settings;
    const LearningSource& m_learning;
    const Job& m_job;
    const ImageSet& m_calibrationImages;
    Network m_network;
};

Model Network::model() const
{
    return {dictionary.value, withoutStimulus(settings), c1Calibration.value, c2Calibration.value};
}

Network Learner::network(const Settings& settings, const LearningSource& learning, Needs needs, const Job& job)
{
    validate(settings);
    return Builder(m_cache, settings, learning, job).build(needs);
}

std::string Network::learntHash() const
{
    Hash hash;
    hash.add("");
    for (const std::vector<Quantizer>& band : quantizers.value ? *quantizers : PerMap<Quantizer>()) {
        for (const Quantizer& quantizer : band)
            hash.addValues<double>(quantizer.levels);
    }
    if (!dictionary.value)
        return hash.digits();
    for (const PrototypeSet& set : dictionary->sets) {
        std::vector<double> places;
        for (const Origin& origin : set.origins)
            places.insert(places.end(), {double(origin.band), origin.centreY, origin.centreX});
        hash.add(std::to_string(set.side)).addValues<float>(set.values).addValues<double>(places);
    }
    if (settings.c2.levels > 0)
        hash.addValues<LogNormal>(c2Calibration->fits);
    return hash.digits();
}

} // namespace hmax
