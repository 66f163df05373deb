#include "app/engine/Detection.h"

#include "core/detection/Marks.h"
#include "core/input/Input.h"
#include "core/input/Stimulus.h"
#include "core/io/Bundled.h"
#include "core/io/ImageFile.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "core/recognition/Classifier.h"
#include "widgets/Translation.h"

namespace hmax {
namespace {

/// Preset `detector`, made light enough to follow a camera.
Settings liveDetector()
{
    Settings settings = preset("detector").settings;
    for (const char* change : {"input.size=64", "input.levels=5", "s1.orientations=8", "s2.sizes=4,6",
                               "s2.prototypes_per_size=600", "classifier.cost=0.001", "classifier.selection_rounds=2"})
        assign(settings, change);
    return settings;
}

} // namespace

std::shared_ptr<const Picture> scenePicture(const Picture& picture, const Settings& settings)
{
    InputSettings input = settings.input;
    input.resize = Resize::None;
    input.padding = false;
    return std::make_shared<const Picture>(settings.stimulus == StimulusSettings()
                                               ? scaledPicture(picture, input)
                                               : presented(picture, settings.stimulus, input, settings.seed));
}

bool hasOwnDetector(const Setup& setup)
{
    const Model* model = setup.learning.model.get();
    return model && model->classifier && Detector::hasBackground(*model->classifier);
}

std::shared_ptr<const Detector> trainDetectorExample(const Job& job)
{
    struct Coin {
        double y;
        double x;
        double diameter;
    };
    constexpr std::array<Coin, 12> upperRows{{{54, 44, 44},
                                              {56, 100, 39},
                                              {51, 155, 46},
                                              {51, 215, 47},
                                              {52, 276, 41},
                                              {44, 335, 58},
                                              {124, 45, 42},
                                              {125, 103, 38},
                                              {125, 153, 39},
                                              {124, 205, 40},
                                              {119, 271, 50},
                                              {124, 336, 39}}};
    constexpr PixelSize upperHalf{154, 384};
    constexpr double margin = 1.25;
    const Frame coins = readImage(":/samples/coins.png").frame;
    MarkedPicture marked{
        std::make_shared<const Picture>(cutOut(*coins.picture, {0, 0, upperHalf.rows, upperHalf.cols}, upperHalf)), {}};
    for (const Coin& coin : upperRows)
        marked.boxes.push_back(Box::around(coin.y, coin.x, margin * coin.diameter, margin * coin.diameter));
    const auto model = std::make_shared<const Model>(trainOnMarks({marked}, toStd(tr("coin")), {}, job));
    return std::make_shared<const Detector>(Learner().network(*model->settings, {bundledImages(), model}, {}, job),
                                            model->classifier);
}

Model trainOnMarks(const std::vector<MarkedPicture>& marks, const std::string& target, const Settings& present,
                   const Job& job)
{
    const bool suits = Detector::canSlide(present) && present.first<GlobalPoolSettings>().scope.limited;
    Settings settings = suits ? present : liveDetector();
    settings.input.black = present.input.black;
    settings.input.white = present.input.white;
    return trainModel(examplesFrom(marks, target, settings.seed), settings, {}, {}, job);
}

std::string scanKey(const Scene& scene)
{
    const Model* model = scene.setup.learning.model.get();
    return toStd(QString("%1 %2 %3 %4 %5")
                     .arg(scene.frame.identity)
                     .arg(model ? model->identity : 0)
                     .arg(int(scene.studyResults.detectorExample != nullptr))
                     .arg(scene.selection.leastScale)
                     .arg(scene.selection.mostScale)) +
           scene.result.key();
}

ScannedScene scanScene(const Scene& scene, const Job& job)
{
    ScannedScene scan{.picture = scenePicture(*scene.frame.picture, scene.settings()),
                      .isExample = !hasOwnDetector(scene.setup)};
    try {
        const Model* model = scene.setup.learning.model.get();
        scan.obstacle = scan.isExample ? std::nullopt : classifierMisfit(*model, scene.settings());
        if (scan.obstacle)
            return scan;
        const std::shared_ptr<const Detector> detector =
            scan.isExample ? scene.studyResults.detectorExample
                           : std::make_shared<const Detector>(scene.result.network, model->classifier);
        const double least = scene.selection.leastScale;
        if (detector)
            scan.scores = detector->scan(*scan.picture, {least, std::max(least, scene.selection.mostScale)}, job);
        scan.detector = detector;
    } catch (const Error& refusal) {
        scan.obstacle = refusal.text();
    }
    return scan;
}

} // namespace hmax
