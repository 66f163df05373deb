#include "core/gpu/Processor.h"
#include "core/hardware/Design.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Legibility.h"
#include "tests/support/Window.h"

#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>

namespace hmax {

/// The way to a chip, through the window's own controls.
class HardwareWindowTest : public QObject {
    Q_OBJECT

    static void show(TestWindow& window, HardwarePage page)
    {
        window.workspace().select([&](Selection& selection) { selection.hardwarePage = page; });
        QVERIFY(window.settle());
    }

    static void checkLegible(TestWindow& window, const QString& name)
    {
        QVERIFY(window.settle());
        if (const QString folder = qEnvironmentVariable("HMAX_SCREENSHOTS"); !folder.isEmpty())
            window.grab().save(QString("%1/hardware-%2-%3.png").arg(folder, QTest::currentDataTag(), name));
        QCOMPARE(illegibleTexts(window), QStringList());
    }

private slots:
    void initTestCase() { setUpTests(); }

    void fittingExportingAndLayingASimulationOver_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("720") << QSize(1280, 720);
        QTest::newRow("1080") << QSize(1920, 1080);
    }

    void fittingExportingAndLayingASimulationOver()
    {
        QFETCH(QSize, size);
        const QTemporaryDir folder;
        TestWindow window(size);
        window.workspace().usePreset(preset("fpga"));
        window.docks().showTask(Task::Hardware);
        QVERIFY(window.settle());
        const QString dump = qEnvironmentVariable("HMAX_SIMULATION", folder.filePath("run.vcd"));
        QCOMPARE(runHmax({"hardware", "--vcd", folder.filePath("run.vcd")}).status, 0);
        window.answerDialog(dump);
        window.panel("hardware").findChild<QToolButton*>("simulation")->click();
        QTRY_VERIFY(window.workspace().studyResults().simulation);
        checkLegible(window, "timeline");
        show(window, HardwarePage::Datapath);
        checkLegible(window, "datapath");

        window.workspace().assign("hardware.device", "xc7a35t");
        window.studies().fitHardware(30);
        QTRY_VERIFY(window.message().contains("block RAMs"));
        checkLegible(window, "too-small");
        window.workspace().assign("hardware.device", "xc7k325t");
        window.studies().fitHardware(60);
        QTRY_COMPARE(window.workspace().settings().hardware.reuse, 3);
        QVERIFY(!Design(window.workspace().settings()).exceedsDevice());
        checkLegible(window, "resources");

        window.answerDialog(folder.path());
        window.choose("exports", "Verilog");
        QTRY_VERIFY_WITH_TIMEOUT(contentsOf(folder.filePath("hmax_parameters.svh")).contains("REUSE = 3;"), 60'000);

        window.workspace().select([](Selection& selection) {
            selection.firstSweep = "s2.prototypes_per_size=5,20,80";
            selection.secondSweep = {};
            selection.sweepsAccuracy = true;
        });
        show(window, HardwarePage::Sweep);
        QCOMPARE(window.workspace().studyResults().designs->classes, 5);
        checkLegible(window, "sweep");
    }

    void theGpuCanBeTurnedOnAndOff()
    {
        TestWindow window;
        window.workspace().assign("s2.prototypes_per_size", "4");
        window.workspace().assign("s1.sizes", "7,9,11,13");
        for (const bool onGpu : {true, false}) {
            window.choose("preset", "GPU");
            QVERIFY(window.settle());
            QCOMPARE(gpuName().empty(), !onGpu);
            QCOMPARE(window.scene().result.at("c2").best->onGpu, onGpu);
        }
    }
};

} // namespace hmax

QTEST_MAIN(hmax::HardwareWindowTest)
#include "HardwareWindowTest.moc"
