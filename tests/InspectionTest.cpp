#include "core/analysis/Comparison.h"
#include "core/analysis/Invariance.h"
#include "core/input/Stimulus.h"
#include "core/io/ImageList.h"
#include "core/network/Presets.h"
#include "tests/support/Fixtures.h"

#include <QTest>

namespace hmax {

class InspectionTest : public QObject {
    Q_OBJECT

    static bool near(double actual, double expected, double tolerance)
    {
        return (std::isnan(actual) && std::isnan(expected)) ||
               std::abs(actual - expected) <= tolerance * std::max(1.0, std::abs(expected));
    }
    static float valueAt(const Maps& layer, Cell cell) { return layer[cell.scale].at(cell.plane, cell.y, cell.x); }

    static std::vector<Settings> everyKind()
    {
        std::vector<Settings> all;
        for (const Preset& preset : presets())
            all.push_back(preset.settings);
        for (const ReadyComparison& comparison : readyComparisons())
            all.push_back(comparison.over({}).second);
        all.push_back(settingsWith({"s2.metric=dot", "s2.sparse=true"}));
        for (Settings& settings : all)
            settings.dictionary.prototypesPerSize = 12;
        return all;
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theArithmeticGivesTheLayersValues()
    {
        for (const Settings& settings : everyKind()) {
            const Result result = runOnce(photograph("coffee.png"), networkFor(settings));
            Random random{1};
            for (int i = 0; i < 60; ++i) {
                const Stage stage = std::array{Stage::S1, Stage::C1, Stage::S2, Stage::C2}[i % 4];
                const UnitChoice choice{stage,
                                        random.below(int((stage == Stage::S1 ? *result.s1 : *result.c1).size())),
                                        random.below(settings.s1.orientations),
                                        random.below(result.network.dictionary->count()),
                                        random.uniform(),
                                        random.uniform()};
                const Path path = tracePath(result, choice);
                QVERIFY(!path.s1 || near(path.s1->value, valueAt(*result.s1, path.s1->cell),
                                         settings.datapath.integer ? 3e-4 : 2e-5));
                QVERIFY(!path.c1 || near(path.c1->value, valueAt(*result.c1, path.c1->cell), 1e-6));
                if (stage == Stage::C2 && path.s2)
                    QVERIFY(near(path.s2->distance, result.matches->units[choice.unit].distance, 1e-4));
                if (stage == Stage::S2 && path.s2 && !settings.s2.limited && settings.s2.sampling == Sampling::All) {
                    const WindowPlace place = path.s2->place;
                    const int before = overhang(path.s2->window.rows(), settings.s2.border);
                    QVERIFY(near(
                        path.s2->distance,
                        result.s2Maps({&choice.unit, 1})[0][place.band].at(0, place.top + before, place.left + before),
                        1e-4));
                }
            }
        }
    }

    void thePathEndsInThePixelsThatMatter()
    {
        for (const char* name : {"classic", "fpga"}) {
            const Settings settings = settingsWith({"input.resize=none", "s2.prototypes_per_size=4"}, name);
            const Network network = networkFor(settings);
            const Stack image = noiseImage(120, 150, {5});
            const Result result = runOnce(frameOf(image), network);
            for (int unit = 0; unit < 16; unit += 3) {
                const S1Inspection end = *tracePath(result, {.stage = Stage::C2, .unit = unit}).s1;
                Stack alone = noiseImage(120, 150, {6});
                for (int y = 0; y < 120; ++y) {
                    for (int x = 0; x < 150; ++x) {
                        const double down = image.y().centre(y);
                        const double across = image.x().centre(x);
                        if (down > end.field.top && down < end.field.bottom && across > end.field.left &&
                            across < end.field.right)
                            alone.at(0, y, x) = image.at(0, y, x);
                    }
                }
                QCOMPARE(valueAt(*runOnce(frameOf(alone), network).s1, end.cell), valueAt(*result.s1, end.cell));
            }
        }
    }

    void aGratingExcitesItsOwnChannel()
    {
        for (const int scale : {1, 6, 13}) {
            for (int plane = 0; plane < 6; ++plane) {
                Settings settings = settingsWith({"stimulus.kind=grating", "s1.orientations=6"});
                settings.stimulus.angle = 30 * plane;
                settings.stimulus.wavelength = gaborShape(settings.s1, settings.s1.sizes[scale], 0).lambda;
                const Result result = runOnce(
                    photograph(), Learner().network(settings, {bundledImages()}, {.dictionary = false}), Stage::S1);
                const auto strength = [&](int s, int p) { return std::ranges::max((*result.s1)[s].plane(p)); };
                for (int i = 0; i < 16 * 6; ++i)
                    QVERIFY((i % 6 == plane && std::abs(i / 6 - scale) <= 1) ||
                            strength(i / 6, i % 6) < strength(scale, plane));
            }
        }
    }

    void aShiftChangesS1MostAndC2Least()
    {
        for (const char* name : {"camera.png", "chelsea.png"}) {
            const Frame frame = photograph(name);
            const Network network = networkFor(settingsWith({"s2.prototypes_per_size=40"}));
            const InvarianceCurve curve = measureInvariance(
                frame, runOnce(frame, network), measureBaseline(network, *bundledImages()), Variation::Shift, {});
            // C1's windows are 4 pixels apart, so it hardly notices less, and neither does C2.
            for (const InvarianceCurve::Step& step : curve.steps) {
                const auto [input, s1, c1, c2] = step.agreement;
                QVERIFY(step.amount == 0 ? s1 == 1 : s1 < c1 && (std::abs(step.amount) < 4 || c1 < c2));
            }
        }
    }

    void stimuliMoveAsLabelled()
    {
        const Stack image = noiseImage(41, 41, {1});
        QCOMPARE(presented(image, settingsWith({"input.resize=none", "stimulus.shift_x=3", "stimulus.shift_y=-2"}))
                     .at(0, 10, 13),
                 image.at(0, 12, 10));
        const Stack turned =
            presented(image, settingsWith({"stimulus.kind=bar", "stimulus.angle=0", "stimulus.rotation=90"}));
        QVERIFY(largestError(turned.values(),
                             presented(image, settingsWith({"stimulus.kind=bar", "stimulus.angle=90"})).values()) <
                1e-5);
        QVERIFY(std::ranges::is_permutation(
            presented(image, settingsWith({"input.resize=none", "stimulus.kind=scrambled"})).values(), image.values(),
            [](float a, float b) { return std::abs(a - b) < 1e-7; }));
    }

    void aComparisonCoversEveryRegion()
    {
        const Frame frame = photograph();
        const Result a = runOnce(frame, networkFor(settingsWith({"s2.prototypes_per_size=5", "c2.regions=2x2"})));
        const Result b =
            runOnce(frame, networkFor(settingsWith({"s2.prototypes_per_size=5", "c2.regions=2x2", "s1.method=box"})));
        PairedSums whole;
        whole.add(*a.c2, *b.c2);
        QCOMPARE(compare(a, b).c2.errors.rmsError(), whole.rmsError());
    }

    void regionsHoldTheBestOfTheirPart()
    {
        for (const char* name : {"classic", "extended"}) {
            const Result result =
                runOnce(photograph(), networkFor(settingsWith({"c2.regions=4x4", "s2.prototypes_per_size=7"}, name)));
            const int count = result.network.dictionary->count();
            for (int unit = 0; unit < count; ++unit) {
                const Maps maps = result.s2Maps({&unit, 1})[0];
                std::vector<float> expected(21, unknown);
                for (const Stack& map : maps) {
                    for (int i = 0; i < int(map.cells()); ++i) {
                        for (const int grid : {1, 2, 4}) {
                            const auto cell = [&](double position) {
                                return std::clamp(int((position / 140 + 0.5) * grid), 0, grid - 1);
                            };
                            const int row = i / map.cols();
                            float& least = expected[(grid * grid - 1) / 3 + cell(map.y().centre(row)) * grid +
                                                    cell(map.x().centre(i % map.cols()))];
                            least = std::fmin(least, map.values()[i]);
                        }
                    }
                }
                for (int region = 0; region < 21; ++region)
                    QVERIFY(near((*result.c2)[region * count + unit], expected[region], 1e-5));
            }
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::InspectionTest)
#include "InspectionTest.moc"
