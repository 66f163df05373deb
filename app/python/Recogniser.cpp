#include "app/python/Recogniser.h"

#include "core/base/Thinning.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "core/io/SettingsFile.h"
#include "core/network/Learner.h"
#include "core/network/Presets.h"
#include "core/network/Validation.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Experiment.h"
#include "core/settings/Row.h"
#include "core/similarity/LayerMatrix.h"

#include <numeric>

namespace hmax::python {
namespace {

Settings changed(Settings settings, const std::vector<std::string>& changes)
{
    for (const std::string& text : changes)
        applyJsonText(settings, text);
    return settings;
}

FeatureRows complete(FeatureRows rows, const ImageSet& images)
{
    if (!rows.failures.empty())
        throw FileError(images.names[rows.failures.front().first], rows.failures.front().second);
    return rows;
}

void refuseStimulus(const Settings& settings)
{
    require(settings.stimulus == StimulusSettings(),
            Text("%1 cannot be applied, since nothing is learnt through a stimulus.").arg("stimulus.*"));
}

} // namespace

Recogniser::Recogniser(Settings settings, std::shared_ptr<const Model> model)
    : m_settings(std::move(settings)), m_model(std::move(model))
{
    validate(m_settings);
    if (m_model)
        checkFit(*m_model, m_settings);
}

std::shared_ptr<Recogniser> Recogniser::fromPreset(const std::string& name, const std::vector<std::string>& changes)
{
    return std::make_shared<Recogniser>(changed(preset(name).settings, changes), nullptr);
}

std::shared_ptr<Recogniser> Recogniser::fromFile(const std::string& path, const std::vector<std::string>& changes)
{
    const std::shared_ptr<const Model> model = readModelUnder(path, [&] { return changed({}, changes); });
    const Settings own = withDictionarySettings(model->settings.value_or(Settings()), *model);
    const Settings wanted = changed(own, changes);
    checkChangeable(*model, own, wanted);
    return std::make_shared<Recogniser>(wanted, model);
}

const Network& Recogniser::network(const Job& job) const
{
    const std::scoped_lock lock(m_building);
    if (!m_built)
        m_network = Learner().network(m_settings, {bundledImages(), m_model}, {}, job);
    m_built = true;
    return m_network;
}

LayerNames Recogniser::layersNamed(const std::string& list) const
{
    return list.empty() ? featureLayers(m_settings) : keptLayersNamed(m_settings, list);
}

std::shared_ptr<Recogniser> Recogniser::learntFrom(const std::shared_ptr<const ImageSet>& images, const Job& job) const
{
    refuseStimulus(m_settings);
    std::vector<int> all(images->count());
    std::iota(all.begin(), all.end(), 0);
    const LearningSource learning{subsetOf(images, thinned(all, ImageSet::mostUsed))};
    Model model = Learner().network(m_settings, learning, {.histograms = true, .distances = true}, job).model();
    model.title = images->title;
    return std::make_shared<Recogniser>(m_settings, std::make_shared<const Model>(std::move(model)));
}

std::shared_ptr<Recogniser> Recogniser::trainedOn(const LabelledImages& data, const Job& job) const
{
    refuseStimulus(m_settings);
    const std::shared_ptr<const Model> kept = m_model && !m_model->cutFromExamples ? m_model : nullptr;
    return std::make_shared<Recogniser>(m_settings,
                                        std::make_shared<const Model>(trainModel(data, m_settings, kept, {}, job)));
}

void Recogniser::save(const std::string& path, bool calibrated, const Job& job) const
{
    formatOf(path, {"mat"});
    const bool isUpToDate = m_model && m_model->settings == withoutStimulus(m_settings);
    if (classifier() || (isUpToDate && !calibrated))
        return writeModel(path, *m_model);
    if (!calibrated)
        return writeModel(path, network(job).model());
    const BuildRequest everything{.histograms = true, .distances = true};
    writeModel(path, Learner().network(m_settings, {bundledImages(), m_model}, everything, job).model());
}

FeatureRows Recogniser::features(const ImageSet& images, const RowRequest& request, const Job& job) const
{
    return complete(extractRows(images, network(job), request, job), images);
}

Matrix Recogniser::matrix(const ImageSet& images, const LayerNames& layers, const RdmSettings& method,
                          const Job& job) const
{
    Network withMethod = network(job);
    withMethod.settings.rdm = method;
    return complete(layerMatrix(images, withMethod, layers, job), images).values;
}

void Recogniser::requireClassifier() const
{
    if (!classifier())
        throw Error(Text::verbatim("The model has no classifier. Train it first."));
    if (const std::optional<Text> misfit = classifierMisfit(*m_model, m_settings))
        throw Error(*misfit);
}

Detector Recogniser::detector(const Job& job) const
{
    requireClassifier();
    return {network(job), m_model->classifier};
}

std::vector<double> Recogniser::scores(const ImageSet& images, const Job& job) const
{
    requireClassifier();
    return classifier()->scores(features(images, {.nameColumns = false}, job).values);
}

} // namespace hmax::python
