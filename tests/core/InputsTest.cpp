#include "core/analysis/Statistics.h"
#include "core/input/Input.h"
#include "core/io/ImageFile.h"
#include "core/io/ImageList.h"
#include "core/io/Npy.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Image files as users save them.
class InputsTest : public QObject {
    Q_OBJECT

    static double errorAgainst(const QString& expected, const QString& path,
                               std::initializer_list<std::string_view> settings = {})
    {
        const InputSettings input = settingsWith(settings).input;
        const Stack found = scaledPicture(*readImage(path).frame.picture, input);
        const Stack wanted = scaledPicture(*readImage(dataPath("inputs/" + expected)).frame.picture, {});
        PairedSums sums;
        if (found.rows() == wanted.rows() && found.cols() == wanted.cols())
            sums.add(found.values(), wanted.values());
        return sums.rmsError();
    }

    static Result layersOf(const QString& name)
    {
        static const Network network = networkFor(settingsWith({"s2.prototypes_per_size=5"}));
        return runOnce(readImage(dataPath("inputs/" + name)).frame, network);
    }

private slots:
    void initTestCase() { setUpTests(); }

    void losslessFormatsGiveTheSameLayers()
    {
        const Result clean = layersOf("clean.png");
        for (const char* name : {"float32.tif", "16bit.png", "16bit.tif", "UPPER.PNG", "grey_alpha_opaque.png",
                                 "mein Bild ü 猫.png", "misnamed_png.jpg", "multipage.tif", "p2.pgm", "p5.pgm",
                                 "p5_16bit.pgm", "palette.png", "pic.bmp", "pic.gif", "rgb.png"}) {
            const Result result = layersOf(name);
            QVERIFY2(largestError(result.maps("input"), clean.maps("input")) < 5e-3, name);
            QVERIFY2(largestError(result.maps("c1"), clean.maps("c1")) < 5e-3, name);
        }
        QCOMPARE_LT(largestError(layersOf("12in16.tif").maps("c1"), clean.maps("c1")), 5e-3);
    }

    void rarerFormatsGiveTheReference_data()
    {
        QTest::addColumn<double>("tolerance");
        for (const char* name : {"planar16.tif", "keyed16.png", "signed16.tif", "exif6.png"})
            QTest::newRow(name) << 1e-4;
        for (const char* name : {"trailer.jpg", "clean.heic", "clean.avif", "portrait.mp4"})
            QTest::newRow(name) << 0.01;
    }

    void rarerFormatsGiveTheReference()
    {
        QFETCH(double, tolerance);
        QCOMPARE_LT(errorAgainst("more/clean.png", dataPath("inputs/more/") + QTest::currentDataTag()), tolerance);
    }

    void theScaleComesFromTheFileOrASetting()
    {
        for (const int percent : {24, 26}) {
            const Frame dark = readImage(dataPath("inputs/more/dark%1.png").arg(percent)).frame;
            QCOMPARE(qRound(100 * std::ranges::max(dark.picture->values())), percent);
        }
        QCOMPARE_LT(errorAgainst("more/clean.png", dataPath("inputs/more/10in16.pgm"), {"input.white=1020"}), 1e-6);
        QCOMPARE_LT(errorAgainst("clean.png", dataPath("inputs/float32_0to255.tif"), {"input.white=255"}), 1e-6);
        QCOMPARE_LT(
            errorAgainst("clean.png", dataPath("inputs/float32_signed.tif"), {"input.white=1", "input.black=-1"}),
            1e-6);
        QCOMPARE(errorAgainst("clean.png", dataPath("inputs/clean.png"), {"input.white=4095"}), 0);
        QVERIFY(refusalOf([] {
                    layersOf("float32_0to255.tif");
                }).contains(QRegularExpression("from 10 to 244.*input.white")));
        const Picture withHole(Stack(1, Axis::centred(9), Axis::centred(9), unknown), SampleRange());
        QVERIFY(refusalOf([&] { prepareInput(withHole, {}); }).contains("NaN"));
    }

    void everyFrameIsReachedExactly_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("variable_rate") << ".mp4";
        QTest::newRow("no_duration") << ".webm";
    }

    void everyFrameIsReachedExactly()
    {
        QFETCH(QString, suffix);
        const QString stem = QString("more/") + QTest::currentDataTag();
        const std::vector<std::string> frames = listImages({toStd(dataPath("inputs/" + stem + suffix))}).paths;
        QCOMPARE(frames.size(), 90U);
        QCOMPARE_LT(errorAgainst(stem + "_38.png", toQt(frames[37])), 0.005);
        PictureReader reader;
        std::vector<std::string> inOrder;
        inOrder.reserve(frames.size());
        for (const std::string& frame : frames)
            inOrder.push_back(reader.read(frame)->hash());
        for (const int frame : randomOrder(90, {1}))
            QCOMPARE(reader.read(frames[frame])->hash(), inOrder[frame]);
    }

    void aFolderOfEverythingGivesItsOtherRows()
    {
        const QTemporaryDir folder;
        writeFile(toStd(folder.filePath("stack.npy")), toNpy({2, 20, 30}, noiseImage(40, 30, {1}).values()));
        writeFile(folder.filePath("cut.pgm"), contentsOf(dataPath("inputs/p2.pgm")).left(5000));
        const Finished run = runHmax({"features", dataPath("inputs"), folder.path(), "--set",
                                      "s2.prototypes_per_size=1", "--out", folder.filePath("all.npy")});
        QCOMPARE(run.status, 1);
        const QStringList rows = run.json["images"].toVariant().toStringList();
        QCOMPARE(rows.filter("multipage.tif#").size(), 3);
        QCOMPARE(rows.filter("variable_rate.mp4#").size(), 90);
        QCOMPARE(rows.filter("stack.npy#").size(), 2);
        QStringList damaged;
        for (const QJsonValue file : run.json["skipped"].toArray()) {
            if (file["damaged"].toBool())
                damaged.append(QFileInfo(file["path"].toString()).fileName());
        }
        damaged.sort();
        QCOMPARE(damaged, (QStringList{"bad_1x1.png", "bad_3x2000.png", "bad_cut.bmp", "bad_empty.png",
                                       "bad_huge_30000.png", "bad_text.png", "bad_truncated.jpg", "bad_truncated.png",
                                       "cut.pgm", "float32_0to255.tif", "float32_signed.tif"}));
    }

    void lossyFormatsAreUprightAndClose()
    {
        const Result clean = layersOf("clean.png");
        for (const char* name :
             {"baseline.jpg", "progressive.jpg", "cmyk.jpg", "pic.webp", "exif3.jpg", "exif6.jpg", "exif8.jpg"})
            QVERIFY2(largestError(layersOf(name).maps("c1"), clean.maps("c1")) < 0.05, name);
    }

    void transparencyShowsTheBackground()
    {
        for (const char* name : {"transparent_lines.png", "grey_alpha.png"})
            QVERIFY2(std::ranges::max(layersOf(name).maps("c1").front().values()) > 0.1, name);
    }

    void blankImagesGiveZeros()
    {
        for (const char* name : {"bad_constant.png", "bad_black.png"}) {
            const Result result = layersOf(name);
            for (const Stack& maps : result.maps("s1"))
                QCOMPARE(std::ranges::max(maps.values()), 0);
            QVERIFY(std::ranges::all_of(result.at("c2").values, [](float value) { return std::isfinite(value); }));
        }
    }

    void refusalsNameTheFileAndTheCause()
    {
        const std::vector<std::pair<QString, QString>> causes{{"bad_empty.png", "empty"},
                                                              {"bad_text.png", "not an image"},
                                                              {"bad_truncated.png", "cut short"},
                                                              {"bad_truncated.jpg", "cut short"},
                                                              {"bad_1x1.png", "at least 8"},
                                                              {"bad_3x2000.png", "3 × 2000"},
                                                              {"bad_huge_30000.png", "128 megapixels"},
                                                              {"more/bad_cut.bmp", "cut short"},
                                                              {"missing.png", "no such file"}};
        for (const auto& cause : causes) {
            const QString message = refusalOf([&] { layersOf(cause.first); });
            QVERIFY2(message.contains(cause.first) && message.contains(cause.second),
                     qPrintable(cause.first + message));
        }
    }

    void foldersAreReadInNaturalOrder()
    {
        const QTemporaryDir folder;
        for (const char* name : {"s10.png", "s2.png", "s1.png", "._s1.png"})
            QFile::copy(dataPath("inputs/clean.png"), folder.filePath(name));
        writeFile(folder.filePath("notes.txt"), "Not a picture.");
        const ImageList list = listImages({toStd(folder.path())});
        QCOMPARE(toQt(list.paths),
                 (QStringList{folder.filePath("s1.png"), folder.filePath("s2.png"), folder.filePath("s10.png")}));
        QCOMPARE(list.skipped.size(), 2U);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::InputsTest)
#include "InputsTest.moc"
