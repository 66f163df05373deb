
#include "core/analysis/Statistics.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Window.h"

#include <QApplication>
#include <QEventLoop>
#include <QSlider>
#include <QTest>
#include <QTimer>
#include <cstdio>

// Measures the real window at 1920 x 1080: start-up, a slider's latency, and painted frames from a live source.
// An argument names a GStreamer source in place of the test pattern.

using namespace hmax;

namespace {

void waitForPaint(FigureView& canvas)
{
    QEventLoop loop;
    QObject::connect(&canvas, &FigureView::figurePainted, &loop, &QEventLoop::quit);
    loop.exec();
}

double paintedFramesPerSecond(TestWindow& window, const QString& view, int counted = 200)
{
    constexpr int warmUp = 30;
    // A new setup's calibration and baselines are measured once, beside the first second or two of frames.
    do
        QTest::qWait(300);
    while (window.studies().busy());
    Stopwatch watch;
    uint64_t last = 0;
    for (int frames = 0; frames < warmUp + counted;) {
        waitForPaint(window.panel(view).canvas());
        frames += int(std::exchange(last, window.scene().frame.identity) != window.scene().frame.identity);
        if (frames <= warmUp)
            watch = {};
    }
    return 1000 * counted / watch.milliseconds();
}

} // namespace

int main(int argc, char** argv)
{
    const Stopwatch sinceStart;
    const QApplication application(argc, argv);
    setUpTests();

    TestWindow window({1920, 1080});
    window.repaint();
    std::printf("All panels painted after %.0f ms\n", sinceStart.milliseconds());
    window.docks().reveal("layers");
    window.settle();

    for (const char* visit : {"first", "repeated"}) {
        std::vector<double> latencies;
        for (int rank = 1; rank <= 8; ++rank) {
            const Stopwatch watch;
            window.findChild<QSlider*>("rank")->setValue(rank);
            do
                waitForPaint(window.panel("layers").canvas());
            while (window.scene().settings() != window.workspace().settings());
            latencies.push_back(watch.milliseconds());
            window.settle();
            QTest::qWait(30); // For Quantization to be painted too.
        }
        std::printf("Rank slider to repaint, %s visit: median %.0f ms, most %.0f ms\n", visit, median(latencies),
                    std::ranges::max(latencies));
    }

    window.workspace().assign("hardware.images", "500");
    window.docks().toggleFilling(window.panel("hardware"));
    window.settle();
    std::vector<double> zooms;
    for (int step = 0; step < 12; ++step) {
        const Stopwatch watch;
        QTest::keyClick(&window.panel("hardware").canvas(), Qt::Key_W);
        window.panel("hardware").canvas().repaint();
        zooms.push_back(watch.milliseconds());
    }
    std::printf("A zoom step on a timeline of 500 images: median %.0f ms, most %.0f ms\n", median(zooms),
                std::ranges::max(zooms));
    window.docks().showTask(Task::Explore);

    window.workspace().history().setIndex(0);
    const QString source = argc > 1 ? argv[1] : "videotestsrc is-live=true horizontal-speed=3";
    window.sources().startStream(
        pipelineOpener(
            source +
            " ! video/x-raw,width=640,height=480,framerate=60/1 ! videoconvert ! video/x-raw,format=BGR ! appsink"),
        "live");
    std::printf("Live, four panels: %.1f frames a second\n", paintedFramesPerSecond(window, "layers"));
    window.docks().reveal("layer");
    std::printf("Live, with one layer in place of all: %.1f frames a second\n",
                paintedFramesPerSecond(window, "layer"));
    window.workspace().change("compare", [](Setup& setup) {
        setup.pinned = setup.settings;
        setup.settings.first<FilterSettings>().method = FilterMethod::Separable;
    });
    std::printf("Live, A/B: %.1f frames a second\n", paintedFramesPerSecond(window, "compare"));

    window.docks().showTask(Task::Explore);
    window.workspace().change("motion", [](Setup& setup) {
        setup.pinned.reset();
        setup.settings = preset("motion").settings;
    });
    window.docks().reveal("layers");
    std::printf("Live, motion in four panels: %.1f frames a second\n", paintedFramesPerSecond(window, "layers"));
    window.docks().showTask(Task::Detect);
    paintedFramesPerSecond(window, "detector", 1);
    window.studies().markTarget({180, 260, 120, 120});
    std::printf("Live, following a target of 120 pixels: %.1f frames a second\n",
                paintedFramesPerSecond(window, "detector", 60));
}
