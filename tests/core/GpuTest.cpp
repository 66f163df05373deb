#include "core/gpu/Processor.h"
#include "core/input/Input.h"
#include "core/layers/FilterLayer.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Plain.h"

#include <QJsonArray>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// CTest runs it on lavapipe, and fails it on any finding of the validation layers.
class GpuTest : public QObject {
    Q_OBJECT

    static Result onGpu(const Frame& frame, const Network& network)
    {
        useGpu(true);
        const auto back = qScopeGuard([] { useGpu(false); });
        return runOnce(frame, network);
    }

    static Frame stretched(const QString& name, int rows, int cols)
    {
        return frameOf(resized(*photograph(name).picture, rows, cols));
    }

    /// Inhibition and competition decide near ties, which the last digit can tip. So a few values may be far off.
    static double shareApart(std::span<const float> found, std::span<const float> expected)
    {
        int apart = 0;
        for (size_t i = 0; i < expected.size(); ++i)
            apart += int(largestError(found.subspan(i, 1), expected.subspan(i, 1), true) > 2e-4);
        return apart / double(std::max<size_t>(1, expected.size()));
    }

    static void compareWithCpu(const Settings& settings, const Frame& frame, double mostApart)
    {
        const Network network = networkFor(settings);
        const Result expected = runOnce(frame, network);
        const Result found = onGpu(frame, network);
        for (const std::string& layer : keptLayers(settings)) {
            QCOMPARE(found.at(layer).values.size(), expected.at(layer).values.size());
            QCOMPARE_LE(shareApart(found.at(layer).values, expected.at(layer).values), mostApart);
            for (size_t scale = 0; expected.at(layer).maps && scale < expected.maps(layer).size(); ++scale) {
                const Stack& maps = expected.maps(layer)[scale];
                QVERIFY(found.maps(layer).at(scale).y() == maps.y() && found.maps(layer)[scale].x() == maps.x());
                QCOMPARE_LE(shareApart(found.maps(layer)[scale].values(), maps.values()), mostApart);
            }
        }
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        useGpu(true);
        QVERIFY(!gpuName().empty());
        useGpu(false);
        if (qEnvironmentVariableIsSet("VK_INSTANCE_LAYERS"))
            QVERIFY(contentsOf("/proc/self/maps").contains("libVkLayer_khronos_validation"));
    }

    void itEqualsThePlainReference_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void itEqualsThePlainReference()
    {
        QFETCH(int, seed);
        Random random{seed};
        Settings settings = settingsWith({"input.resize=none", "s1.sizes=5,9,11", "s1.border=valid",
                                          "c1.pooling=blocks", "s2.sizes=2,3,5", "s2.source_band=1"});
        settings.first<FilterSettings>().orientations = 1 + random.below(7);
        auto& match = settings.first<MatchSettings>();
        match.dictionary.prototypesPerSize = 1 + random.below(70);
        match.metric = Metric(seed % 3);
        match.border = MatchBorder(seed % 2);
        const Frame frame = stretched("coffee.png", 41 + 2 * random.below(25), 41 + random.below(50));
        const Network network = networkFor(settings);
        const Result result = onGpu(frame, network);
        QVERIFY(result.at("c2").best->onGpu);

        const FilterBank& bank = network.layer<FilterLayer>(chain::filter).filtering().bank();
        for (int size = 0; size < 3; ++size) {
            std::vector<std::vector<double>> kernels;
            kernels.reserve(bank.orientations);
            for (int plane = 0; plane < bank.orientations; ++plane)
                kernels.push_back(bank.at(size, plane).taps);
            QCOMPARE_LT(largestError(result.maps("s1")[size].values(), plainS1(result.image(), kernels).values()),
                        5e-6);
        }
        std::vector<float> expected;
        for (const PrototypeSet& set : network.dictionaryOf(chain::match).sets) {
            for (int index = 0; index < set.count(); ++index)
                expected.push_back(float(plainMinimum(result.maps("c1"), set, index, match)));
        }
        QCOMPARE_LT(largestError(result.at("c2").values, expected, true), 2e-5);
    }

    void everyPresetAgreesWithTheCpu_data()
    {
        QTest::addColumn<QString>("name");
        for (const Preset& preset : presets())
            QTest::newRow(std::string(preset.name).c_str()) << QString::fromUtf8(preset.name);
    }

    void everyPresetAgreesWithTheCpu()
    {
        QFETCH(QString, name);
        Settings settings = settingsWith({"datapath.integer=false"}, toStd(name));
        for (const int match : settings.layersWith<MatchSettings>())
            settings.of<MatchSettings>(match).dictionary.prototypesPerSize = 21;
        const Frame drifting{bundledImages()->load(0)};
        compareWithCpu(settings, settings.seesMotion() ? drifting : stretched("chelsea.png", 151, 223), 0.002);
    }

    void everyOptionAgreesWithTheCpu_data()
    {
        QTest::addColumn<QString>("changes");
        for (const char* changes :
             {"s1.method=box", "s1.method=svd s1.rank=2", "s1.method=separable s1.normalise=false",
              "c1.operation=mean c1.power=0.7", "c1.levels=4", "c1.across_scales=false", "input.padding=true",
              "s2.sampling=grid c2.regions=4x4", "s2.sampling=random s2.positions=50", "s2.pca=count",
              "s2.sparse=true s2.metric=dot", "s2.sparse=true c2.regions=2x2", "c2.limited=true s2.metric=manhattan",
              "s2.sigma=0.5", "s2.sizes=4,30 s2.source_band=1 s2.border=valid", "stimulus.kind=bar", "input.size=16"})
            QTest::newRow(changes) << changes;
    }

    void everyOptionAgreesWithTheCpu()
    {
        QFETCH(QString, changes);
        Settings settings =
            settingsWith({"input.size=67", "s1.sizes=7,9,11,13,15", "s2.sizes=3,6", "s2.prototypes_per_size=9"});
        for (const QString& change : changes.split(u' '))
            assign(settings, toStd(change));
        compareWithCpu(settings, photograph("rocket.jpg"), 0.002);
    }

    void tiesGoToTheFirstWindow()
    {
        const Network network = networkFor(settingsWith(
            {"input.resize=none", "s1.sizes=7,9", "s2.source_band=1", "s2.sizes=4", "s2.prototypes_per_size=5"}));
        const Frame blank = frameOf(Stack(1, Axis::centred(131), Axis::centred(97), 0.7F));
        const Result result = onGpu(blank, network);
        QCOMPARE(std::ranges::max(result.maps("s1")[1].values()), 0);
        for (const Match& match : result.at("c2").best->units)
            QVERIFY((match.place == WindowPlace{0, -1, -1}));
    }

    void theCommandsUseItAndSayWhere()
    {
        const QStringList small{"--set", "s2.prototypes_per_size=8", "--set", "input.size=64", "--backend", "gpu"};
        const QString image = dataPath("reference/classic/cat/image.png");
        const QJsonObject bench =
            runHmax(QStringList{"bench", image, "--runs", "1", "--set", "c1.operation=spikes"} + small).json;
        QCOMPARE(bench["backends"],
                 QJsonObject({{"input", "cpu"}, {"s1", "gpu"}, {"c1", "cpu"}, {"s2", "gpu"}, {"c2", "gpu"}}));
        QVERIFY(bench["record"]["gpu"].isString());
        QCOMPARE(runHmax({"bench", "--backend", "tpu"}).status, 2);
    }

    void withoutADeviceNothingIsLost()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("features.csv");
        writeFile(out, QByteArray("earlier"));
        const QByteArray drivers = qgetenv("VK_ICD_FILENAMES");
        qputenv("VK_ICD_FILENAMES", folder.filePath("none.json").toUtf8());
        const Finished refused =
            runHmax({"features", dataPath("reference/classic/cat"), "--backend", "gpu", "--out", out});
        drivers.isEmpty() ? qunsetenv("VK_ICD_FILENAMES") : qputenv("VK_ICD_FILENAMES", drivers);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.messages.contains("no GPU"), qPrintable(refused.messages));
        QCOMPARE(contentsOf(out), "earlier");
    }

    void tooLittleMemoryIsToldAndTheDeviceGoesOn()
    {
        useGpu(true);
        const bool isLavapipe = gpuName().starts_with("llvmpipe");
        useGpu(false);
        if (!isLavapipe)
            QSKIP("Only lavapipe's blocks are small enough to pass.");
        const Network network = networkFor(
            settingsWith({"input.resize=none", "s1.sizes=7,9", "s2.source_band=1", "s2.prototypes_per_size=2"}));
        const Frame huge = frameOf(Stack(1, Axis::centred(3000), Axis::centred(3000), 0));
        QVERIFY(refusalOf([&] { onGpu(huge, network); }).contains("out of memory"));
        QCOMPARE(onGpu(stretched("coins.png", 90, 90), network).features().size(), 8U);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::GpuTest)
#include "GpuTest.moc"
