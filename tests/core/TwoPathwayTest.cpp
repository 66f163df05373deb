#include "core/analysis/Distribution.h"
#include "core/analysis/Inspection.h"
#include "core/analysis/MatchedLayer.h"
#include "core/search/PreparedSet.h"
#include "tests/support/Fixtures.h"
#include "tests/support/PlainPathways.h"

#include <QTest>

namespace hmax {

class TwoPathwayTest : public QObject {
    Q_OBJECT

    const Settings m_small = settingsWith(
        {"s2b.prototypes_per_size=3", "s2.prototypes_per_size=70", "s3.prototypes_per_size=20"}, "two-pathway");

    static double largestGap(const Maps& actual, const PlainLayer& expected, int plane, int ownPlane)
    {
        double largest = 0;
        for (size_t s = 0; s < expected.size(); ++s) {
            const std::vector<double>& map = expected[s].maps[plane];
            largest =
                std::max(largest, largestError(actual[s].plane(ownPlane), std::vector<float>(map.begin(), map.end())));
        }
        return actual.size() == expected.size() ? largest : INFINITY;
    }

    static double largestGap(const Result& result, const char* layer, const PlainLayer& expected)
    {
        const Activity& activity = result.at(layer);
        double largest = 0;
        for (int plane = 0; plane < activity.shape.planes; ++plane) {
            const double gap = activity.maps
                                   ? largestGap(*activity.maps, expected, plane, plane)
                                   : largestGap(activity.matching->responseMaps({&plane, 1})[0], expected, plane, 0);
            largest = std::max(largest, gap);
        }
        return largest;
    }

    static const Dictionary& dictionary(const Network& network, const char* layer)
    {
        return network.dictionaryOf(network.settings.indexOf(layer));
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theLayersHaveThePublishedSizes_data()
    {
        QTest::addColumn<int>("planes");
        QTest::addColumn<QList<int>>("sides");
        QTest::newRow("input") << 1 << QList{256, 214, 180, 152, 128, 106, 90, 76, 64, 52};
        QTest::newRow("s1") << 4 << QList{246, 204, 170, 142, 118, 96, 80, 66, 54, 42};
        QTest::newRow("c1") << 4 << QList{79, 65, 55, 45, 37, 29, 25, 19, 15};
        QTest::newRow("c2b") << 2048 << QList{1};
        QTest::newRow("s2") << 2048 << QList{77, 63, 53, 43, 35, 27, 23, 17, 13};
        QTest::newRow("c2") << 2048 << QList{24, 18, 16, 12, 10, 6, 6, 4};
        QTest::newRow("s3") << 1024 << QList{22, 16, 14, 10, 8, 4, 4, 2};
        QTest::newRow("c3") << 1024 << QList{1};
    }

    void theLayersHaveThePublishedSizes()
    {
        static const Result result = runOnce(photograph(), networkFor(preset("two-pathway").settings));
        const Shape& shape = result.at(QTest::currentDataTag()).shape;
        QList<int> sides;
        for (const Scale& scale : shape.scales)
            sides.append(scale.grid.x.count);
        QTEST(shape.planes, "planes");
        QTEST(sides, "sides");
    }

    void everyLayerEqualsThePlainReference_data()
    {
        QTest::addColumn<QString>("picture");
        QTest::newRow("square") << "camera.png";
        QTest::newRow("padded") << "coffee.png";
    }

    void everyLayerEqualsThePlainReference()
    {
        QFETCH(QString, picture);
        const Network network = networkFor(m_small);
        const Frame frame = photograph(picture);
        const PlainLayer s1 = plainGabors(runOnce(frame, network, {"input"}).maps("input"));
        const PlainLayer c1 = plainPool(s1);
        const PlainLayer s2 = plainMatch(c1, dictionary(network, "s2"));
        const PlainLayer c2 = plainPool(s2);
        const PlainLayer s3 = plainMatch(c2, dictionary(network, "s3"));
        const PlainLayer s2b = plainMatch(c1, dictionary(network, "s2b"));
        onEveryTarget([&] {
            const Result result = runOnce(frame, network);
            QCOMPARE_LT(largestGap(result, "s1", s1), 2e-5);
            QCOMPARE_LT(largestGap(result, "c1", c1), 2e-5);
            QCOMPARE_LT(largestGap(result, "s2b", s2b), 2e-4);
            QCOMPARE_LT(largestGap(result, "s2", s2), 2e-4);
            QCOMPARE_LT(largestGap(result, "c2", c2), 2e-4);
            QCOMPARE_LT(largestGap(result, "s3", s3), 2e-4);
            QCOMPARE_LT(largestError(result.at("c2b").values, plainMaxima(s2b)), 2e-4);
            QCOMPARE_LT(largestError(result.at("c3").values, plainMaxima(s3)), 2e-4);
        });
    }

    void everyPrototypeRespondsFullyWhereItWasCut()
    {
        const Network network = networkFor(m_small);
        const ImageSet& sources = *bundledImages()->prototypeSources;
        for (int image = 0; image < sources.count(); ++image) {
            const Result result = runOnce({sources.load(image)}, network);
            for (const int layer : m_small.layersWith<MatchSettings>()) {
                const MatchedLayer matched(result, layer);
                for (int unit = 0; unit < matched.dictionary().count(); ++unit) {
                    if (matched.dictionary().originOf(unit)->image == image)
                        QCOMPARE(matched.best(unit).distance, 0);
                }
            }
        }
    }

    void pruningChangesNothing()
    {
        Settings dense = m_small;
        assign(dense, "s2b.search=dense");
        assign(dense, "s3.search=dense");
        const Frame frame = photograph("coins.png");
        QCOMPARE(runOnce(frame, networkFor(m_small)).features(), runOnce(frame, networkFor(dense)).features());
    }

    void aPathLeadsFromC3ToThePixels()
    {
        const Result result = runOnce(photograph(), networkFor(m_small));
        const Path path = tracePath(result, {.layer = m_small.indexOf("c3"), .plane = 7});
        LayerNames layers;
        for (const Path::Step& step : path.steps)
            layers.push_back(m_small.layers[step.layer].name);
        QCOMPARE(layers, (LayerNames{"s3", "c2", "s2", "c1", "s1"}));
        QCOMPARE_LT(std::abs(std::exp(-path.steps[0].explanation.value) - result.at("c3").values[7]), 1e-5);
        QCOMPARE_LT(std::abs(std::exp(-path.steps[2].explanation.value) - path.steps[1].explanation.value), 1e-5);
        QCOMPARE_GT(path.winners.size(), 9U); // Up to 9 under each of 9 places.
        QCOMPARE_LE(path.winners.size(), 81U);
    }

    void eachPoolRaisesTheResponses()
    {
        const Result result = runOnce(photograph(), networkFor(m_small));
        for (const char* pool : {"c1", "c2b", "c2", "c3"}) {
            const int layer = m_small.indexOf(pool);
            QCOMPARE_GT(distributionOf(result, layer).median, distributionOf(result, sourceOf(m_small, layer)).median);
        }
    }

    void aChangeRedoesOnlyItsOwnPathway()
    {
        Learner learner;
        Pipeline pipeline;
        const Frame frame = photograph();
        const Result first = pipeline.run(frame, learner.network(m_small, {bundledImages()}));
        Settings changed = m_small;
        assign(changed, "c2.pool_size=6");
        const Result second = pipeline.run(frame, learner.network(changed, {bundledImages()}));
        QCOMPARE(&second.at("c2b"), &first.at("c2b"));
        QCOMPARE(&second.at("s2"), &first.at("s2"));
        QCOMPARE(second.features(), runOnce(frame, networkFor(changed)).features());
        QCOMPARE_NE(second.at("c3").values, first.at("c3").values);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::TwoPathwayTest)
#include "TwoPathwayTest.moc"
