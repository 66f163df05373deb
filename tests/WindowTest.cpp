#include "tests/support/Window.h"
#include "app/panels/StatusLine.h"
#include "core/analysis/Comparison.h"
#include "core/io/ImageFile.h"
#include "core/network/Presets.h"
#include "tests/support/Fixtures.h"

#include <QDir>
#include <QMimeData>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace hmax {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpTests(); }

    void itOpensWithFourPanelsFilled()
    {
        TestWindow window;
        QCOMPARE(window.size(), QSize(1280, 720));
        QVERIFY(window.panel("layers").canvas().hits().tiles.size() > 64 + 32);
        QVERIFY(window.panel("filters").canvas().hits().tiles.size() > 64);
        QVERIFY(window.panel("quantization").canvas().hits().plots.size() > 32);
        QCOMPARE(window.panel("hardware").canvas().hits().timelines.size(), 1U);
    }

    void aBadFileLeavesTheLastPicture()
    {
        TestWindow window;
        window.answerDialog(dataPath("inputs/clean.png"));
        window.choose("open", "Open an Image");
        QCOMPARE(window.scene().frame.name, "clean.png");
        window.sources().open(dataPath("inputs/bad_truncated.png"));
        QVERIFY(window.settle());
        QVERIFY(window.message().contains("bad_truncated.png"));
        QCOMPARE(window.scene().frame.name, "clean.png");
        QMimeData pasted;
        pasted.setImageData(QImage(dataPath("inputs/rgb.png")));
        QVERIFY(window.sources().open(pasted) && window.settle());
        QCOMPARE(window.scene().frame.name, "Pasted image");
    }

    void everyInputOpensAsInTheCommandLine()
    {
        TestWindow window;
        const Network network = networkFor({});
        for (const QFileInfo& file : QDir(dataPath("inputs")).entryInfoList(QDir::Files)) {
            window.sources().open(file.filePath());
            QVERIFY(window.settle());
            std::vector<float> c2;
            const QString refusal =
                refusalOf([&] { c2 = runOnce(readImage(file.filePath()).frame, network).at("c2").values; });
            QVERIFY2(refusal.isEmpty() ? largestError(window.scene().result.at("c2").values, c2) == 0
                                       : window.message().endsWith(refusal),
                     qUtf8Printable(file.fileName()));
        }
    }

    void theRankAndTheLevelsDriveTheModel()
    {
        TestWindow window;
        QTest::keyClick(window.findChild<QSlider*>("rank"), Qt::Key_Home);
        window.type("c1.levels", "3");
        const Result expected =
            runOnce(window.scene().frame, networkFor(settingsWith({"s1.method=svd", "s1.rank=1", "c1.levels=3"})));
        QCOMPARE(largestError(window.scene().result.maps("s1"), expected.maps("s1")), 0);
        QCOMPARE(largestError(window.scene().result.at("c2").values, expected.at("c2").values), 0);
        window.workspace().history().setIndex(0);
        QVERIFY(window.settle());
        QVERIFY(window.scene().settings() == Settings());
    }

    void theFormTakesACommaAndRefusesWithAReason()
    {
        TestWindow window;
        window.type("s1.gamma", "0,5");
        QCOMPARE(window.scene().settings().first<FilterSettings>().gamma, 0.5);
        window.workspace().assign("s1.method", "box");
        window.type("s1.orientations", "6");
        QVERIFY(window.message().contains("4 orientations"));
        QCOMPARE(window.scene().settings().first<FilterSettings>().orientations, 4);
    }

    void hoveringReadsTheValueAndLinksTheCursor()
    {
        TestWindow window;
        const QPoint point = window.pointOf("layers", {LayerMap, 2, 3, "c1"});
        window.hover("layers", point);
        const QRegularExpressionMatch reading = QRegularExpression(R"(C1 band 3, 135° · row (\d+), column (\d+): (.*))")
                                                    .match(window.findChild<StatusLine*>()->reading());
        QVERIFY(reading.hasMatch());
        QVERIFY(std::abs(reading.captured(3).toDouble() -
                         window.scene().result.maps("c1")[2].at(3, reading.captured(1).toInt(),
                                                                reading.captured(2).toInt())) < 1e-4);
        QVERIFY(window.panel("quantization").canvas().linkedCursor().has_value());
        window.click("layers", point);
        QVERIFY(textsOf(window.panel("quantization").canvas().figure()->root).join(u' ').contains("C1 band 3, 135°"));
    }

    void aPanelIsExported()
    {
        TestWindow window;
        const QTemporaryDir folder;
        for (const auto& [name, mark] :
             {std::pair("a.png", "PNG"), std::pair("a.svg", "<svg"), std::pair("a.pdf", "%PDF")}) {
            window.answerDialog(folder.filePath(name));
            window.exportPanel("layers");
            QVERIFY(contentsOf(folder.filePath(name)).left(200).contains(mark));
        }
    }

    void comparingShowsTheRealDifference()
    {
        TestWindow window;
        window.choose("comparisons", "Pin These");
        window.workspace().assign("s1.method", "box");
        QVERIFY(window.settle());
        const Result a = runOnce(window.scene().frame, networkFor({}));
        const Result b = runOnce(window.scene().frame, networkFor(settingsWith({"s1.method=box"})));
        const auto& tiles = window.panel("compare").canvas().hits().tiles;
        const auto difference =
            std::ranges::find_if(tiles, [](const auto& area) { return area.tile->name.startsWith("B − A: S1"); });
        QVERIFY(difference != tiles.end());
        QCOMPARE(difference->tile->stack->at(0, 60, 70), b.maps("s1")[2].at(1, 60, 70) - a.maps("s1")[2].at(1, 60, 70));
        const QStringList texts = textsOf(window.panel("compare").canvas().figure()->root);
        QCOMPARE(texts.filter("Input|1.0000|").size(), 1);
        const auto baselineOf = [](const Result& result) { return measureBaseline(result.network, *bundledImages()); };
        const PerLayer agreements = agreementOf(compare(a, b), a, baselineOf(a), b, baselineOf(b));
        QCOMPARE(texts.filter("C2|" + QString::number(agreements.at("c2"), 'f', 4)).size(), 1);
    }

    void everyViewWorksInEveryPresetAndOnABlankImage()
    {
        TestWindow window({1920, 1080});
        for (const char* image : {"inputs/clean.png", "inputs/bad_black.png"}) {
            window.sources().open(dataPath(image));
            window.workspace().change("pin", [](Setup& setup) { setup.pinned = setup.settings = Settings(); });
            for (const Preset& preset : presets()) {
                window.workspace().usePreset(preset);
                if (preset.settings.seesMotion()) { // It takes no still pictures, but a stimulus may be blank too.
                    window.workspace().assign("stimulus.kind", "plaid");
                    window.workspace().assign("stimulus.contrast", QString(image).contains("black") ? "0" : "1");
                }
                QVERIFY(window.settle());
                QVERIFY2(withoutStimulus(window.scene().settings()) == preset.settings, qPrintable(window.message()));
                for (const View& view : views())
                    QVERIFY2(!textsOf(view.figure(window.scene(), {900, 600}).root)
                                  .join(u' ')
                                  .contains(QRegularExpression("\\b(nan|inf)\\b")),
                             qPrintable(view.name));
            }
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::WindowTest)
#include "WindowTest.moc"
