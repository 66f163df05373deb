#include "core/analysis/Comparison.h"
#include "core/analysis/Invariance.h"
#include "core/analysis/MatchedLayer.h"
#include "core/filters/Gabor.h"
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

    static Stack stimulusFor(const Stack& image, const Settings& settings)
    {
        return presented(image, settings.stimulus, settings.input, settings.seed);
    }

    static std::vector<Settings> everyKind()
    {
        std::vector<Settings> all;
        for (const Preset& preset : presets())
            all.push_back(preset.settings);
        for (const ReadyComparison& comparison : readyComparisons())
            all.push_back(comparison.over({}).second);
        all.push_back(settingsWith({"s2.metric=dot", "s2.sparse=true"}));
        for (Settings& settings : all) {
            for (const int match : settings.layersWith<MatchSettings>())
                settings.of<MatchSettings>(match).dictionary.prototypesPerSize = 12;
        }
        return all;
    }

    static void checkStep(const Result& result, const Path::Step& step)
    {
        const LayerSpec& layer = result.settings().layers[step.layer];
        const double value = step.explanation.value;
        if (layer.find<MatchSettings>()) {
            const Maps maps = MatchedLayer(result, step.layer).distanceMaps({&step.cell.plane, 1})[0];
            const float distance = maps[step.cell.scale].at(0, step.cell.y, step.cell.x);
            QVERIFY(std::isnan(distance) || near(value, distance, 1e-4)); // Not every place need be compared.
            return;
        }
        const double stored = valueAt(*result.at(step.layer).beforeQuantization(), step.cell);
        const auto* pool = layer.find<PoolSettings>();
        const bool inhibited = pool && pool->inhibition > 0 && stored == 0;
        const double tolerance = result.settings().datapath.integer ? 3e-4 : 2e-5;
        QVERIFY(inhibited || near(pool ? std::pow(value, pool->power) : value, stored, tolerance));
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theArithmeticGivesTheLayersValues()
    {
        for (const Settings& settings : everyKind()) {
            const Result result = runOnce(photograph("coffee.png"), networkFor(settings));
            Random random{1};
            for (int i = 0; i < 60; ++i) {
                const int layer = 1 + i % (int(settings.layers.size()) - 1);
                const Shape& shape = result.at(layer).shape;
                const int planes =
                    shape.form == Form::Stored ? shape.planes : result.network.dictionaryOf(layer).count();
                const UnitChoice choice{layer,
                                        random.below(int(shape.scales.size())),
                                        random.below(planes),
                                        random.uniform(),
                                        random.uniform(),
                                        false};
                for (const Path::Step& step : tracePath(result, choice).steps)
                    checkStep(result, step);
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
                const Path::Step end = tracePath(result, {.layer = chain::globalPool, .plane = unit}).steps.back();
                const Field& field = end.explanation.field;
                Stack alone = noiseImage(120, 150, {6});
                for (int y = 0; y < 120; ++y) {
                    for (int x = 0; x < 150; ++x) {
                        const double down = image.y().centre(y);
                        const double across = image.x().centre(x);
                        if (down > field.top && down < field.bottom && across > field.left && across < field.right)
                            alone.at(0, y, x) = image.at(0, y, x);
                    }
                }
                QCOMPARE(valueAt(runOnce(frameOf(alone), network).maps("s1"), end.cell),
                         valueAt(result.maps("s1"), end.cell));
            }
        }
    }

    void aGratingExcitesItsOwnChannel()
    {
        for (const int scale : {1, 6, 13}) {
            for (int plane = 0; plane < 6; ++plane) {
                Settings settings = settingsWith({"stimulus.kind=grating", "s1.orientations=6"});
                settings.stimulus.angle = 30 * plane;
                settings.stimulus.wavelength =
                    gaborShape(settings.first<FilterSettings>(), settings.first<FilterSettings>().sizes[scale], 0)
                        .lambda;
                const Result result =
                    runOnce(photograph(), Learner().network(settings, {bundledImages()}, {.layers = {"s1"}}), {"s1"});
                const auto strength = [&](int s, int p) { return std::ranges::max(result.maps("s1")[s].plane(p)); };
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
            // Under 2 pixels, C1 and C2 both hardly notice, and either may be ahead.
            for (const InvarianceCurve::Step& step : curve.steps) {
                const double s1 = step.agreement.at("s1");
                const double c1 = step.agreement.at("c1");
                const double c2 = step.agreement.at("c2");
                QVERIFY(step.amount == 0 ? s1 == 1 : s1 < c1 && (std::abs(step.amount) < 2 || c1 < c2));
            }
        }
    }

    void stimuliMoveAsLabelled()
    {
        const Stack image = noiseImage(41, 41, {1});
        QCOMPARE(stimulusFor(image, settingsWith({"input.resize=none", "stimulus.shift_x=3", "stimulus.shift_y=-2"}))
                     .at(0, 10, 13),
                 image.at(0, 12, 10));
        const Stack turned =
            stimulusFor(image, settingsWith({"stimulus.kind=bar", "stimulus.angle=0", "stimulus.rotation=90"}));
        QVERIFY(largestError(turned.values(),
                             stimulusFor(image, settingsWith({"stimulus.kind=bar", "stimulus.angle=90"})).values()) <
                1e-5);
        QVERIFY(std::ranges::is_permutation(
            stimulusFor(image, settingsWith({"input.resize=none", "stimulus.kind=scrambled"})).values(), image.values(),
            [](float a, float b) { return std::abs(a - b) < 1e-7; }));
    }

    void aComparisonCoversEveryRegion()
    {
        const Frame frame = photograph();
        const Result a = runOnce(frame, networkFor(settingsWith({"s2.prototypes_per_size=5", "c2.regions=2x2"})));
        const Result b =
            runOnce(frame, networkFor(settingsWith({"s2.prototypes_per_size=5", "c2.regions=2x2", "s1.method=box"})));
        PairedSums whole;
        whole.add(a.at("c2").values, b.at("c2").values);
        QCOMPARE(compare(a, b).find("c2")->errors.rmsError(), whole.rmsError());
    }

    void regionsHoldTheBestOfTheirPart()
    {
        for (const char* name : {"classic", "extended"}) {
            const Result result =
                runOnce(photograph(), networkFor(settingsWith({"c2.regions=4x4", "s2.prototypes_per_size=7"}, name)));
            const int count = result.network.dictionaryOf(chain::match).count();
            for (int unit = 0; unit < count; ++unit) {
                const Maps maps = MatchedLayer(result, chain::match).distanceMaps({&unit, 1})[0];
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
                    QVERIFY(near(result.at("c2").values[region * count + unit], expected[region], 1e-5));
            }
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::InspectionTest)
#include "InspectionTest.moc"
