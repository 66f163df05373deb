#include "app/engine/WholeScene.h"
#include "app/io/Lesson.h"
#include "core/analysis/Comparison.h"
#include "core/analysis/FilterStudy.h"
#include "core/hardware/Timing.h"
#include "core/recognition/Classifier.h"
#include "tests/support/Fixtures.h"

#include <QTest>
#include <cmath>
#include <numeric>

namespace hmax {

/// What the bundled lessons say, against what their steps compute. Each step is found by its words.
class LessonFactsTest : public QObject {
    Q_OBJECT

    using Changes = std::initializer_list<std::string_view>;

    static Lesson::Step stepSaying(const QString& words)
    {
        for (const Lesson& lesson : lessons()) {
            for (const Lesson::Step& step : lesson.steps) {
                if (QStringList{step.text, step.task, step.answer}.join(u' ').contains(words))
                    return step;
            }
        }
        qFatal("No lesson says “%s”", qUtf8Printable(words));
    }

    static std::shared_ptr<const Scene> sceneOf(Lesson::Step step, Changes changes = {})
    {
        Document& document = step.document;
        for (const std::string_view change : changes)
            assign(document.setup.settings, change);
        document.gallery = toQt(samplePaths());
        return wholeScene(document, readImage(document.source).frame, {step.panel}, {});
    }

    static std::shared_ptr<const Scene> sceneSaying(const QString& words, Changes changes = {})
    {
        return sceneOf(stepSaying(words), changes);
    }

    static double strengthOf(const Stack& maps, int plane) { return std::ranges::max(maps.plane(plane)); }

    static PerLayer agreementsIn(const Scene& scene)
    {
        const Comparison comparison = compare(*scene.pinned, scene.result);
        return agreementOf(comparison, *scene.pinned, *scene.baselines->ofA, scene.result, scene.baselines->ofB);
    }

    static Design designOf(const QString& words, Changes changes = {})
    {
        Settings settings = stepSaying(words).document.setup.settings;
        for (const std::string_view change : changes)
            assign(settings, change);
        return Design(settings);
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theCountsAreRight()
    {
        QCOMPARE(sceneSaying("These 1,000 numbers")->result.features().size(), 1000);
        const FilterSettings bank = stepSaying("16 sizes at 4 angles").document.setup.settings.first<FilterSettings>();
        QCOMPARE(bank.sizes.size(), 16);
        QCOMPARE(bank.orientations, 4);
        const auto example = sceneSaying("five classes of 16 photographs each");
        for (int label = 0; label < 5; ++label)
            QCOMPARE(example->studyResults.classes->labelled().imagesOf(label).size(), 16);
        QCOMPARE(example->studyResults.classes->examples.size(), 80);
        QCOMPARE_GT(mean(example->studyResults.assessment->evaluations[0].accuracies), 35);
        const auto verdict = sceneSaying("names the class");
        QCOMPARE(verdict->recogniser->classifier->classes[bestClass(verdict->scores)], "food");
        const auto quantized = sceneSaying("Over 80 photographs");
        QCOMPARE(quantized->calibrated->nodes.back().learnt.distances->imageHashes.size(), 80);
    }

    void aBarAndAGratingExciteTheMapsThatAreNamed()
    {
        const Stack bar = sceneSaying("the map for 0° lights up")->result.maps("s1")[2];
        for (const int other : {1, 2, 3})
            QCOMPARE_GT(strengthOf(bar, 0), 2.5 * strengthOf(bar, other));
        const auto bestSize = [](const Scene& scene) {
            const Maps& maps = scene.result.maps("s1");
            const auto best = std::ranges::max_element(maps, {}, [](const Stack& one) { return strengthOf(one, 1); });
            return scene.settings().first<FilterSettings>().sizes[best - maps.begin()];
        };
        QCOMPARE_LE(std::abs(bestSize(*sceneSaying("sizes around 11")) - 11), 2);
        QCOMPARE_GT(bestSize(*sceneSaying("sizes around 11", {"stimulus.wavelength=12"})), 17);
    }

    void aComplexCellHardlyNoticesAShiftOfTwoPixels()
    {
        const auto valueAt = [](std::string_view shift) {
            const auto scene = sceneSaying("Only the boxed one", {shift});
            return responseOf(scene->result, chosenUnit(scene->selection, scene->result));
        };
        QCOMPARE_GT(valueAt("stimulus.shift_x=0"), 0.1);
        QCOMPARE_LT(std::abs(valueAt("stimulus.shift_x=2") / valueAt("stimulus.shift_x=0") - 1), 0.05);
    }

    void laterLayersMindAShiftLessAndAllMindRotationMost()
    {
        const auto leastAgreement = [](Variation variation, const char* layer) {
            Lesson::Step step = stepSaying("C1 changes less, and C2 least");
            step.document.selection.variation = variation;
            const auto scene = sceneOf(step);
            double least = 1;
            for (const InvarianceCurve::Step& point : scene->curve->steps)
                least = std::min(least, point.agreement.at(layer));
            return least;
        };
        const double ofC2 = leastAgreement(Variation::Shift, "c2");
        const double ofC1 = leastAgreement(Variation::Shift, "c1");
        QCOMPARE_GT(ofC2, ofC1);
        QCOMPARE_GT(ofC1, leastAgreement(Variation::Shift, "s1"));
        QCOMPARE_LT(leastAgreement(Variation::Rotation, "c2"), std::min(ofC2, leastAgreement(Variation::Size, "c2")));
    }

    void everySelectedPrototypeHasARealMatchInsideThePicture()
    {
        int checked = 0;
        for (const Lesson& lesson : lessons()) {
            for (const Lesson::Step& step : lesson.steps) {
                if (step.document.selection.layer != "s2" && step.document.selection.layer != "c2")
                    continue;
                const auto scene = sceneOf(step);
                const Match match = scene->matched().best(scene->selection.unit);
                QCOMPARE_GT(match.distance, 0.01);
                QCOMPARE_GE(std::min(match.place.top, match.place.left), 2);
                ++checked;
            }
        }
        QCOMPARE_GE(checked, 4);
        const auto browser = sceneSaying("its least distance to this picture");
        const std::vector<int> listed = unitsByUnusualness(*browser, browser->matched());
        for (const int unit : std::span(listed).first(8))
            QCOMPARE_GT(browser->matched().best(unit).distance, 0.001);
    }

    void approximationsLoseWhatIsSaid()
    {
        const auto rankOne = sceneSaying("far above that of unrelated pictures");
        QCOMPARE_LT(agreementsIn(*rankOne).at("s1"), 0.9);
        QCOMPARE_GT(agreementsIn(*rankOne).at("c2") - rankOne->baselines->controlOfPair->layers.at("c2").unrelated,
                    0.6);
        QCOMPARE_LT(agreementsIn(*rankOne).at("c2"), 0.99);
        QCOMPARE_GT(agreementsIn(*sceneSaying("passes 0.99", {"s1.rank=6"})).at("c2"), 0.99);
        QCOMPARE_GT(agreementsIn(*sceneSaying("much as before")).at("c2"), 0.8);

        const auto multiplies = [](int size, FilterMethod method) {
            return studyFilter(gaborShape({}, size, 1), method, 3).filter.multipliesPerPixel();
        };
        QCOMPARE(multiplies(37, FilterMethod::Box), multiplies(11, FilterMethod::Box));
        QCOMPARE_GT(multiplies(37, FilterMethod::Separable), multiplies(11, FilterMethod::Separable));
    }

    void theCoinsOfTheLowerRowsAreFoundAndLittleInTheCat()
    {
        const std::vector<Detection> coins = sceneSaying("which it has never seen")->scan->scores.detections(0);
        QCOMPARE(std::ranges::count_if(coins, [](const Detection& coin) { return coin.box.centreY() > 160; }), 12);
        QCOMPARE(coins.size(), 24);
        QCOMPARE_LT(sceneSaying("it finds little")->scan->scores.detections(0).size(), size_t(8));
    }

    void motionExcitesTheMapsThatAreNamed()
    {
        const auto strongestOf = [](const Stack& maps) {
            std::vector<double> sums(maps.planes());
            for (int plane = 0; plane < maps.planes(); ++plane)
                sums[plane] = std::accumulate(maps.plane(plane).begin(), maps.plane(plane).end(), 0.0);
            return std::ranges::max_element(sums) - sums.begin();
        };
        QCOMPARE(strongestOf(sceneSaying("drifts to the right")->result.maps("s1")[0]), 0);
        QCOMPARE(strongestOf(sceneSaying("the upward map")->result.maps("c1")[0]), 1);
        const std::vector<InvarianceCurve::Step> tuning = sceneSaying("answers most at 90°")->curve->steps;
        const auto best = std::ranges::max_element(tuning, {}, &InvarianceCurve::Step::response);
        QCOMPARE(best->amount, 90);
        QCOMPARE_LT(std::ranges::find(tuning, 270, &InvarianceCurve::Step::amount)->response, best->response / 20);
    }

    void theHardwareFiguresAreRight()
    {
        const Timing before = simulate(designOf("about two thirds"));
        QCOMPARE(before.bottleneck, Unit::S2);
        const double gain =
            simulate(designOf("about two thirds", {"hardware.s2_units=2"})).imagesPerSecond / before.imagesPerSecond;
        QCOMPARE_LT(std::abs(gain - 5.0 / 3), 0.05);

        const QString words = "640 more multipliers";
        QCOMPARE(designOf(words).multipliers() - designOf(words, {"s2.metric=manhattan"}).multipliers(), 640);
        QVERIFY(!designOf(words).exceedsDevice());
        QVERIFY(designOf(words, {"hardware.s2_units=2"}).exceedsDevice());
        QVERIFY(!designOf(words, {"hardware.s2_units=2", "s2.metric=manhattan"}).exceedsDevice());

        const SignalReport whole = sceneSaying("Set C2 bits to 22")->signalReports->at(size_t(Signal::C2));
        QCOMPARE_LT(whole.observedBits(), whole.worstBits);
        QCOMPARE_GT(
            sceneSaying("Set C2 bits to 22", {"datapath.c2_bits=22"})->signalReports->at(size_t(Signal::C2)).overflows,
            0);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::LessonFactsTest)
#include "LessonFactsTest.moc"
