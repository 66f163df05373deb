#include "app/engine/Tasks.h"
#include "core/analysis/Dissimilarity.h"
#include "core/analysis/FeatureRows.h"
#include "core/base/Parallel.h"
#include "core/input/Stimulus.h"
#include "widgets/Strings.h"

namespace hmax {
namespace {

constexpr int thumbnailSide = 96;

Survey::Image surveyOne(const Result& result)
{
    const Settings& settings = result.settings();
    const Picture shown =
        settings.stimulus == StimulusSettings() ? *result.picture : Picture(presented(*result.picture, settings));
    Survey::Image image{.thumbnail = std::make_shared<const Stack>(thumbnailOf(shown, thumbnailSide, settings.input))};
    const Stack& input = result.input->front();
    const double perY = double(image.thumbnail->knownRows().size()) / input.knownRows().size();
    const double perX = double(image.thumbnail->knownCols().size()) / input.knownCols().size();
    for (int unit = 0; unit < result.network.dictionary->count(); ++unit) {
        const Match& match = result.matches->units[unit];
        image.distances.push_back(match.distance);
        const auto [y, x] = match.found() ? matchCentre(result, unit) : std::pair(0.0, 0.0);
        image.boxes.push_back(
            {float(y * perY), float(x * perX), match.found() ? float(matchExtent(result, unit) * perX) : 0});
    }
    return image;
}

struct TooLarge {};

/// Images of different shapes have no cells in common, so below C2 they are stretched to squares.
Matrix dissimilaritiesAt(Stage layer, const ImageSet& images, Network network, std::vector<Text>& notes, const Job& job)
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
            extractRows(images, network, {.layer = layer, .dissimilarities = true, .checkWidth = checkWidth}, job);
        if (!rows.failures.empty())
            throw FileError(images.names[rows.failures.front().first], rows.failures.front().second);
        return std::move(rows.values);
    };
    try {
        try {
            return matrixOf();
        } catch (const ShapesDiffer&) {
            note(Text("The images differ in shape, so below C2 they are stretched to squares."));
            network.settings.input.resize = Resize::Square;
            return matrixOf();
        }
    } catch (const TooLarge&) {
        note(Text("Layers that are too large for so many images are left out."));
        return {};
    }
}

} // namespace

std::shared_ptr<const Survey> surveyImages(const Setup& setup, const QStringList& gallery, Survey::Layers wanted,
                                           const Job& job)
{
    Survey survey{.offered = int(gallery.size()), .layers = wanted};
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

    survey.c2 = std::move(rows.values);
    normaliseRows(survey.c2, job);
    survey.dissimilarities.back() = dissimilarities(survey.c2, job);
    const std::shared_ptr<const ImageSet> usable = subsetOf(offered, rows.images);
    const std::array layers{Stage::Input, Stage::S1, Stage::C1, Stage::C2};
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i])
            survey.dissimilarities[i] = dissimilaritiesAt(layers[i], *usable, network, survey.notes, job);
    }
    if (setup.pinned && wanted.all()) {
        const Network pinned = learner.network(withoutDrawing(*setup.pinned), setup.learningOfPinned(), {}, job);
        std::ranges::transform(layers, survey.ofPinned.emplace().begin(), [&](Stage layer) {
            return dissimilaritiesAt(layer, *usable, pinned, survey.notes, job);
        });
    }
    return std::make_shared<const Survey>(std::move(survey));
}

} // namespace hmax
