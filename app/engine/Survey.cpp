#include "app/engine/Tasks.h"
#include "core/analysis/FeatureRows.h"
#include "core/analysis/MatchedLayer.h"
#include "core/base/Parallel.h"
#include "core/input/Stimulus.h"
#include "core/io/MeasuredFile.h"
#include "core/similarity/Dissimilarity.h"
#include "core/similarity/LayerMatrix.h"
#include "widgets/Strings.h"

#include <numeric>

namespace hmax {
namespace {

constexpr int thumbnailSide = 96;

Survey::Image surveyOne(const Result& result)
{
    const Settings& settings = result.settings();
    const Picture shown = settings.stimulus == StimulusSettings()
                              ? *result.picture
                              : Picture(presented(*result.picture, settings.stimulus, settings.input, settings.seed));
    Survey::Image image{.thumbnail = std::make_shared<const Stack>(thumbnailOf(shown, thumbnailSide, settings.input))};
    const Stack& input = result.image();
    const double perY = double(image.thumbnail->knownRows().size()) / input.knownRows().size();
    const double perX = double(image.thumbnail->knownCols().size()) / input.knownCols().size();
    for (const int pool : settings.layersWith<GlobalPoolSettings>()) {
        const MatchedLayer matched(result, pool);
        Survey::BestMatches best;
        for (int unit = 0, count = matched.dictionary().count(); unit < count; ++unit) {
            const Match& match = matched.best(unit);
            const auto [y, x] = match.found() ? matched.centre(unit) : std::pair(0.0, 0.0);
            best.distances.push_back(match.distance);
            best.boxes.push_back(
                {float(y * perY), float(x * perX), match.found() ? float(matched.extent(unit) * perX) : 0});
        }
        image.best[settings.layers[pool].from] = std::move(best);
    }
    return image;
}

/// A global pool's columns of the features.
Matrix unitsOf(const Matrix& features, const Network& network, int wanted)
{
    int first = 0;
    for (const int pool : network.settings.layersWith<GlobalPoolSettings>())
        first += pool < wanted ? network.unitCount(pool) : 0;
    std::vector<int> columns(network.unitCount(wanted));
    std::iota(columns.begin(), columns.end(), first);
    return features.columns(columns);
}

Survey::Geometry geometryOf(Matrix values)
{
    Survey::Geometry geometry{.percentiles = percentilesOf(values), .arrangement = classicalScaling(values)};
    geometry.arrangementOfRanks = classicalScaling(geometry.percentiles);
    geometry.values = std::move(values);
    return geometry;
}

void addMeasured(Survey& survey, const Setup& setup, const ImageList& gallery, std::span<const int> used,
                 const Job& job)
{
    Measured measured;
    try {
        measured = inOrderOf(*setup.measured, gallery).reordered(used);
    } catch (const Error& mismatch) {
        survey.mismatch = mismatch.text();
        return;
    }
    survey.measured = geometryOf(measured.mean());
    survey.noiseCeiling = noiseCeilingOf(measured);
    for (auto& [name, layer] : survey.layers)
        layer.fit = fitOf(layer.values, measured, setup.settings.seed, job);
}

} // namespace

std::shared_ptr<const Survey> surveyImages(const Setup& setup, const ImageList& gallery, const Survey::Layers& wanted,
                                           const Job& job)
{
    std::vector<std::string> paths = gallery.paths;
    Survey survey{.offered = int(paths.size())};
    if (paths.size() > Survey::mostImages) {
        survey.notes.push_back(Text("The first %1 of %2 images are used.").arg(Survey::mostImages).arg(paths.size()));
        paths.resize(Survey::mostImages);
    }
    const std::shared_ptr<const ImageSet> offered = imageSet(paths, {});
    Learner learner;
    const Network network = learner.network(withoutDrawing(setup.settings), setup.learning, {}, job);
    std::vector<Survey::Image> images(offered->count());
    const auto keep = [&](int image, const Result& result) { images[image] = surveyOne(result); };
    const FeatureRows rows = extractRows(*offered, network, {.nameColumns = false, .visit = keep}, job);
    for (const auto& [image, cause] : rows.failures)
        survey.skipped.push_back({paths[image], cause, true});
    if (rows.images.empty())
        throw FileError(survey.skipped.front().path, survey.skipped.front().reason);
    if (!survey.skipped.empty())
        survey.notes.push_back(Text("%1 images cannot be used, and are left out.").arg(survey.skipped.size()));
    for (const int place : rows.images) {
        Survey::Image& image = survey.images.emplace_back(std::move(images[place]));
        image.path = toQt(paths[place]);
        image.place = place;
    }

    const RdmSettings& method = setup.settings.rdm;
    survey.unknownUnits = rows.unknownUnits;
    survey.features = comparedRows(rows.values, method, job);
    for (const int pool : network.settings.layersWith<GlobalPoolSettings>())
        survey.layers[network.settings.layers[pool].name] =
            geometryOf(dissimilarities(unitsOf(rows.values, network, pool), method, job));
    const std::shared_ptr<const ImageSet> usable = subsetOf(offered, rows.images);
    StudyRemarks remarks;
    for (const std::string& layer : wanted) {
        if (!survey.layers.contains(layer))
            survey.layers[layer] = geometryOf(studiedMatrix(*usable, network, layer, remarks, job));
    }
    if (setup.pinned && wanted.size() == keptLayers(setup.settings).size()) {
        const Network pinned = learner.network(withoutDrawing(*setup.pinned), setup.learningOfPinned(), {}, job);
        survey.ofPinned.emplace();
        for (const std::string& layer : commonLayers(*setup.pinned, setup.settings))
            (*survey.ofPinned)[layer] = studiedMatrix(*usable, pinned, layer, remarks, job);
    }
    if (remarks.stretched)
        survey.notes.push_back(stretchingNote());
    if (setup.measured)
        addMeasured(survey, setup, gallery, rows.images, job);
    return std::make_shared<const Survey>(std::move(survey));
}

} // namespace hmax
