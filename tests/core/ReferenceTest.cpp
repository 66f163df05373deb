#include "core/input/Input.h"
#include "core/io/ImageFile.h"
#include "core/io/ModelFile.h"
#include "tests/support/Fixtures.h"

#include <QTest>

namespace hmax {

/// Against values that were checked with the authors' own programs.
class ReferenceTest : public QObject {
    Q_OBJECT

    static QString numbered(const QString& pattern, int number)
    {
        return dataPath(pattern.arg(number, 2, 10, QChar(u'0')));
    }

    static std::shared_ptr<const Model> model(const QString& name = "dictionary.mat")
    {
        return readModel(toStd(dataPath("reference/" + name)));
    }

private slots:
    void initTestCase() { setUpTests(); }

    void bothLayoutsHoldThePrototypes()
    {
        for (const char* name : {"dictionary.mat", "dictionary_georgetown.mat"}) {
            const auto read = model(name);
            QCOMPARE(read->of("s2").dictionary->count(), 48);
            for (const PrototypeSet& set : read->of("s2").dictionary->sets)
                QVERIFY(largestError(set.values, readNpy(numbered("reference/prototypes_%1.npy", set.side)).values) <
                        1e-7);
        }
    }

    void classicMatches()
    {
        onEveryTarget([] {
            for (const QString picture : {"bar_on_black", "cat", "portrait"}) {
                const QString folder = "reference/classic/" + picture;
                const Frame frame = readImage(dataPath(folder + "/image.png")).frame;
                for (const char* name : {"dictionary.mat", "dictionary_georgetown.mat"}) {
                    const Result result = runOnce(frame, networkFor(settingsWith({"input.resize=none"}), model(name)));
                    QCOMPARE(result.maps("c1").size(), 8U);
                    for (int band = 0; band < 8; ++band)
                        QVERIFY(largestError(result.maps("c1")[band].values(),
                                             readNpy(numbered(folder + "/c1_%1.npy", band)).values) < 2e-5);
                    QVERIFY(largestError(result.at("c2").values, readNpy(dataPath(folder + "/c2.npy")).values, true) <
                            2e-4);
                }
                const Result manhattan =
                    runOnce(frame, networkFor(settingsWith({"input.resize=none", "s2.metric=manhattan"}), model()));
                QVERIFY(largestError(manhattan.at("c2").values, readNpy(dataPath(folder + "/c2_manhattan.npy")).values,
                                     true) < 2e-4);
            }
        });
    }

    void mutchMatchesFromItsLevels()
    {
        Maps levels;
        for (int level = 0; level < 12; ++level) {
            const Frame frame = readImage(numbered("reference/mutch/level_%1.png", level)).frame;
            const Axis axis = levelAxis(256, level);
            QCOMPARE(axis.count, frame.picture->rows());
            std::ranges::copy(frame.picture->plane(0), levels.emplace_back(1, axis, axis).values().begin());
        }
        onEveryTarget([&] {
            const Settings settings = settingsWith({}, "mutch");
            const Network network = networkFor(settings, model());
            Result result{network, nullptr, std::vector<Cached<Activity>>(settings.layers.size())};
            result.activities[inputLayer].value =
                std::make_shared<const Activity>(Activity{shapeOfLevels(levels), std::make_shared<const Maps>(levels)});
            Cache nothingKept(0);
            runLayers(network, layersLeadingTo(settings, {}), result.activities, nothingKept, {});
            const Maps& c1 = result.maps("c1");
            QCOMPARE(c1.size(), 11U);
            for (int scale = 0; scale < 11; ++scale)
                QVERIFY(largestError(c1[scale].values(), readNpy(numbered("reference/mutch/c1_%1.npy", scale)).values) <
                        2e-5);
            const std::vector<float> c2 = result.features();
            QVERIFY(largestError(c2, readNpy(dataPath("reference/mutch/c2.npy")).values) < 2e-4);
        });
    }

    void aPrototypeFindsItsSource()
    {
        for (const char* name : {"classic", "mutch", "mutch-lowe", "fpga"}) {
            const Settings settings = settingsWith({"s2.prototypes_per_size=30"}, name);
            const Network network = Learner().network(settings, {sampleImages()});
            const Result result = runOnce(photograph(), network);
            int own = 0;
            for (int unit = 0; unit < network.dictionaryOf(chain::match).count(); ++unit) {
                const Origin& origin = *network.dictionaryOf(chain::match).originOf(unit);
                if (network.dictionaryOf(chain::match).imageNames[origin.image] != "camera.png")
                    continue;
                ++own;
                QCOMPARE(result.at("c2").best->units[unit].distance, 0);
                QVERIFY((result.at("c2").best->units[unit].place == WindowPlace{origin.band, origin.top, origin.left}));
            }
            QVERIFY(own > 0);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::ReferenceTest)
#include "ReferenceTest.moc"
