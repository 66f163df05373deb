#include "core/backends/Matching.h"
#include "core/detection/Marks.h"
#include "core/detection/PrecisionRecall.h"
#include "core/detection/SceneScan.h"
#include "core/io/ModelFile.h"
#include "core/io/TruthFile.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Experiment.h"
#include "tests/support/Fixtures.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <cmath>

namespace hmax {
namespace {

/// A ring in each box, on noise.
Picture ringsIn(const std::vector<Box>& boxes, int seed)
{
    Stack scene = noiseImage(120, 200, {seed});
    for (int y = 0; y < scene.rows(); ++y) {
        for (int x = 0; x < scene.cols(); ++x) {
            float& grey = scene.at(0, y, x);
            grey = 0.2F + grey / 5;
            for (const Box& box : boxes) {
                const double radius = std::hypot(y + 0.5 - box.centreY(), x + 0.5 - box.centreX()) / box.width;
                grey += radius > 0.25 && radius < 0.37 ? 0.5F : 0;
            }
        }
    }
    return scene;
}

void save(const Picture& picture, const QString& path)
{
    QByteArray bytes = QString("P5 %1 %2 255\n").arg(picture.cols()).arg(picture.rows()).toLatin1();
    for (const float grey : picture.values())
        bytes += char(255 * grey);
    writeFile(path, bytes);
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::shared_ptr<const Model> m_model;
    Network m_network;

    std::vector<std::vector<Box>> truthIn(const QByteArray& text, const std::vector<std::string>& images) const
    {
        writeFile(m_folder.filePath("truth.txt"), text);
        return readTruth(toStd(m_folder.filePath("truth.txt")), images, {40, 100});
    }

private slots:
    void initTestCase()
    {
        setUpTests();
        const std::vector<Box> boxes{{20, 20, 40, 40}, {60, 130, 40, 40}};
        const MarkedPicture marked{std::make_shared<const Picture>(ringsIn(boxes, 1)), boxes};
        const Settings settings =
            settingsWith({"input.size=60", "input.levels=4", "s2.sizes=4,6", "s2.prototypes_per_size=150",
                          "classifier.cost=0.001", "classifier.selection_rounds=1"},
                         "detector");
        m_model = std::make_shared<const Model>(trainModel(examplesFrom({marked}, "ring", 1), settings));
        m_network = networkFor(settings, m_model);
    }

    void aWindowsFeaturesEqualPoolingTheScenesStoredMaps()
    {
        const Picture scene = ringsIn({{40, 70, 40, 40}}, 2);
        const SceneScan scan(m_network, {40, 40}, scene, 1, 2, {});
        const Result ofCrop = runOnce(frameOf(noiseImage(40, 40, {1})), m_network);
        constexpr double zoom = 1.5;
        Random random{3};
        int known = 0;
        for (int unit = 0; unit < 300; unit += 7) {
            const Origin& origin = *m_network.dictionaryOf(chain::match).originOf(unit);
            const Maps stored = scan.matching().distanceMaps({&unit, 1}).front();
            const Maps inCrop = ofCrop.at("s2").matching->distanceMaps({&unit, 1}).front();
            SceneScan::Pooler pooler(scan, unit);
            const Maps& found = pooler.leastDistances(unit);
            for (int trial = 0; trial < 10; ++trial) {
                const int step = trial % 2;
                const int y = random.below(found[step].rows());
                const int x = random.below(found[step].cols());
                // A cell counts if it lies near the origin, and where the prototype would fit into a training image.
                const auto counts = [&](double cell, double window, double cutAt, const Axis& places) {
                    const double within = (cell - zoom * window) / scaleStep(step);
                    return std::abs(within - 60 * cutAt) <= 0.0575 * 60 + 0.003 &&
                           std::abs(within - places.centre((places.count - 1) / 2.0)) <= places.extent() / 2 + 0.003;
                };
                float least = unknown;
                for (int band = std::max(0, origin.band - 1); band <= std::min(2, origin.band + 1); ++band) {
                    const Stack& maps = stored[band + step];
                    for (int cell = 0; cell < int(maps.cells()) && inCrop[band].cells() > 0; ++cell) {
                        const auto [row, column] = std::div(cell, maps.cols());
                        if (counts(maps.y().centre(row), found[step].y().centre(y), origin.centreY, inCrop[band].y()) &&
                            counts(maps.x().centre(column), found[step].x().centre(x), origin.centreX,
                                   inCrop[band].x()))
                            least = std::fmin(least, maps.at(0, row, column));
                    }
                }
                QCOMPARE(found[step].at(0, y, x), least);
                known += int(!std::isnan(least));
            }
        }
        QCOMPARE_GT(known, 300);
    }

    void aTaughtTargetIsFoundAtOtherPlacesAndSizes()
    {
        const Detector detector(m_network, m_model->classifier);
        const JudgedScene scene{.truth = {{10, 100, 40, 40}, {50, 15, 57, 57}, {70, 150, 34, 34}}};
        JudgedScene judged = scene;
        judged.found = detector.scan(ringsIn(scene.truth, 5), {0.84, 1.42}).detections(0);
        QCOMPARE(judged.found.size(), 3);
        QCOMPARE(precisionRecall({&judged, 1}).recallAtEqualError, 1);
        QCOMPARE(detector.scan(ringsIn({}, 6), {0.84, 1.42}).detections(0).size(), 0);
        QCOMPARE(detector.scan(noiseImage(9, 9, {1}), {}).detections(-9).size(), 0);
    }

    void aSecondHitOnOneObjectIsFalse()
    {
        const Box car{0, 0, 40, 100};
        QVERIFY(isHit({10, 0, 40, 100}, car));
        QVERIFY(isHit({0, -25, 40, 100}, car));
        QVERIFY(!isHit({8, 20, 40, 100}, car));
        QVERIFY(!isHit(Box::around(20, 50, 52, 130), car));
        const JudgedScene scene{{{1, car, 3}, {1, {1, 1, 40, 100}, 2}, {1, {0, 200, 40, 100}, 1}},
                                {car, {0, 200, 40, 100}}};
        const PrecisionRecall curve = precisionRecall({&scene, 1});
        QCOMPARE(curve.precisions, std::vector({1.0, 0.5, 2.0 / 3}));
        QCOMPARE(curve.recalls, std::vector({0.5, 0.5, 1.0}));
        QCOMPARE(curve.recallAtEqualError, 0.5);
    }

    void aTruthFileIsReadAsEditorsSaveIt()
    {
        const std::vector<std::vector<Box>> expected{{{-3, 26, 40, 100}, {5, 6, 20, 50}}, {}};
        for (const char* text : {"7: (-3,26) (5,6,50)\n10:\n",
                                 "\xEF\xBB\xBF"
                                 "10:\r\n\r\n007 : ( -3, 26 )(5,6,50)",
                                 "a-7.png: (-3,26) (5,6,50)\rb-10.png:\r"})
            QCOMPARE(truthIn(text, {"x/a-7.png", "x/b-10.png"}), expected);
        QVERIFY(refusalOf([&] { truthIn("7: (1,2)\n8: (1;2)", {"7.png"}); }).contains("Line 2"));
        QVERIFY(refusalOf([&] { truthIn("7: (1,2", {"7.png"}); }).contains("Line 1"));
        QVERIFY(refusalOf([&] { truthIn("7: (1,2)", {"8.png"}); }).contains("no line for 8.png"));
        QVERIFY(refusalOf([&] { truthIn("7: (1,2)", {"a7.png", "b7.png"}); }).contains("fits both"));
    }

    void theCommandWritesBoxesAndMeasuresThem()
    {
        const QString model = m_folder.filePath("rings.mat");
        writeModel(toStd(model), *m_model);
        save(ringsIn({{30, 50, 40, 40}}, 7), m_folder.filePath("scene-1.pgm"));
        save(ringsIn({}, 8), m_folder.filePath("scene-2.pgm"));
        const QStringList detect{"detect", m_folder.filePath("scene-1.pgm"), m_folder.filePath("scene-2.pgm"),
                                 "--model", model};
        for (const auto& [truth, recall] : {std::pair("1: (30,50)\n2:", 100.0), std::pair("1:\n2: (30,50)", 0.0)}) {
            writeFile(m_folder.filePath("true.txt"), truth);
            const Finished run = runHmax(detect + QStringList{"--truth", m_folder.filePath("true.txt"), "--out",
                                                              m_folder.filePath("boxes.csv")});
            QVERIFY2(run.status == 0, qPrintable(run.messages));
            QCOMPARE(run.json["recall_at_equal_error"].toDouble(-1), recall);
        }
        const QList<QByteArray> lines = contentsOf(m_folder.filePath("boxes.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].trimmed().replace("\"", ""), "image,class,top,left,height,width,score");
        QCOMPARE_LE(std::abs(lines[1].split(',')[2].toDouble() - 30), 2);
        QCOMPARE_LE(std::abs(lines[1].split(',')[3].toDouble() - 50), 2);
        const QString curve = m_folder.filePath("curve.svg");
        QCOMPARE(runHmax(detect + QStringList{"--truth", m_folder.filePath("true.txt"), "--curve", curve}).status, 0);
        QVERIFY(contentsOf(curve).contains("Precision and recall"));
        QCOMPARE(runHmax(detect + QStringList{"--scales", "2:1"}).status, 2);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::DetectionTest)
#include "DetectionTest.moc"
