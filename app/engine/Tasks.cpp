#include "app/engine/Tasks.h"

#include "app/io/DistanceStore.h"
#include "app/io/Features.h"
#include "app/io/ImageFile.h"
#include "core/analysis/Comparison.h"
#include "core/analysis/Dissimilarity.h"
#include "core/base/Parallel.h"
#include "core/base/Thinning.h"
#include "core/hardware/Narrowest.h"
#include "core/settings/Parameter.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

constexpr int thumbnailSide = 96;

std::string sourcesKey(const Knowledge& knowledge, const QStringList& gallery)
{
    return QString("%1 %2 %3 %4")
        .arg(knowledge.images->identity)
        .arg(knowledge.model ? knowledge.model->identity : 0)
        .arg(knowledge.calibrationImages ? knowledge.calibrationImages->identity : 0)
        .arg(qHash(gallery))
        .toStdString();
}

std::vector<SweepAxis> axesOf(const Selection& selection)
{
    std::vector<SweepAxis> axes{SweepAxis::parse(selection.firstSweep.toStdString())};
    if (!selection.secondSweep.isEmpty() && selection.secondSweep != selection.firstSweep)
        axes.push_back(SweepAxis::parse(selection.secondSweep.toStdString()));
    return axes;
}

std::vector<Frame> framesOf(const QStringList& gallery, int most)
{
    std::vector<Frame> frames;
    for (const QString& path : thinned(gallery, most))
        frames.push_back(readImage(path).frame);
    return frames;
}

Survey::Image surveyOne(const QString& path, const Network& network, std::span<float> c2, const Job& job)
{
    const Frame frame = readImage(path).frame;
    const Result result = runOnce(frame, network, Stage::C2, job);
    std::ranges::copy(*result.c2, c2.begin());
    Survey::Image image{path, std::make_shared<const Stack>(thumbnailOf(*frame.picture, thumbnailSide)), {}, {}};
    const Stack& input = result.input->front();
    const double perY = double(image.thumbnail->knownRows().size()) / input.knownRows().size();
    const double perX = double(image.thumbnail->knownCols().size()) / input.knownCols().size();
    for (int unit = 0; unit < network.dictionary->count(); ++unit) {
        const Match& match = result.matches->units[unit];
        image.distances.push_back(match.distance);
        const auto [y, x] = match.found() ? matchCentre(result, unit) : std::pair(0.0, 0.0);
        image.boxes.push_back(
            {float(y * perY), float(x * perX), match.found() ? float(matchExtent(result, unit) * perX) : 0});
    }
    return image;
}

/// Images of different shapes have no cells in common, so below C2 they are stretched to squares.
Matrix dissimilaritiesAt(Stage layer, const QStringList& paths, Network network, std::vector<Text>& notes,
                         const Job& job)
{
    constexpr size_t mostValues = 400'000'000;
    const auto note = [&](const Text& text) {
        if (std::ranges::find(notes, text.english(), &Text::english) == notes.end())
            notes.push_back(text);
    };
    const auto tableOf = [&] { return extractDissimilarities({paths, {}}, network, layer, job); };
    if (size_t(extractFeatures({paths.first(1), {}}, network, layer, job, false).values.cols()) * paths.size() >
        mostValues) {
        note(Text("Layers that are too large for so many images are left out."));
        return {};
    }
    FeatureTable table;
    try {
        table = tableOf();
    } catch (const ShapesDiffer&) {
        note(Text("The images differ in shape, so below C2 they are stretched to squares."));
        network.settings.input.resize = Resize::Square;
        table = tableOf();
    }
    if (table.images.paths != paths)
        throw FileError(table.images.skipped.front().path, table.images.skipped.front().reason);
    return std::move(table.values);
}

} // namespace

std::string surveyKey(const Setup& setup, const QStringList& gallery)
{
    return stageKey(setup.settings, Stage::Input, Stage::C2) +
           (setup.pinned ? stageKey(*setup.pinned, Stage::Input, Stage::C2) : "") +
           sourcesKey(setup.knowledge, gallery);
}

std::string sweepKey(const Setup& setup, const Selection& selection, const QStringList& gallery)
{
    // Loading one of the designs does not change the sweep.
    const std::vector<SweepAxis> axes = axesOf(selection);
    const Settings first = designAt(setup.settings, axes, {axes.front().values.front(), axes.back().values.front()});
    return stageKey(first, Stage::Input, Stage::Hardware) +
           (selection.firstSweep + selection.secondSweep).toStdString() + sourcesKey(setup.knowledge, gallery);
}

std::shared_ptr<const Survey> surveyImages(const Setup& setup, const QStringList& gallery, Survey::Layers wanted,
                                           const Job& job)
{
    Survey survey{.offered = int(gallery.size()), .layers = wanted};
    ImageList list{gallery.mid(0, Survey::mostImages), {}};
    if (gallery.size() > Survey::mostImages)
        survey.notes.push_back(Text("The first %1 of %2 images are used.").arg(Survey::mostImages).arg(gallery.size()));
    dropUnreadable(list, job);
    if (list.paths.isEmpty())
        throw FileError(list.skipped.front().path, list.skipped.front().reason);
    if (!list.skipped.empty())
        survey.notes.push_back(Text("%1 damaged images are left out.").arg(list.skipped.size()));

    Learner learner;
    const Network network = learner.network(withoutStimulus(setup.settings), setup.knowledge, {}, job);
    const int count = int(list.paths.size());
    survey.images.resize(count);
    survey.c2 = Matrix(count, network.featureCount());
    std::atomic<int> done = 0;
    parallelFor(count, job, [&](int i) {
        survey.images[i] = naming(list.paths[i], [&] { return surveyOne(list.paths[i], network, survey.c2[i], job); });
        survey.images[i].place = int(gallery.indexOf(list.paths[i]));
        job.report(++done, count);
    });
    normaliseRows(survey.c2, job);
    survey.dissimilarities.back() = dissimilarities(survey.c2, job);
    const std::array layers{Stage::Input, Stage::S1, Stage::C1, Stage::C2};
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i])
            survey.dissimilarities[i] = dissimilaritiesAt(layers[i], list.paths, network, survey.notes, job);
    }
    if (setup.pinned && wanted.all()) {
        const Network pinned = learner.network(withoutStimulus(*setup.pinned), setup.knowledge, {}, job);
        std::ranges::transform(layers, survey.ofPinned.emplace().begin(), [&](Stage layer) {
            return dissimilaritiesAt(layer, list.paths, pinned, survey.notes, job);
        });
    }
    return std::make_shared<const Survey>(std::move(survey));
}

std::shared_ptr<const DesignSpace> sweepSelection(const Setup& setup, const Selection& selection,
                                                  const QStringList& gallery, int mostImages, const Job& job)
{
    return std::make_shared<const DesignSpace>(
        sweepDesigns(setup.settings, setup.knowledge, axesOf(selection), framesOf(gallery, mostImages), job));
}

DesignPoint narrowestFor(const Setup& setup, const QStringList& gallery, int mostImages, double leastCorrelation,
                         const Job& job)
{
    return narrowestDesign(setup.settings, setup.knowledge, framesOf(gallery, mostImages), leastCorrelation, job);
}

std::shared_ptr<const Model> keptDictionary(const Setup& setup)
{
    return setup.knowledge.model && !setup.knowledge.model->cutFromExamples ? setup.knowledge.model : nullptr;
}

std::shared_ptr<const Assessment> assessClasses(const Setup& setup, bool retrainB,
                                                const std::shared_ptr<const ClassSet>& classes, const Job& job)
{
    const LabelledImages data = classes->labelled();
    data.requireEach(2);
    Assessment assessment{classes, {.splits = 5}, {{setup.pinned.value_or(setup.settings)}}, {}};
    for (int label = 0; label < classes->classes.size(); ++label)
        assessment.protocol.train = std::min(assessment.protocol.train, int(data.imagesOf(label).size()) / 2);
    if (setup.pinned)
        assessment.variants.push_back({setup.settings, retrainB});
    assessment.evaluations = evaluate(data, drawSplits(data, assessment.protocol, setup.settings.dictionary.seed),
                                      assessment.variants, keptDictionary(setup), distanceStore(classes->paths()), job);
    return std::make_shared<const Assessment>(std::move(assessment));
}

} // namespace hmax
