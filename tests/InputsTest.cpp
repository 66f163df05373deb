#include "app/io/ImageFile.h"
#include "app/io/ImageList.h"
#include "core/analysis/Statistics.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace hmax {

/// Image files as users save them.
class InputsTest : public QObject {
    Q_OBJECT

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
        for (const char* name : {"12in16.tif", "16bit.png", "16bit.tif", "UPPER.PNG", "grey_alpha_opaque.png",
                                 "mein Bild ü 猫.png", "misnamed_png.jpg", "multipage.tif", "p2.pgm", "p5.pgm",
                                 "p5_16bit.pgm", "palette.png", "pic.bmp", "pic.gif", "rgb.png"}) {
            const Result result = layersOf(name);
            QVERIFY2(largestError(*result.input, *clean.input) < 5e-3, name);
            QVERIFY2(largestError(*result.c1, *clean.c1) < 5e-3, name);
        }
        QVERIFY(readImage(dataPath("inputs/multipage.tif")).note.contains("3 pages"));
    }

    void lossyFormatsAreUprightAndClose()
    {
        const Result clean = layersOf("clean.png");
        for (const char* name :
             {"baseline.jpg", "progressive.jpg", "cmyk.jpg", "pic.webp", "exif3.jpg", "exif6.jpg", "exif8.jpg"})
            QVERIFY2(largestError(*layersOf(name).c1, *clean.c1) < 0.05, name);
    }

    void transparencyShowsTheBackground()
    {
        for (const char* name : {"transparent_lines.png", "grey_alpha.png"})
            QVERIFY2(std::ranges::max(layersOf(name).c1->front().values()) > 0.1, name);
    }

    void blankImagesGiveZeros()
    {
        for (const char* name : {"bad_constant.png", "bad_black.png"}) {
            const Result result = layersOf(name);
            for (const Stack& maps : *result.s1)
                QCOMPARE(std::ranges::max(maps.values()), 0);
            QVERIFY(std::ranges::all_of(*result.c2, [](float value) { return std::isfinite(value); }));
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
                                                              {"float32.tif", "floating-point"},
                                                              {"float32_0to255.tif", "floating-point"},
                                                              {"float32_signed.tif", "8 or 16 bits"},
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
        for (const char* name : {"s10.png", "s2.png", "s1.png", "._s1.png", "notes.txt"})
            QFile::copy(dataPath("inputs/clean.png"), folder.filePath(name));
        const ImageList list = listImages({folder.path()});
        QCOMPARE(list.paths,
                 (QStringList{folder.filePath("s1.png"), folder.filePath("s2.png"), folder.filePath("s10.png")}));
        QCOMPARE(list.skipped.size(), 2U);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::InputsTest)
#include "InputsTest.moc"
