// Works every feature of the window once, on a folder of class folders and with any KEY=VALUE settings.
// Prints how long each takes, and the longest time for which the window did not answer.

#include "core/base/Stopwatch.h"
#include "core/network/Presets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <cstdio>

using namespace hmax;

namespace {

void timeFeature(TestWindow& window, const QString& name, const std::function<void()>& work)
{
    const Stopwatch whole;
    Stopwatch sinceBeat;
    double stall = 0;
    const auto beat = [&] { stall = std::max(stall, std::exchange(sinceBeat, {}).milliseconds()); };
    QTimer heart;
    heart.callOnTimeout(beat);
    heart.start(5);
    work();
    window.settle();
    QCoreApplication::processEvents();
    beat();
    std::printf("%-28s %8.0f ms, longest stall %5.0f ms, %5d MB  %s\n", qPrintable(name), whole.milliseconds(), stall,
                int(residentBytes() >> 20), qPrintable(window.message().left(60)));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc < 2)
        qFatal("Usage: window-timings CLASSES [KEY=VALUE...]");
    setUpTests();
    const QString classes = argv[1];
    const QTemporaryDir folder;
    TestWindow window({1920, 1080});
    const auto time = [&](const QString& name, const std::function<void()>& work) { timeFeature(window, name, work); };
    const auto show = [&](QString view) {
        window.workspace().select([&](Selection& selection) { view = panelOf(view, selection); });
        window.docks().arrange();
        window.docks().toggleFilling(window.panel(view));
    };
    const auto write = [&](const char* menu, const char* item, const char* name) {
        time(name, [&] {
            window.answerDialog(folder.filePath(name));
            window.choose(menu, item);
        });
    };

    time("settings", [&] {
        for (const QString& assignment : QApplication::arguments().mid(2))
            window.workspace().assign(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    });
    time("open the folder", [&] { window.sources().open(classes); });
    time("another image", [&] { window.sources().openImage(window.sources().gallery().last()); });
    for (const QString view :
         {"layers", "filters", "quantization", "hardware", "inspector", "invariance", "dictionary", "dissimilarity"}) {
        time(view, [&] { show(view); });
        time(view + ".png", [&] {
            window.answerDialog(folder.filePath(view + ".png"));
            window.exportPanel(view);
        });
    }
    time("open a figure", [&] { window.sources().open(folder.filePath("dissimilarity.png")); });
    show("layers");
    write("features", "C2", "features.csv");
    write("dissimilarities", "C2", "dissimilarities.npy");
    write("exports", "Model", "model.mat");
    write("exports", "Timeline", "timeline.vcd");
    const Setup usual = window.workspace().setup();
    const auto reset = [&] {
        window.workspace().change("reset", [&](Setup& setup) { setup = usual; });
        window.settle();
    };

    for (const ReadyComparison& comparison : readyComparisons()) {
        time("compare " + QString::fromUtf8(comparison.name),
             [&] { window.choose("comparisons", QString::fromUtf8(comparison.title.english())); });
        if (comparison.name != "integer")
            reset();
    }
    time("datapath", [&] { show("datapath"); });
    time("sweep", [&] { show("sweep"); });
    show("layers");
    time("narrowest", [&] { window.studies().narrow(0.99); });
    QDir(folder.path()).mkdir("roms");
    write("exports", "ROMs", "roms");
    reset();

    time("calibrate", [&] { window.sources().calibrateOn(classes); });
    time("learn", [&] { window.sources().learnFrom(classes); });
    reset();
    show("recognition");
    time("train", [&] { window.studies().openClasses(classes); });
    write("open", "Save the Workspace As", "work.hmax");
    time("open the workspace", [&] { window.sources().open(folder.filePath("work.hmax")); });
    reset();
    show("layers");
    for (const Preset& preset : presets())
        time("preset " + QString::fromUtf8(preset.name), [&] { window.workspace().usePreset(preset); });
}
