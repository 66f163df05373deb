
#include "app/io/WorkspaceFile.h"
#include "app/panels/Banner.h"
#include "core/analysis/Comparison.h"
#include "core/io/ImageList.h"
#include "core/network/Presets.h"
#include "core/recognition/Classifier.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"
#include "tests/support/Window.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace hmax {

/// The window's lessons, long tasks and files, worked as a user works them.
class StudiesTest : public QObject {
    Q_OBJECT

    static QString textOf(TestWindow& window, const QString& view)
    {
        return textsOf(window.panel(view).canvas().figure()->root).join(u'\n');
    }
    static void press(TestWindow& window, const QString& view, const char* name)
    {
        QTest::mouseClick(window.panel(view).findChild<QToolButton*>(name), Qt::LeftButton);
        window.settle();
    }
    static void fill(TestWindow& window, const QString& view)
    {
        window.docks().toggleFilling(window.panel(view));
        window.settle();
    }

private slots:
    void initTestCase() { setUpTests(); }

    void everyPanelWorksInEveryPresetAndOnABlankImage()
    {
        TestWindow window;
        for (const QString& image : {QString(firstPhotograph), dataPath("inputs/bad_black.png")}) {
            window.sources().open(QStringList{image, dataPath("inputs/clean.png")});
            for (const Preset& preset : presets()) {
                if (preset.settings.seesMotion())
                    continue; // It takes no still pictures.
                window.workspace().change("preset", [&](Setup& setup) {
                    setup.settings = preset.settings;
                    for (const int match : setup.settings.layersWith<MatchSettings>())
                        setup.settings.of<MatchSettings>(match).dictionary.prototypesPerSize = 4;
                });
                for (const char* view :
                     {"inspector", "dictionary", "invariance", "verdict", "dissimilarity", "layer"}) {
                    window.docks().reveal(view);
                    QVERIFY(window.settle());
                    QVERIFY2(window.message().isEmpty() && !window.panel(view).canvas().hits().tiles.empty() &&
                                 !textOf(window, view).contains("nan"),
                             view);
                }
            }
        }
    }

    void measuredMatricesAreComparedStoredAndRefusedIfTheyDoNotFit()
    {
        const QTemporaryDir folder;
        QStringList words{"rdm", "--layer", "c2", "--metric", "euclidean", "--out", folder.filePath("own.csv")};
        QCOMPARE(runHmax(words + toQt(samplePaths())).status, 0);
        TestWindow window;
        window.docks().reveal("rsa");
        window.answerDialog(folder.filePath("own.csv"));
        window.panel("rsa").findChild<QToolButton*>("measured")->click();
        QVERIFY(window.settle());
        const auto fit = [&] { return window.scene().studyResults.survey->layers.at("c2").fit.value.tauA; };
        QCOMPARE_LT(fit(), 0.9);
        QTest::keyClicks(window.panel("rsa").findChild<QWidget*>("rdm.metric"), "euclidean");
        QVERIFY(window.settle());
        QCOMPARE(fit(), 1.0);

        window.answerDialog(folder.filePath("study.hmax"));
        QVERIFY(window.session().save(true));
        QCOMPARE(readWorkspace(folder.filePath("study.hmax")).document.setup.measured->stimuli, 9);
        window.sources().open(toQt(samplePaths()).mid(1));
        QVERIFY(window.settle());
        QVERIFY(textOf(window, "rsa").contains("It has 9 stimuli, and there are 8 images."));

        window.choose("exports", "Methods");
        QVERIFY(window.findChild<QDialog*>()->findChild<QPlainTextEdit*>()->toPlainText().contains(
            "the Euclidean distance between"));
    }

    void aClickShowsTheUnitsArithmetic()
    {
        TestWindow window;
        window.findChild<QAction*>("inspect")->trigger();
        window.settle();
        window.click("layers", window.pointOf("layers", {LayerMap, 3, 2, "c1"}));
        const Cell cell = *cellOf(window.scene().result, chosenUnit(window.scene().selection, window.scene().result));
        QVERIFY(cell.scale == 3 && cell.plane == 2);
        QVERIFY(textOf(window, "inspector")
                    .contains("cells is " +
                              QString::number(window.scene().result.maps("c1")[3].at(2, cell.y, cell.x), 'g', 4)));
    }

    void aDraggedBoxBecomesAPrototypeAndIsTracked()
    {
        TestWindow window;
        fill(window, "dictionary");
        FigureView& canvas = window.panel("dictionary").canvas();
        const QPoint centre = canvas.hits().tiles.front().rect.center().toPoint();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, centre - QPoint(40, 40));
        window.hover("dictionary", centre + QPoint(40, 40));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, centre + QPoint(40, 40));
        window.settle();
        const int unit = window.scene().selection.unit;
        QCOMPARE(window.scene().result.at("c2").values.size(), 1001U);
        QCOMPARE(window.scene().result.at("c2").values[unit], 0);
        const double x = window.scene().matched().centre(unit).second;
        QVERIFY(std::abs(x) < 6);
        window.workspace().assign("stimulus.shift_x", "20");
        window.settle();
        QCOMPARE(window.scene().matched().centre(unit).second, x + 20);
        QCOMPARE(window.scene().trace.size(), 2U);
    }

    void theTimelineOpensMapsAndASweptDesignLoads()
    {
        TestWindow window;
        window.workspace().change(
            "small", [](Setup& setup) { setup.settings = settingsWith({"s2.prototypes_per_size=8"}, "fpga"); });
        window.settle();
        FigureView& canvas = window.panel("hardware").canvas();
        const QRectF tracks = canvas.hits().timelines.front().rect;
        window.click("hardware",
                     QPointF(tracks.left() + 0.24 * tracks.width(), tracks.top() + 0.3 * tracks.height()).toPoint());
        QVERIFY(window.scene().selection.scale >= 14 && std::abs(canvas.viewport().cursors[0] - 0.24) < 0.01);
        window.workspace().select([](Selection& selection) {
            selection.hardwarePage = HardwarePage::Sweep;
            selection.firstSweep = "datapath.prototype_bits=3,9";
            selection.secondSweep = "";
        });
        window.settle();
        const auto designs = window.scene().studyResults.designs;
        const HitMap::PlotArea plot = canvas.hits().plots.front();
        window.click("hardware", plot.toPoint(plot.plot->series[0].x[0], plot.plot->series[0].y[0]).toPoint());
        QCOMPARE(window.scene().settings().datapath.prototypeBits, 3);
        QCOMPARE(window.scene().studyResults.designs, designs);
    }

    void aFolderIsLearntAndCompared()
    {
        const QTemporaryDir folder;
        writeShapes(folder.path(), 8, 1);
        TestWindow window;
        window.type("s2.prototypes_per_size", "20");
        window.choose("comparisons", "Manhattan");
        window.docks().showTask(Task::Recognise);
        window.answerDialog(folder.path());
        press(window, "recognition", "folder");
        QVERIFY(textOf(window, "recognition").contains("(retrained), where chance is 33%, measured on 5 splits"));
        window.click("recognition", window.pointOf("recognition", {ConfusionCell}));
        QVERIFY(window.scene().misjudged->truth == 1 && window.scene().misjudged->predicted == 1);
        window.click("recognition",
                     window.pointOf("recognition", {MisjudgedImage, window.scene().misjudged->images[0]}));
        QVERIFY(textOf(window, "verdict")
                    .contains("class|score\n" + window.scene().studyResults.classes->classes[1] + "|"));
        fill(window, "compare");
        QVERIFY(textOf(window, "compare").contains("95% interval"));
    }

    void trainingTwiceKeepsAnOpenedDictionary()
    {
        const QTemporaryDir folder;
        writeShapes(folder.path(), 4, 1);
        TestWindow window;
        window.sources().open(dataPath("released/model_v1.mat"));
        window.settle();
        const std::shared_ptr<const Dictionary> opened = window.scene().result.network.model().of("s2").dictionary;
        window.docks().showTask(Task::Recognise);
        window.answerDialog(folder.path());
        press(window, "recognition", "folder");
        press(window, "recognition", "train");
        const Model& model = *window.scene().setup.learning.model;
        QVERIFY(model.classifier && model.of("s2").dictionary == opened);
    }

    void aRemoteStepsALessonAndItsEndPutsBackTheSettings()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "17");
        const Setup before = window.workspace().setup();
        window.choose("lessons", "Simple cells");
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        for (int step = 0; step < 4; ++step) {
            QVERIFY(window.settle() && window.workspace().setup() != before);
            QTest::keyClick(window.findChild<QSlider*>("stimulus.shift_x"), Qt::Key_PageDown);
        }
        QVERIFY(window.workspace().setup() == before);
    }

    void taughtClassesSurviveInAMovedWorkspace()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("before");
        QFile::copy(dataPath("inputs/clean.png"), folder.filePath("before/a.png"));
        std::vector<float> c2;
        {
            TestWindow window;
            window.type("s2.prototypes_per_size", "10");
            window.docks().showTask(Task::Recognise);
            for (const char* kind : {"bar", "cross"}) {
                window.panel("recognition").findChild<QLineEdit*>("class")->setText(kind);
                window.workspace().assign("stimulus.kind", kind);
                for (const char* shift : {"-9", "0", "5", "11"}) {
                    window.workspace().assign("stimulus.shift_x", shift);
                    press(window, "recognition", "teach");
                }
            }
            press(window, "recognition", "train");
            QVERIFY(textOf(window, "verdict").contains("class|score\ncross|"));
            window.sources().open(folder.filePath("before/a.png"));
            window.settle();
            c2 = window.scene().result.at("c2").values;
            window.answerQuestion(QMessageBox::Cancel);
            QVERIFY(!window.close());
            window.answerDialog(folder.filePath("before/work.hmax"));
            window.answerQuestion(QMessageBox::Yes);
            QVERIFY(window.session().save(false) && window.close());
        }
        QVERIFY(QDir(folder.path()).rename("before", "after"));
        TestWindow window;
        window.sources().open(folder.filePath("after/work.hmax"));
        window.settle();
        QCOMPARE(window.message(), "");
        QCOMPARE(window.scene().result.at("c2").values, c2);
        QCOMPARE(window.scene().studyResults.classes->taughtCount(), 8);
        QVERIFY(window.scene().setup.learning.model->classifier && !window.panel("layers").isVisible());
    }

    void anExportedFigureOpensAsItWas()
    {
        const QTemporaryDir folder;
        runHmax({"figure", "compare", dataPath("inputs/clean.png"), "--ready", "box", "--dpi", "50", "--out",
                 folder.filePath("f.png")});
        TestWindow window;
        window.sources().open(folder.filePath("f.png"));
        window.settle();
        QVERIFY(window.scene().frame.name == "clean.png" && window.scene().pinned &&
                window.scene().settings().first<FilterSettings>().method == FilterMethod::Box);
    }

    void aRecordedSweepPlaysAndSeeks()
    {
        const QTemporaryDir folder;
        const QString film = folder.filePath("sweep.mp4");
        TestWindow window;
        window.type("s2.prototypes_per_size", "2");
        window.answerDialog(film);
        window.choose("exports", "Invariance Sweep");
        QTRY_VERIFY_WITH_TIMEOUT(window.message().startsWith("Wrote"), 600'000);
        QVERIFY(window.workspace().settings().stimulus == StimulusSettings());
        window.sources().restore({}, film, 40, {});
        QTRY_COMPARE(window.sources().stream()->status().position, 40);
        QVERIFY(window.sources().stream()->status().frameCount == 97 && !window.sources().stream()->status().playing);
    }

    void cleanupTestCase() { QVERIFY(Stream::waitForThreads(20'000)); }
};

} // namespace hmax

QTEST_MAIN(hmax::StudiesTest)
#include "StudiesTest.moc"
