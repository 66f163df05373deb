#include "app/io/QtJson.h"
#include "app/io/WorkspaceFile.h"
#include "core/io/ModelFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Shapes.h"
#include "tests/support/Window.h"

#include <QDir>
#include <QJsonArray>
#include <QLineEdit>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace hmax {

/// The window loses none of the user's work.
class SessionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString at(const QString& name) const { return m_folder->filePath(name); }

    /// Two classes of three pictures each, trained.
    static void teachAndTrain(TestWindow& window)
    {
        window.type("s2.prototypes_per_size", "20");
        int index = 0;
        const std::vector<std::string> paths = samplePaths();
        for (const std::string& path : std::span(paths).first(6)) {
            window.sources().openImage(toQt(path));
            window.settle();
            window.studies().teach(index++ < 3 ? "first" : "second");
        }
        window.studies().train();
        window.settle();
    }

    static void saveAs(TestWindow& window, const QString& path)
    {
        window.answerDialog(path);
        window.answerQuestion(QMessageBox::Yes);
        QVERIFY(window.session().save(true));
    }

    static bool isWhole(const QString& path)
    {
        const WorkspaceFile stored = readWorkspace(path);
        const Document& document = stored.document;
        return stored.missing.isEmpty() && document.setup.learning.model && document.classes &&
               document.classes->taughtCount() == 6;
    }

private slots:
    void initTestCase() { setUpTests(); }
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void savingAnOpenedFigureLeavesTheWorkspace()
    {
        runHmax({"figure", "filters", "--dpi", "40", "--out", at("figure.png")});
        TestWindow window;
        teachAndTrain(window);
        saveAs(window, at("work.hmax"));
        window.sources().open(at("figure.png"));
        window.settle();
        window.answerDialog(at("second.hmax"));
        QVERIFY(window.session().save(false));
        QVERIFY(isWhole(at("work.hmax")));
    }

    void aLessonOnlySetsTheWorkAside()
    {
        TestWindow window;
        teachAndTrain(window);
        window.studies().forgetClasses();
        window.choose("lessons", "Simple cells");
        window.answerQuestion(QMessageBox::Cancel);
        QVERIFY(!window.close());
        window.answerDialog(at("work.hmax"));
        QVERIFY(window.session().save(false));
        QVERIFY(readWorkspace(at("work.hmax")).document.setup.learning.model);
    }

    void savingAWorkspaceLeavesItsCopyWhole()
    {
        TestWindow window;
        teachAndTrain(window);
        saveAs(window, at("work.hmax"));
        QFile::copy(at("work.hmax"), at("copy.hmax"));
        window.studies().forgetClasses();
        window.choose("dictionary", "Bundled");
        QVERIFY(window.session().save(false));
        QVERIFY(isWhole(at("copy.hmax")));
    }

    void aFolderReplacesTaughtFramesOnlyIfAllowed()
    {
        writeShapes(m_folder->path(), 2, 1);
        TestWindow window;
        window.studies().teach("mine");
        window.answerQuestion(QMessageBox::No);
        window.answerDialog(m_folder->path());
        window.panel("recognition").findChild<QToolButton*>("folder")->click();
        window.settle();
        QCOMPARE(window.workspace().studyResults().classes->taughtCount(), 1);
    }

    void quittingDuringATaskAsks()
    {
        QSemaphore mayEnd;
        TestWindow window;
        window.studies().startTask([&](const Job&) {
            mayEnd.acquire();
            return [] {};
        });
        window.answerQuestion(QMessageBox::No);
        const bool closed = window.close();
        mayEnd.release();
        QVERIFY(!closed);
    }

    void aTrainingThatACannotUseIsKept()
    {
        writeShapes(m_folder->path(), 4, 1);
        TestWindow window;
        window.workspace().change("sides", [](Setup& setup) {
            setup.pinned = settingsWith({"s2.prototypes_per_size=5"});
            setup.settings = settingsWith({"s2.prototypes_per_size=30"}, "extended");
        });
        window.studies().openClasses(m_folder->path());
        QVERIFY(window.settle());
        QVERIFY(window.workspace().setup().learning.model);
        QCOMPARE(window.scene().pinned->network.dictionaryOf(chain::match).count(), 20);
    }

    void oneTakeAClassGivesNoAccuracy()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "5");
        for (const QString video : {"variable_rate.mp4", "no_duration.webm"}) {
            window.sources().restore({}, dataPath("inputs/more/" + video), 0, {});
            for (int frame = 1; frame < 7; ++frame) {
                window.sources().stream()->seek(frame);
                QTRY_COMPARE(window.sources().stream()->status().position, frame);
                window.settle();
                window.studies().teach(video);
            }
        }
        window.studies().train();
        window.settle();
        QVERIFY(window.workspace().setup().learning.model);
        QVERIFY(!window.workspace().studyResults().assessment);
        QVERIFY2(window.message().contains("is one take"), qUtf8Printable(window.message()));
    }

    void trainingAfterADraggedBoxTestsNoSource()
    {
        TestWindow window;
        teachAndTrain(window);
        const auto& assessment = window.workspace().studyResults().assessment;
        QVERIFY(assessment);
        std::vector<int> sources = assessment->dictionaryImages;
        sources.push_back(5); // The open image, from which the box is cut.
        emit window.panel("dictionary").canvas().boxed({-20, -20, 40, 40});
        window.studies().train();
        window.settle();
        QVERIFY2(assessment, qUtf8Printable(window.message()));
        QVERIFY(!assessment->evaluations[0].trials.empty());
        for (const Evaluation::Trial& trial : assessment->evaluations[0].trials)
            QCOMPARE(std::ranges::count(sources, trial.image), 0);
    }

    void anOpenVideoGivesItsFrames()
    {
        TestWindow window;
        window.type("s2.prototypes_per_size", "2");
        window.sources().restore({}, dataPath("inputs/more/portrait.mp4"), 0, {});
        window.answerDialog(at("frames.npy"));
        window.choose("features", "C2");
        const QJsonArray rows = toJsonObject(contentsOf(at("frames.npy.json")).toStdString())["images"].toArray();
        QCOMPARE(rows.size(), 5);
        QVERIFY(rows[4].toString().endsWith("portrait.mp4#5"));
    }

    void theFramesOfAFileSurviveInAWorkspace()
    {
        TestWindow window;
        window.sources().open(dataPath("inputs/multipage.tif"));
        window.settle();
        window.answerDialog(at("pages.hmax"));
        QVERIFY(window.session().save(false));
        QCOMPARE(window.sources().gallery().size(), 3);
        QCOMPARE(readWorkspace(at("pages.hmax")).document.gallery, window.sources().gallery());
    }

    void cleanupTestCase() { QVERIFY(Stream::waitForThreads(20'000)); }
};

} // namespace hmax

QTEST_MAIN(hmax::SessionTest)
#include "SessionTest.moc"
