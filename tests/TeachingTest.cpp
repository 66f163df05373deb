#include "app/io/WorkspaceFile.h"
#include "core/input/Film.h"
#include "core/recognition/Classifier.h"
#include "tests/support/Clips.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QToolButton>

namespace hmax {
namespace {

/// A square that moves as it is told to. The first pixel of each frame counts the frames.
class GestureCamera : public Capture {
public:
    explicit GestureCamera(std::shared_ptr<std::atomic<int>> across) : m_across(std::move(across)) {}

    std::shared_ptr<const Picture> read(int /*frame*/) override
    {
        QThread::msleep(5);
        Stack picture = movingSquare(++m_count, *m_across, 0, 1);
        picture.at(0, 0, 0) = float(m_count % 256) / 255;
        return std::make_shared<const Picture>(std::move(picture));
    }

private:
    std::shared_ptr<std::atomic<int>> m_across;
    int m_count = 0;
};

int countOf(const Picture& frame)
{
    return qRound(255 * frame.at(0, 0, 0));
}

} // namespace

/// Teaching a gesture or a target, and searching for settings, as a user does it.
class TeachingTest : public QObject {
    Q_OBJECT

    std::shared_ptr<std::atomic<int>> m_across = std::make_shared<std::atomic<int>>(1);

    void startCamera(TestWindow& window)
    {
        window.workspace().change("motion", [](Setup& setup) {
            setup.settings = settingsWith({"input.size=64", "s2.prototypes_per_size=20"}, "motion");
        });
        window.sources().startStream([across = m_across] { return std::make_unique<GestureCamera>(across); }, "camera");
        QTRY_VERIFY_WITH_TIMEOUT(window.scene().frame.name == "camera", 60'000);
    }

    static void waitForFrames(TestWindow& window, int frames)
    {
        const int first = countOf(*window.workspace().frame().picture);
        QTRY_VERIFY_WITH_TIMEOUT((countOf(*window.workspace().frame().picture) - first + 256) % 256 >= frames, 60'000);
    }

    static QString verdictOf(TestWindow& window)
    {
        const Scene& scene = window.scene();
        return scene.scores.empty() ? QString() : toQt(scene.recogniser->classifier->classes[bestClass(scene.scores)]);
    }

private slots:
    void initTestCase() { setUpTests(); }

    void aSlowWindowStillSeesNeighbouringFrames()
    {
        TestWindow window;
        QVERIFY(window.settle());
        startCamera(window);
        for (int look = 0; look < 5; ++look) {
            QThread::msleep(70); // Frames are dropped meanwhile.
            QTest::qWait(20);
            const Stack& clip = *window.scene().result.at(inputLayer).clip;
            for (int frame = 1; frame < clipLength; ++frame)
                QCOMPARE((qRound(255 * (clip.at(frame, 0, 0) - clip.at(frame - 1, 0, 0))) + 256) % 256, 1);
        }
        QCOMPARE(window.message(), QString());
    }

    void aGestureIsTaughtRecognisedAndStored()
    {
        TestWindow window;
        QVERIFY(window.settle());
        startCamera(window);
        const std::array gestures{std::pair(1, QString("right")), std::pair(-1, QString("left"))};
        for (const auto& [across, name] : {gestures[0], gestures[1], gestures[0], gestures[1]}) {
            *m_across = across;
            waitForFrames(window, 10);
            for (int example = 0; example < 6; ++example) {
                waitForFrames(window, 3);
                window.studies().teach(name);
            }
        }
        window.docks().showTask(Task::Recognise);
        window.studies().train();
        QTRY_VERIFY_WITH_TIMEOUT(window.workspace().studyResults().assessment, 60'000);
        for (const auto& [across, name] : gestures) {
            *m_across = across;
            QTRY_COMPARE_WITH_TIMEOUT(verdictOf(window), name, 60'000);
        }

        const QTemporaryDir folder;
        const Document taught = window.session().document();
        writeWorkspace(folder.filePath("gestures.hmax"), {taught, {}}, true);
        const Document read = readWorkspace(folder.filePath("gestures.hmax")).document;
        QCOMPARE(read.classes->examples.size(), 24);
        QCOMPARE(clipHash(*read.frame.picture), clipHash(*taught.frame.picture));
        for (size_t i = 0; i < 24; ++i) {
            const Picture& before = *taught.classes->examples[i].picture;
            QCOMPARE(clipHash(*read.classes->examples[i].picture), clipHash(before));
            QCOMPARE(read.classes->examples[i].picture->film()->frameRate, before.film()->frameRate);
        }
    }

    void aTaughtFrameKeepsItsColoursInAWorkspace()
    {
        TestWindow window;
        QVERIFY(window.settle());
        window.studies().teach("cup");
        const QTemporaryDir folder;
        const Document taught = window.session().document();
        writeWorkspace(folder.filePath("cup.hmax"), {taught, {}}, true);
        const Picture read = *readWorkspace(folder.filePath("cup.hmax")).document.classes->examples[0].picture;
        const Settings& deep = preset("deep").settings;
        QVERIFY(read.hasColours());
        QCOMPARE(hashAsSeen(read, deep), hashAsSeen(*taught.classes->examples[0].picture, deep));
    }

    void aClickOnASearchLoadsACandidateAsB()
    {
        TestWindow window;
        const Settings start =
            settingsWith({"input.size=48", "s1.sizes=7,9", "s2.sizes=4", "s2.prototypes_per_size=12"});
        window.workspace().change("small", [&](Setup& setup) { setup.settings = start; });
        window.docks().reveal("search");
        window.findChild<QToolButton*>("search")->click();
        QVERIFY(window.settle() && window.settle());
        const Tuning tuning = *window.scene().studyResults.tuning;
        QCOMPARE(tuning.onTest.size(), 2);
        if (const QString folder = qEnvironmentVariable("HMAX_SCREENSHOTS"); !folder.isEmpty())
            window.grab().save(folder + "/search.png");
        const HitMap::PlotArea plot = window.panel("search").canvas().hits().plots.front();
        const Candidate& best = tuning.candidates[tuning.best];
        window.click("search", plot.toPoint(tuning.best + 1, best.accuracy).toPoint());
        QVERIFY(window.workspace().setup().pinned == start);
        QVERIFY(window.workspace().settings() == tuning.request.settingsOf(best));
    }

    void aStillUnderAMotionNetworkGetsAMessage()
    {
        TestWindow window;
        window.workspace().usePreset(preset("motion"));
        QVERIFY(window.settle());
        QCOMPARE(window.message(), QString());
        window.sources().open(dataPath("inputs/clean.png"));
        QTRY_VERIFY_WITH_TIMEOUT(window.message().contains("still picture"), 60'000);
    }

    void aBoxTeachesATargetAndTheThresholdDecidesWhatIsShown()
    {
        TestWindow window;
        window.sources().open(":/samples/chelsea.png");
        window.docks().showTask(Task::Detect);
        QVERIFY(window.settle() && window.settle());
        QVERIFY(window.scene().scan->isExample);

        FigureView& canvas = window.panel("detector").canvas();
        const QRectF picture = canvas.hits().tiles.front().rect;
        const auto at = [&](double x, double y) {
            return QPointF(picture.left() + x * picture.width(), picture.top() + y * picture.height()).toPoint();
        };
        QTest::mousePress(&canvas, Qt::LeftButton, {}, at(0.28, 0.25));
        QTest::mouseMove(&canvas, at(0.35, 0.4));
        QTest::mouseMove(&canvas, at(0.48, 0.52));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, at(0.48, 0.52));
        QVERIFY(window.settle() && window.settle());
        const ScannedScene scan = *window.scene().scan;
        QVERIFY(!scan.isExample);
        const Box best = scan.scores.detections(0).at(0).box;
        QCOMPARE_LT(std::abs(best.centreX() / scan.picture->cols() - 0.38), 0.02);
        QCOMPARE_LT(std::abs(best.centreY() / scan.picture->rows() - 0.385), 0.02);

        const auto shownAt = [&](int steps) {
            window.findChild<QSlider*>("threshold")->setValue(steps);
            window.settle();
            return canvas.hits().tiles.front().tile->boxes.size();
        };
        QCOMPARE_GT(shownAt(-60), shownAt(0));
        QCOMPARE(shownAt(75), 0);
    }
};

} // namespace hmax

QTEST_MAIN(hmax::TeachingTest)
#include "TeachingTest.moc"
