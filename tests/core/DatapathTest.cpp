#include "core/analysis/Statistics.h"
#include "core/hardware/Chain.h"
#include "core/hardware/Memories.h"
#include "core/hardware/Signals.h"
#include "core/layers/FilterLayer.h"
#include "core/network/Validation.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainIntegers.h"

#include <QTest>

namespace hmax {

class DatapathTest : public QObject {
    Q_OBJECT

    static std::vector<int64_t> flat(const CodeLayer& layer)
    {
        std::vector<int64_t> codes;
        for (const std::vector<CodeMap>& scale : layer) {
            for (const CodeMap& map : scale)
                codes.insert(codes.end(), map.codes.begin(), map.codes.end());
        }
        return codes;
    }

    static void checkBitForBit(const Settings& settings, const Frame& frame)
    {
        const Network network = networkFor(settings);
        const CodeMap pixels{settings.input.size, settings.input.size, vectorsOf(runOnce(frame, network))[0].codes};
        const CodeLayer s1 = plainIntegerS1(pixels, integerFilters(network).roms(), settings.datapath);
        const CodeLayer c1 = plainIntegerC1(s1, settings.datapath);
        std::vector<Match> expected;
        for (const PrototypeSet& set : network.dictionaryOf(chain::match).sets) {
            for (int i = 0; i < set.count(); ++i)
                expected.push_back(plainIntegerC2(c1, set, i, settings));
        }
        onEveryTarget([&] {
            const Result result = runOnce(frame, network);
            const std::vector<Memory> vectors = vectorsOf(result);
            QVERIFY(vectors[2].codes == flat(s1));
            QVERIFY(vectors[3].codes == flat(c1));
            for (size_t unit = 0; unit < expected.size(); ++unit) {
                QCOMPARE(result.at("c2").best->units[unit].code, expected[unit].code);
                QVERIFY(result.at("c2").best->units[unit].place == expected[unit].place);
            }
        });
    }

private slots:
    void initTestCase() { setUpTests(); }

    void thePresetAgreesWithThePlainReference()
    {
        for (const char* metric : {"s2.metric=manhattan", "s2.metric=euclidean"})
            checkBitForBit(settingsWith({metric, "input.size=91", "s2.prototypes_per_size=7"}, "fpga"),
                           photograph("chelsea.png"));
    }

    void randomDesignsAgreeWithThePlainReference()
    {
        for (int seed = 0; seed < 24; ++seed) {
            Random random{seed};
            Settings settings =
                settingsWith({"s1.sizes=7,9,11,13", "s2.sizes=3,4", "s2.prototypes_per_size=7"}, "fpga");
            const auto between = [&](int least, int most) { return least + random.below(most - least + 1); };
            settings.input.size = between(41, 56);
            settings.first<FilterSettings>().method = seed % 3 == 0 ? FilterMethod::Svd : FilterMethod::Separable;
            settings.first<FilterSettings>().rank = between(1, 3);
            settings.first<FilterSettings>().orientations = between(1, 5);
            settings.first<MatchSettings>().metric = Metric(seed % 2);
            settings.datapath = {true,
                                 between(2, 10),
                                 between(3, 18),
                                 between(5, 26),
                                 between(0, 2),
                                 between(3, 20),
                                 between(0, 3),
                                 between(2, 20),
                                 between(2, 20),
                                 seed % 4 == 0 ? 0 : between(5, 24),
                                 Rounding(between(0, 1)),
                                 Overflow(between(0, 1))};
            checkBitForBit(settings, seed % 5 == 0 ? frameOf(noiseImage(60, 60, {seed})) : photograph());
        }
    }

    void theWorstImagesDoNotOverflow()
    {
        const Network network = networkFor(settingsWith({"s2.prototypes_per_size=12"}, "fpga"));
        std::vector<Stack> images{Stack(1, Axis::centred(128), Axis::centred(128), 1)};
        for (const int sizeIndex : {0, 15}) {
            for (const int sign : {1, -1}) { // White under one sign of each filter.
                Stack& image = images.emplace_back(1, Axis::centred(128), Axis::centred(128), 0);
                for (int plane = 0; plane < 4; ++plane) {
                    const Filter& filter =
                        network.layer<FilterLayer>(chain::filter).filtering().bank().at(sizeIndex, plane);
                    const int size = filter.shape.size;
                    for (int i = 0; i < size * size; ++i)
                        image.at(0, 10 + plane / 2 * 60 + i / size, 10 + plane % 2 * 60 + i % size) =
                            float(sign * filter.taps[i] > 0);
                }
            }
        }
        for (const Stack& image : images) {
            for (const SignalReport& report : observeSignals(runOnce(frameOf(image), network))) {
                QCOMPARE(report.overflows, 0);
                QVERIFY(report.observedBits() <= report.worstBits && report.worstBits <= report.format.bits);
            }
        }
        QCOMPARE(std::ranges::max(runOnce(frameOf(images[0]), network).maps("s1")[3].values()), 0);
    }

    void itFollowsFloatingPoint()
    {
        const Frame frame = frameOf(noiseImage(128, 128, {1}));
        for (const Frame& shown : {frame, photograph("rocket.jpg")}) {
            PairedSums c2;
            c2.add(runOnce(shown, networkFor(settingsWith({}, "fpga"))).at("c2").values,
                   runOnce(shown, networkFor(settingsWith({"datapath.integer=false"}, "fpga"))).at("c2").values);
            QVERIFY(c2.correlation() > 0.999);
        }
    }

    void overflowsAreCountedAndPlaced()
    {
        const std::vector<SignalReport> reports = observeSignals(runOnce(
            photograph(), networkFor(settingsWith({"datapath.s1_trim=3", "s2.prototypes_per_size=4"}, "fpga"))));
        const Result wide = runOnce(
            photograph(), networkFor(settingsWith({"datapath.s1_bits=19", "s2.prototypes_per_size=4"}, "fpga")));
        int64_t expected = 0;
        for (const Stack& maps : wide.maps("s1"))
            expected += std::ranges::count_if(maps.values(), [](float value) { return value >= 0.125F; });
        const SignalReport& s1 = reports[size_t(Signal::S1)];
        QVERIFY(expected > 0);
        QCOMPARE(s1.overflows, expected);
        QCOMPARE(int64_t(std::accumulate(s1.places.values().begin(), s1.places.values().end(), 0.0)), expected);
    }

    void impossibleDesignsAreRefused()
    {
        QVERIFY(refusalOf([] {
                    validate(settingsWith({"datapath.coefficient_bits=24"}, "fpga"));
                }).contains("datapath.coefficient_bits"));
        QVERIFY(refusalOf([] { validate(settingsWith({"s2.metric=dot"}, "fpga")); }).contains("s2.metric=dot"));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::DatapathTest)
#include "DatapathTest.moc"
