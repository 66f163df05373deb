#include "app/engine/Tasks.h"
#include "core/analysis/Dissimilarity.h"
#include "core/analysis/FeatureRows.h"
#include "core/analysis/MatchedLayer.h"
#include "core/base/Parallel.h"
#include "core/input/Stimulus.h"
#include "widgets/Strings.h"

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

/// Of each global pool, from its columns of the features.
Survey::Matrices featureDissimilarities(const Matrix& features, const Network& network, const Job& job)
{
    Survey::Matrices matrices;
    int first = 0;
    for (const int pool : network.settings.layersWith<GlobalPoolSettings>()) {
        Matrix own(features.rows(), network.unitCount(pool));
        for (int row = 0; row < own.rows(); ++row)
            std::ranges::copy(features[row].subspan(first, own.cols()), own[row].begin());
        first += own.cols();
        normaliseRows(own, job);
        matrices[network.settings.layers[pool].name] = dissimilarities(std::move(own), job);
    }
    return matrices;
}

struct TooLarge {};

/// Images of different shapes have no cells in common, so for maps they are stretched to squares.
Matrix dissimilaritiesAt(const std::string& layer, const ImageSet& images, Network network, std::vector<Text>& notes,
                         const Job& job)
{
    const auto note = [&](const Text& text) {
        if (std::ranges::find(notes, text.english(), &Text::english) == notes.end())
            notes.push_back(text);
    };
    const auto checkWidth = [&](size_t columns) {
        constexpr size_t mostValues = 400'000'000;
        if (columns * images.count() > mostValues)
            throw TooLarge();
    };
    const auto matrixOf = [&] {
        FeatureRows rows =
            extractRows(images, network, {.layers = {layer}, .dissimilarities = true, .checkWidth = checkWidth}, job);
        if (!rows.failures.empty())
            throw FileError(images.names[rows.failures.front().first], rows.failures.front().second);
        return std::move(rows.values);
    };
    try {
        try {
            return matrixOf();
        } catch (const ShapesDiffer&) {
            note(Text("The images differ in shape, so for layers of maps they are stretched to squares."));
            network.settings.input.resize = Resize::Square;
            return matrixOf();
        }
    } catch (const TooLarge&) {
        note(Text("Layers that are too large for so many images are left out."));
        return {};
    }
}

} // namespace

std::shared_ptr<const Survey> surveyImages(const Setup& setup, const QStringList& gallery, const Survey::Layers& wanted,
                                           const Job& job)
{
    Survey survey{.offered = int(gallery.size())};
    if (gallery.size() > Survey::mostImages)
        survey.notes.push_back(Text("The first %1 of %2 images are used.").arg(Survey::mostImages).arg(gallery.size()));
    const std::shared_ptr<const ImageSet> offered = imageSet(toStd(gallery.mid(0, Survey::mostImages)), {});
    Learner learner;
    const Network network = learner.network(withoutDrawing(setup.settings), setup.learning, {}, job);
    std::vector<Survey::Image> images(offered->count());
    const auto keep = [&](int image, const Result& result) { images[image] = surveyOne(result); };
    FeatureRows rows = extractRows(*offered, network, {.nameColumns = false, .visit = keep}, job);
    for (const auto& [image, cause] : rows.failures)
        survey.skipped.push_back({toStd(gallery[image]), cause, true});
    if (rows.images.empty())
        throw FileError(survey.skipped.front().path, survey.skipped.front().reason);
    if (!survey.skipped.empty())
        survey.notes.push_back(Text("%1 images cannot be used, and are left out.").arg(survey.skipped.size()));
    for (const int place : rows.images) {
        Survey::Image& image = survey.images.emplace_back(std::move(images[place]));
        image.path = gallery[place];
        image.place = place;
    }

    survey.dissimilarities = featureDissimilarities(rows.values, network, job);
    survey.features = std::move(rows.values);
    normaliseRows(survey.features, job);
    const std::shared_ptr<const ImageSet> usable = subsetOf(offered, rows.images);
    for (const std::string& layer : wanted) {
        if (!survey.dissimilarities.contains(layer))
            survey.dissimilarities[layer] = dissimilaritiesAt(layer, *usable, network, survey.notes, job);
    }
    if (setup.pinned && wanted.size() == keptLayers(setup.settings).size()) {
        const Network pinned = learner.network(withoutDrawing(*setup.pinned), setup.learningOfPinned(), {}, job);
        survey.ofPinned.emplace();
        for (const std::string& layer : commonLayers(*setup.pinned, setup.settings))
            (*survey.ofPinned)[layer] = dissimilaritiesAt(layer, *usable, pinned, survey.notes, job);
    }
    return std::make_shared<const Survey>(std::move(survey));
}

} // namespace hmax
