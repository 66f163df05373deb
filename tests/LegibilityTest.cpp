#include "tests/support/Legibility.h"
#include "app/Language.h"
#include "app/Teaching.h"
#include "app/panels/DiagramBar.h"
#include "app/panels/Look.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QDialog>
#include <QTest>
#include <QToolButton>

namespace hmax {

/// Walks through every task and every lesson. With HMAX_SCREENSHOTS set to a folder, it also leaves a picture of each.
class LegibilityTest : public QObject {
    Q_OBJECT

    QStringList m_faults;

    void look(TestWindow& window, const QString& name, QWidget* dialog = nullptr)
    {
        QVERIFY(window.settle() && window.settle());
        QWidget& shown = dialog ? *dialog : window;
        for (const QString& fault : illegibleTexts(shown) + namelessControls(shown))
            m_faults.append(name + ": " + fault);
        if (const QString folder = qEnvironmentVariable("HMAX_SCREENSHOTS"); !folder.isEmpty())
            shown.grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name));
    }

    void verifyAll(const TestWindow& window, QSize size)
    {
        for (const QString& fault : m_faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(window.size(), size);
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    static void addScreens(bool withLanguages)
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("dark");
        QTest::addColumn<QString>("language");
        QTest::newRow("720-light") << QSize(1280, 720) << false << "en";
        QTest::newRow("1080-dark") << QSize(1920, 1080) << true << "en";
        if (qEnvironmentVariableIsSet("HMAX_SCREENSHOTS")) { // A theme changes no layout.
            QTest::newRow("720-dark") << QSize(1280, 720) << true << "en";
            QTest::newRow("1080-light") << QSize(1920, 1080) << false << "en";
        }
        if (withLanguages) {
            QTest::newRow("720-de") << QSize(1280, 720) << false << "de";
            QTest::newRow("720-zh") << QSize(1280, 720) << true << "zh_CN";
        }
    }

private slots:
    void initTestCase() { setUpTests(); }
    void cleanup() { useLanguage("en"); }

    void everyTask_data() { addScreens(true); }

    void everyTask()
    {
        QFETCH(QSize, size);
        QFETCH(bool, dark);
        QFETCH(QString, language);
        useLanguage(language);
        TestWindow window(size);
        applyLook(dark);
        window.diagram().step(-1);
        for (const std::string& layer : namesOf(Settings())) {
            look(window, "layer-" + toQt(layer));
            window.diagram().step(1);
        }
        for (const FigurePanel* panel : window.docks().panels()) {
            if (panel->view().place != View::Place::Tab || panel->objectName() == "layer")
                continue;
            window.docks().reveal(panel->objectName());
            look(window, panel->objectName());
        }
        window.docks().showTask(Task::Hardware);
        look(window, "hardware");
        window.docks().showTask(Task::Learn);
        look(window, "learn");
        window.docks().reveal("inspector");
        look(window, "inspector");
        window.docks().reveal("filters");
        window.docks().reveal("layer");
        window.workspace().usePreset(preset("two-pathway"));
        window.teaching().editor().addStep();
        window.docks().showSidebar(false);
        look(window, "writing");
        verifyAll(window, size);
    }

    void everyLessonStep_data() { addScreens(false); }

    void everyLessonStep()
    {
        QFETCH(QSize, size);
        QFETCH(bool, dark);
        TestWindow window(size);
        applyLook(dark);
        for (size_t number = 0; number < lessons().size(); ++number) {
            const Lesson& lesson = lessons()[number];
            window.choose("lessons", lesson.title);
            for (size_t index = 0; index < lesson.steps.size(); ++index) {
                const Lesson::Step& step = lesson.steps[index];
                look(window, QString("lesson-%1.%2").arg(number).arg(index + 1));
                QCOMPARE(window.message(), QString());
                QVERIFY2(window.scene().settings() == step.document.setup.settings, qUtf8Printable(step.text));
                QVERIFY2(window.panel(step.panel).isInSight(), qUtf8Printable(step.text));
                const QString about = step.viewport.part ? step.viewport.part->name : step.block;
                const auto& blocks = window.panel(step.panel).canvas().hits().namedBlocks;
                QVERIFY2(about.isEmpty() || std::ranges::count(blocks, about, &std::pair<QRectF, QString>::second) > 0,
                         qUtf8Printable(step.text));
                window.findChild<QAction*>("next")->trigger();
            }
            QVERIFY(!window.teaching().player().isVisible());
        }
        verifyAll(window, size);
    }

    /// 1920 x 1080 at 200%.
    void theWindowAndItsDialogsFitASmallScreen()
    {
        const QSize screen(960, 540);
        QJsonObject fromLargeScreen;
        {
            TestWindow large({2560, 1440});
            fromLargeScreen = large.docks().layout();
        }
        TestWindow window(screen);
        window.docks().restore(fromLargeScreen);
        for (int task = 0; task <= int(Task::Learn); ++task) {
            window.docks().showTask(Task(task));
            QVERIFY(window.settle());
            QCOMPARE(window.size(), screen);
        }
        window.docks().showTask(Task::Explore);
        window.choose("exports", "Figure");
        window.choose("exports", "Methods");
        window.choose("help", "Shortcuts");
        window.findChild<QToolButton*>("crop")->click();
        const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
        QCOMPARE(dialogs.size(), 4);
        for (QDialog* dialog : dialogs) {
            look(window, dialog->windowTitle(), dialog);
            QCOMPARE_LE(dialog->width(), screen.width());
            QCOMPARE_LE(dialog->height(), screen.height() - 30); // Under its title bar.
        }
        verifyAll(window, screen);
    }

    void theCheckNoticesCutAndOverlappingText()
    {
        FigureView canvas;
        canvas.resize(200, 120);
        const Block crowded{{}, Note{QString("many words ").repeated(40)}};
        QWidget holder;
        canvas.setParent(&holder);
        canvas.setFigure(
            std::make_shared<const Figure>(Figure{Block::column({crowded, {QString(80, u'W'), Note{"a"}}})}));
        holder.show();
        const QStringList faults = illegibleTexts(holder);
        canvas.setParent(nullptr);
        QCOMPARE(faults.filter("Cut in").size(), 2);
        QVERIFY(!faults.filter("Overlap in").isEmpty());
    }
};

} // namespace hmax

QTEST_MAIN(hmax::LegibilityTest)
#include "LegibilityTest.moc"
