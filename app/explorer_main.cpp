#include "app/MainWindow.h"
#include "app/io/ImageFile.h"
#include "app/io/ImageList.h"
#include "app/panels/Look.h"
#include "core/base/Parallel.h"
#include "widgets/Translation.h"
#include "widgets/figure/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

int main(int argc, char** argv)
{
    using namespace hmax;
    QApplication application(argc, argv);
    QApplication::setApplicationName("hmax-explorer");
    QApplication::setApplicationDisplayName("HMAX Explorer");
    QApplication::setApplicationVersion(HMAX_VERSION);
    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("PATH", tr("An image, a folder of images, a video or a model file."), "[PATH]");
    arguments.addOption({"capture", tr("Read a GStreamer pipeline that ends in appsink, as a camera."), "PIPELINE"});
    arguments.process(application);

    configureRuntime();
    setUpImageReading();
    applyLook(&Theme::of(QApplication::palette()) == &Theme::dark());
    int status = 0;
    {
        MainWindow window;
        // A photograph is there from the start, and stays if what was asked for cannot be opened.
        window.sources().showFirstPhotograph();
        if (arguments.isSet("capture"))
            window.sources().startStream(pipelineOpener(arguments.value("capture")), tr("Live source"));
        else if (!arguments.positionalArguments().isEmpty())
            window.sources().open(arguments.positionalArguments());
        window.resize(window.screen()->availableSize().boundedTo({1920, 1080}));
        window.show();
        status = QApplication::exec();
    }
    if (!Stream::waitForThreads(1000))
        std::_Exit(status); // A camera is stuck in a read, and static destructors would pull the rug from under it.
    return status;
}
