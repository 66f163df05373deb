#include "app/panels/CropDialog.h"
#include "app/panels/DiagramBar.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"
#include "widgets/Translation.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <cmath>

namespace hmax {

/// The diagram, the tasks, and the ways to look more closely.
class SeeingTest : public QObject {
    Q_OBJECT

    static QString textOf(TestWindow& window, const QString& view)
    {
        return textsOf(window.panel(view).canvas().figure()->root).join(u'\n');
    }

    static const Tile& tileOfStyle(TestWindow& window, Tile::Style style)
    {
        const auto& tiles = window.panel("layer").canvas().hits().tiles;
        return *std::ranges::find(tiles, style, [](const HitMap::TileArea& area) { return area.tile->style; })->tile;
    }

    static int highlightedPixels(const QImage& image)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += int(image.pixel(x, y) == Theme::light().highlight.rgb());
        }
        return count;
    }

private slots:
    void initTestCase() { setUpTests(); }
    void init() { QSettings().clear(); }

    void theDiagramOpensEveryLayerByMouseAndByKeys()
    {
        TestWindow window;
        window.workspace().change("small", [](Setup& setup) {
            setup.settings = settingsWith(
                {"s2.prototypes_per_size=9", "s2b.prototypes_per_size=2", "s3.prototypes_per_size=9"}, "two-pathway");
        });
        QVERIFY(window.settle());
        FigureView& diagram = window.diagram().canvas();
        QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.hits().spots.front().rect.center().toPoint());
        for (const std::string& layer : namesOf(window.workspace().settings())) {
            QVERIFY(window.settle());
            QVERIFY(window.panel("layer").isInSight());
            QVERIFY2(textOf(window, "layer").contains(layerLabel(layer) + ": "), layer.c_str());
            QTest::keyClick(&diagram, Qt::Key_Right);
        }
    }

    void theHueOfABarIsThatOfItsAngle()
    {
        TestWindow window;
        window.docks().reveal("layer");
        window.workspace().assign("stimulus.kind", "bar");
        for (int angle = 0; angle < 4; ++angle) {
            window.workspace().assign("stimulus.angle", QString::number(45 * angle));
            QVERIFY(window.settle());
            const Stack& colors = *tileOfStyle(window, Tile::Style::Colors).stack;
            const QColor centre = QColor::fromRgbF(colors.at(0, 70, 70), colors.at(1, 70, 70), colors.at(2, 70, 70));
            QCOMPARE_LT(std::abs(std::remainder(centre.hueF() - hueOf(angle, 4).hueF(), 1)), 0.02);
        }
    }

    void playingFillsTheMapInBehindTheWindow()
    {
        TestWindow window;
        window.docks().reveal("layer");
        for (const double played : {0.2, 0.5, 0.9}) {
            window.workspace().select([&](Selection& selection) { selection.played = played; });
            QVERIFY(window.settle());
            const std::span<const float> cells = tileOfStyle(window, Tile::Style::Colors).stack->plane(0);
            const auto known = double(std::ranges::count_if(cells, [](float cell) { return !std::isnan(cell); }));
            QCOMPARE_LT(std::abs(known / double(cells.size()) - played), 0.02);
        }
        window.panel("layer").findChild<QToolButton*>("play")->click();
        QTRY_VERIFY(window.workspace().selection().played > 0 && window.workspace().selection().played < 0.2);
    }

    void spikesPlayAndPauseInTheInspector()
    {
        TestWindow window;
        window.workspace().assign("c1.operation", "spikes");
        window.workspace().select([](Selection& selection) { selection.layer = "c1"; });
        window.docks().reveal("inspector");
        QVERIFY(window.settle());
        auto* play = window.panel("inspector").findChild<QToolButton*>("play");
        play->click();
        QTRY_VERIFY(window.workspace().selection().played > 0.01);
        play->click();
        const double paused = window.workspace().selection().played;
        QTest::qWait(150);
        QCOMPARE(window.workspace().selection().played, paused);
        play->click();
        QTRY_VERIFY(window.workspace().selection().played > paused);
        play->click();
        window.docks().reveal("compare");
        QTRY_COMPARE(window.workspace().selection().played, -1);
    }

    void oneMapFillsTheWindowAndIsExportedAloneWithoutMarks()
    {
        const QTemporaryDir folder;
        TestWindow window;
        FigureView& canvas = window.panel("layers").canvas();
        QTest::mouseDClick(&canvas, Qt::LeftButton, {}, window.pointOf("layers", {LayerMap, 2, 3, "c1"}));
        QVERIFY(window.settle());
        QCOMPARE(canvas.hits().tiles.size(), 1);
        QCOMPARE(canvas.hits().tiles[0].tile->name, "C1 band 3, 135°");
        QCOMPARE_GT(canvas.hits().tiles[0].rect.height(), 480);

        window.answerDialog(folder.filePath("map.svg"));
        window.exportPanel("layers");
        QCOMPARE(
            runHmax({"figure", "--from", folder.filePath("map.svg"), "--out", folder.filePath("again.svg")}).status, 0);
        const QByteArray drawn = contentsOf(folder.filePath("again.svg"));
        QVERIFY(drawn.contains("C1 band 3, 135°"));
        QCOMPARE(drawn.count("<image"), 2); // The map and its colour bar.

        QTest::keyClick(&canvas, Qt::Key_Escape);
        QVERIFY(window.settle());
        QVERIFY(window.panel("filters").isInSight());
        QCOMPARE_GT(highlightedPixels(canvas.grab().toImage()), 100);
        QCOMPARE(highlightedPixels(canvas.cleanImage()), 0);
    }

    void gainAndGammaChangeEveryPanelsColoursAndNoValue()
    {
        TestWindow window;
        FigureView& other = window.panel("quantization").canvas();
        const std::shared_ptr<const Figure> figure = other.figure();
        QImage before = other.grab().toImage();
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_G}) {
            QTest::keyClick(&window.panel("layers").canvas(), key);
            const QImage after = other.grab().toImage();
            QVERIFY(after != before);
            before = after;
        }
        QCOMPARE(other.figure(), figure);
        QCOMPARE(colorTable({.map = ColorMap::Grey, .gamma = 2})[64], qRgb(128, 128, 128));
    }

    void aPresentationHidesTheSidebarUntilEscape()
    {
        TestWindow window;
        const auto* settings = window.findChild<QDockWidget*>("settings");
        window.choose("view", "Presentation");
        QVERIFY(!settings->isVisible());
        QVERIFY(!window.panel("filters").isInSight());
        QTest::keyClick(&window.panel("layers").canvas(), Qt::Key_Escape);
        QVERIFY(window.settle());
        QVERIFY(settings->isVisible());
        QVERIFY(window.panel("filters").isInSight());
    }

    void examplesLeaveTheUsersWorkAsItWas()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "20");
        const Setup before = window.workspace().setup();
        window.docks().showTask(Task::Compare);
        QVERIFY(window.settle());
        QVERIFY(textOf(window, "compare").contains("B: S1 Method: Box"));
        window.docks().showTask(Task::Recognise);
        QVERIFY(window.settle() && window.settle());
        QCOMPARE(window.scene().scores.size(), 5);
        QVERIFY(window.workspace().setup() == before);
        QVERIFY(!window.workspace().studyResults().classes);
        QVERIFY(window.close());
    }

    void compareBeginsWhereTheSidesPartAndScalesUnlikeUnitsApart()
    {
        TestWindow window;
        window.choose("comparisons", "Manhattan");
        const auto& tiles = window.panel("compare").canvas().hits().tiles;
        QVERIFY2(tiles[0].tile->name.startsWith("S2"), qUtf8Printable(tiles[0].tile->name));
        QVERIFY(tiles[0].mosaic->scale.high != tiles[1].mosaic->scale.high);
        QVERIFY(textOf(window, "compare").contains("S2 Distance: Manhattan"));
    }

    void aCropGivesThatPartOfThePicture()
    {
        TestWindow window;
        window.workspace().assign("input.resize", "none");
        window.sources().open(dataPath("inputs/clean.png"));
        QVERIFY(window.settle());
        const Stack whole = window.scene().result.image();
        window.findChild<QToolButton*>("crop")->click();
        auto* canvas = window.findChild<CropDialog*>()->findChild<FigureView*>();
        const QRect picture = canvas->hits().tiles[0].rect.toRect();
        QTest::mousePress(canvas, Qt::LeftButton, {}, picture.center() + QPoint(1, 1));
        QTest::mouseMove(canvas, picture.bottomRight() + QPoint(5, 5));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, picture.bottomRight() + QPoint(5, 5));
        QVERIFY(window.settle());
        const Stack corner = cropped(whole, {0, 1}, {divideUp(whole.rows(), 2), whole.rows()},
                                     {divideUp(whole.cols(), 2), whole.cols()});
        QCOMPARE_LT(largestError(window.scene().result.image().values(), corner.values()), 1e-6);
    }

    void trainingGivesTheKeysBack()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "5");
        window.docks().showTask(Task::Recognise);
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        auto* name = window.panel("recognition").findChild<QLineEdit*>("class");
        name->setFocus();
        window.panel("recognition").findChild<QToolButton*>("train")->click();
        QCOMPARE(QApplication::focusWidget(), &window.panel("recognition").canvas());
    }

    void theLastSessionIsOfferedAndAStoredPictureKeepsItsName()
    {
        const QTemporaryDir folder;
        {
            TestWindow window;
            window.sources().showSketch(sampleImage(1));
            window.answerDialog(folder.filePath("work.hmax"));
            QVERIFY(window.session().save(true));
            window.sources().open(folder.filePath("work.hmax"));
            QVERIFY(window.settle() && window.settle());
            QCOMPARE(window.windowTitle(), "Sketch");
            window.type("c1.levels", "5");
            window.docks().showTask(Task::Hardware);
            window.session().keepForNextTime(window.handOver());
        }
        TestWindow window;
        window.greet();
        window.findChild<QPushButton*>("offer")->click();
        QVERIFY(window.settle() && window.settle());
        QCOMPARE(window.scene().settings().first<PoolSettings>().levels, 5);
        QCOMPARE(window.docks().task(), Task::Hardware);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::SeeingTest)
#include "SeeingTest.moc"
