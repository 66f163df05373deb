#include "app/Language.h"
#include "app/MainWindow.h"
#include "app/io/WorkspaceFile.h"
#include "app/panels/Look.h"
#include "core/base/Hash.h"
#include "core/base/Parallel.h"
#include "widgets/Translation.h"
#include "widgets/figure/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QSettings>

using namespace hmax;

namespace {

constexpr int languageChanged = 1000;

/// Shows one window until it is closed, or must be made anew in another language. `carried` goes from each to the next.
int runWindow(const QCommandLineParser& arguments, std::optional<WorkspaceFile>& carried)
{
    QSettings preferences;
    useLanguage(preferences.value("language").toString());
    MainWindow window;
    // A photograph is there from the start, and stays if what was asked for cannot be opened.
    window.sources().showFirstPhotograph();
    window.resize(window.screen()->availableSize().boundedTo({1920, 1080}));
    if (!window.restoreGeometry(preferences.value("geometry").toByteArray()) &&
        window.height() == window.screen()->availableSize().height())
        window.setWindowState(Qt::WindowMaximized); // Its title bar needs room too.

    window.setWindowState(window.windowState() & ~Qt::WindowFullScreen);
    window.resize(window.size().boundedTo(window.screen()->availableSize()));
    window.show();
    if (carried) {
        window.session().restore(carried->document);
        window.docks().restore(carried->layout);
    } else if (arguments.isSet("capture"))
        window.sources().startStream(pipelineOpener(arguments.value("capture")), tr("Live source"));
    else if (!arguments.positionalArguments().isEmpty())
        window.sources().open(arguments.positionalArguments());
    else
        window.greet();

    QObject::connect(&window, &MainWindow::languageChosen, [] { QApplication::exit(languageChanged); });
    const int status = QApplication::exec();
    const Document document = window.handOver();
    carried = WorkspaceFile{document, window.docks().layout()};
    window.session().keepForNextTime(document);
    preferences.setValue("geometry", window.saveGeometry());
    magnifyText(1);
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("hmax-explorer");
    QApplication::setApplicationName("hmax-explorer");
    QApplication::setApplicationDisplayName("HMAX Explorer");
    QApplication::setApplicationVersion(toQt(productVersion()));
    QApplication::setDesktopFileName("hmax-explorer");
    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "PATH", tr("An image, a folder, a video, a model, a lesson, a workspace or an exported figure."), "[PATH]");
    arguments.addOption({"capture", tr("Read a GStreamer pipeline that ends in appsink, as a camera."), "PIPELINE"});
    arguments.process(application);

    configureRuntime();
    applyLook(QSettings().value("dark", &Theme::of(QApplication::palette()) == &Theme::dark()).toBool());
    magnifyText(1);
    std::optional<WorkspaceFile> carried;
    int status = languageChanged;
    while (status == languageChanged)
        status = runWindow(arguments, carried);
    if (!Stream::waitForThreads(1000))
        std::_Exit(status); // A camera is stuck in a read, and static destructors would pull the rug from under it.
    return status;
}
