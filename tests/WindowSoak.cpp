#include "app/figures/Views.h"
#include "app/io/FigureFile.h"
#include "core/base/Random.h"
#include "core/io/Files.h"
#include "core/io/ImageList.h"
#include "core/network/Parameter.h"
#include "core/network/Presets.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>

// Works the window at random over a live source: window-soak [MINUTES [SEED]]. Prints its memory every minute,
// and fails if a panel ever stops following.

using namespace hmax;

namespace {

template <class List>
auto& anyOf(const List& list, Random& random)
{
    return list[random.below(int(list.size()))];
}

void edit(TestWindow& window, Random& random)
{
    const Parameter& row = anyOf(parameters(window.workspace().settings()), random);
    const double now = QByteArray::fromStdString(row.get(window.workspace().settings())).toDouble();
    const std::vector<std::string> numbers{
        numberText(now + 2), numberText(now - 1), numberText(now / 2), numberText(row.range.least), "true", "false"};
    if (row.key != "input.resize")
        window.workspace().assign(QString::fromUtf8(row.key),
                                  QString::fromStdString(row.choices.empty()
                                                             ? anyOf(numbers, random)
                                                             : std::string(anyOf(row.choices, random).name)));
}

void act(TestWindow& window, Random& random, const QTemporaryDir& folder)
{
    FigurePanel& panel = *anyOf(window.docks().panels(), random);
    FigureView& canvas = panel.canvas();
    const QPoint point(random.below(canvas.width()), random.below(canvas.height()));
    switch (random.below(16)) {
    case 0: return window.workspace().usePreset(anyOf(presets(), random));
    case 1:
    case 2: return window.workspace().history().undo();
    case 3: return window.docks().reveal(panel.objectName());
    case 4: return window.docks().toggleFilling(panel);
    case 5:
        return window.workspace().change("compare", [&](Setup& setup) {
            setup.pinned = setup.pinned ? std::nullopt : std::optional(setup.settings);
        });
    case 6:
        return window.workspace().select([&](Selection& selection) {
            selection.hardwarePage = HardwarePage(random.below(4));
            selection.quantizationPage = QuantizationPage(random.below(3));
            selection.filtersPage = FiltersPage(random.below(2));
            selection.compareMode = CompareMode(random.below(3));
        });
    case 7:
        return writeSheet(folder.filePath(anyOf(QStringList{"f.png", "f.svg", "f.pdf", "f.csv"}, random)),
                          sheetOf(window.scene(), {{panel.objectName()}, {.dpi = 80}}), {});
    case 8:
        return QTest::keyClick(&canvas,
                               anyOf(std::vector{Qt::Key_W, Qt::Key_A, Qt::Key_0, Qt::Key_Left, Qt::Key_Down}, random));
    case 9:
    case 10:
    case 11: return edit(window, random);
    default:
        window.hover(panel.objectName(), point);
        if (canvas.isVisible())
            QTest::mouseClick(&canvas, Qt::LeftButton, {}, point);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpTests();
    const double minutes = QApplication::arguments().value(1, "20").toDouble();
    Random random{QApplication::arguments().value(2, "1").toInt()};
    const QTemporaryDir folder;
    TestWindow window;
    int actions = 0;
    for (int minute = 0; minute < minutes; ++minute) {
        for (const Stopwatch watch; watch.milliseconds() < 60'000; ++actions) {
            if (!window.sources().stream())
                window.sources().startStream(pipelineOpener("videotestsrc is-live=true horizontal-speed=3 ! "
                                                            "video/x-raw,width=640,height=480,framerate=30/1 ! "
                                                            "videoconvert ! video/x-raw,format=BGR ! appsink"),
                                             "live");
            act(window, random, folder);
            QTest::qWait(random.below(200));
        }

        window.workspace().change("reset", [](Setup& setup) { setup = {{}, {}, {bundledImages()}}; });
        if (Stream* stream = window.sources().stream())
            stream->setPlaying(false);
        bool fresh = window.settle() && window.scene().frame.identity == window.workspace().frame().identity &&
                     window.scene().setup == window.workspace().setup();
        for (const FigurePanel* panel : window.docks().panels())
            fresh = fresh && (panel->canvas().visibleRegion().isEmpty() ||
                              (panel->canvas().figure() &&
                               panel->canvas().figure() == window.engine().figure(viewNamed(panel->objectName()))));
        std::printf("Minute %d: %d actions, %.0f MB, %s\n", minute + 1, actions, double(residentBytes()) / 1e6,
                    fresh ? "all panels current" : "a panel is stale");
        std::fflush(stdout);
        if (!fresh)
            return 1;
        if (Stream* stream = window.sources().stream())
            stream->setPlaying(true);
    }
    window.sources().showFirstPhotograph();
    return Stream::waitForThreads(20'000) ? 0 : 1;
}
