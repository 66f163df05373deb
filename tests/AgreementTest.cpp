#include "core/analysis/Invariance.h"
#include "core/base/Thinning.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

namespace hmax {

/// Measures of likeness, each with its control.
class AgreementTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_samples = dataPath("../../resources/samples");

    QJsonValue comparedC2(const QStringList& options) const
    {
        const auto finished =
            runHmax(QStringList{"compare", m_samples, "--set", "s2.prototypes_per_size=50"} + options);
        return QJsonValue(finished.json["layers"])["c2"];
    }

private slots:
    void initTestCase() { setUpTests(); }

    void theAgreementIsTheCorrelationOfStandardisedValues()
    {
        const std::shared_ptr<const ImageSet> photographs = bundledImages();
        const auto plain = [&](const Network& network) {
            std::vector<std::vector<double>> known(network.featureCount());
            for (int image = 0; image < photographs->count(); ++image) {
                const Result result = runOnce({photographs->load(image)}, network);
                for (int unit = 0; unit < network.featureCount(); ++unit) {
                    const int source = network.dictionaryOf(chain::match).originOf(unit)->image;
                    if (network.dictionaryOf(chain::match).imageNames[source] != photographs->names[image])
                        known[unit].push_back(result.at("c2").values[unit]);
                }
            }
            std::vector<float> c2 = runOnce(photograph(), network).at("c2").values;
            for (size_t unit = 0; unit < c2.size(); ++unit)
                c2[unit] = float((c2[unit] - mean(known[unit])) / deviation(known[unit]));
            return c2;
        };
        const double expected =
            correlation(plain(networkFor(settingsWith({"s2.prototypes_per_size=10"}))),
                        plain(networkFor(settingsWith({"s2.prototypes_per_size=10", "s1.method=box"}))));
        const Finished run = runHmax(
            {"compare", m_samples + "/camera.png", "--set", "s2.prototypes_per_size=10", "--versus", "s1.method=box"});
        QCOMPARE_LT(std::abs(run.json["layers"]["c2"]["agreement"].toDouble() - expected), 1e-5);
    }

    void standardisingSumsEqualsStandardisingValues()
    {
        const Stack a = noiseImage(9, 9, {1});
        const Stack b = noiseImage(9, 9, {2});
        PairedSums fromSums;
        PairedSums fromValues;
        for (const double offset : {0.0, 3.0}) {
            PairedSums map;
            map.add(a.values(), b.values());
            fromSums += map.standardised({offset, 2}, {-offset, 0.5});
            Stack x = a;
            Stack y = b;
            std::ranges::transform(a.values(), x.values().begin(), [&](float v) { return (v - offset) / 2; });
            std::ranges::transform(b.values(), y.values().begin(), [&](float v) { return (v + offset) / 0.5; });
            fromValues.add(x.values(), y.values());
        }
        QCOMPARE_LT(std::abs(fromSums.correlation() - fromValues.correlation()), 1e-6);
    }

    void aFolderIsCompared_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        QTest::newRow("the same search") << "s2.search=dense" << 0.9999 << 1.0;
        QTest::newRow("another output") << "c2.output=similarity" << 0.8 << 1.0;
        QTest::newRow("a small shift") << "stimulus.shift_x=8" << 0.8 << 0.99;
        QTest::newRow("a quarter turn") << "stimulus.rotation=90" << -0.2 << 0.75;
        QTest::newRow("a letter") << "stimulus.kind=letter" << -0.3 << 0.3;
    }

    void aFolderIsCompared()
    {
        QFETCH(QString, change);
        QFETCH(double, least);
        QFETCH(double, most);
        const QJsonValue c2 = comparedC2({"--versus", change});
        const double agreement = c2["agreement"].toDouble(NAN);
        QCOMPARE_GE(agreement, least);
        QCOMPARE_LE(agreement, most);
        QCOMPARE_LE(c2["interval"][0].toDouble(NAN), agreement);
        QCOMPARE_GE(c2["interval"][1].toDouble(NAN), agreement);
        QCOMPARE_LT(std::abs(c2["unrelated"].toDouble(NAN)), 0.3);
    }

    void aSettingsFileCanBeB()
    {
        writeFile(m_folder.filePath("b.json"), R"({"s1.method": "box"})");
        QCOMPARE(comparedC2({"--versus", m_folder.filePath("b.json")}), comparedC2({"--versus", "s1.method=box"}));
    }

    void aQuarterTurnIsNoticed()
    {
        const Network network = networkFor(settingsWith({"s2.prototypes_per_size=50"}));
        const Frame frame = photograph();
        const InvarianceCurve curve = measureInvariance(
            frame, runOnce(frame, network), measureBaseline(network, *bundledImages()), Variation::Rotation, {});
        QCOMPARE_LT(curve.steps.back().agreement.at("c2"), 0.7);
    }

    void aFigureOfOneImageSaysWhichItTook()
    {
        for (const char* view : {"compare", "invariance"}) {
            const Finished run = runHmax({"figure", view, m_samples, "--set", "s2.prototypes_per_size=5", "--versus",
                                          "s1.method=box", "--out", m_folder.filePath("f.csv")});
            QVERIFY2(run.messages.contains("astronaut.png, the first of 9 images"), qUtf8Printable(run.messages));
            QVERIFY(contentsOf(m_folder.filePath("f.csv")).toLower().contains("unrelated"));
        }
    }

    void twoBitsDoNotPassForClose()
    {
        const Finished run = runHmax({"sweep", "--sweep", "datapath.c1_bits=2", "--sweep", "datapath.prototype_bits=2",
                                      "--set", "datapath.s1_trim=1", "--set", "s2.prototypes_per_size=40"});
        const QJsonValue design = run.json["designs"][0];
        QCOMPARE_LT(design["agreement"].toDouble(NAN), 0.95);
        QCOMPARE_LT(std::abs(design["unrelated"].toDouble(NAN)), 0.3);
    }

    void theBestMatchesAreNeitherExactNorBlank()
    {
        TestWindow window;
        const Scene& scene = window.scene();
        const Dictionary& dictionary = scene.result.network.dictionaryOf(chain::match);
        const auto energyOf = [&](int unit) {
            const Stack prototype = scene.matched().matcher().prototype(unit);
            const std::span<const float> values = prototype.values();
            return std::reduce(values.begin(), values.end()) / double(values.size());
        };
        std::vector<double> all;
        for (int unit = 0; unit < dictionary.count(); ++unit) {
            QCOMPARE_GT(scene.result.at("c2").best->units[unit].distance, 0);
            all.push_back(energyOf(unit));
        }
        std::vector<double> best;
        const std::vector<int> ranking = unitsByUnusualness(scene, scene.matched());
        for (const int unit : std::span(ranking).first(30))
            best.push_back(energyOf(unit));
        QCOMPARE_GT(median(best), 0.5 * median(all));
    }
};

} // namespace hmax

QTEST_MAIN(hmax::AgreementTest)
#include "AgreementTest.moc"
