#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/base/Hash.h"
#include "widgets/Translation.h"

#include <QApplication>
#include <QJsonDocument>
#include <csignal>
#include <cstdio>

namespace hmax {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

QList<Command> commands()
{
    return {layersCommand(),  featuresCommand(), mergeCommand(),     rdmCommand(),      rsaCommand(),
            compareCommand(), learnCommand(),    trainCommand(),     classifyCommand(), evaluateCommand(),
            tuneCommand(),    detectCommand(),   reproduceCommand(), figureCommand(),   hardwareCommand(),
            sweepCommand(),   narrowCommand(),   fitCommand(),       verifyCommand(),   spikesCommand(),
            benchCommand(),   methodsCommand(),  parametersCommand()};
}

QList<QCommandLineOption> commonOptions()
{
    return {{"preset",
             tr("Start from classic, mutch, mutch-lowe, fpga, extended, deep, two-pathway, motion or detector."),
             "NAME"},
            {"settings", tr("Apply the settings in a JSON file, or in the record of a result."), "FILE.json"},
            {"set", tr("Change one setting; later ones win. See hmax parameters."), "KEY=VALUE"},
            {"model", tr("Use this dictionary, with its calibration and settings."), "FILE.mat"},
            {"calibrate", tr("Fit the quantizers to the images in this folder."), "DIR"},
            {"threads", tr("Use at most this many threads."), "N"},
            {"backend", tr("Compute the layers on the cpu or, through Vulkan, on the gpu."), "NAME", "cpu"},
            {"target", tr("Use this vector instruction set, such as AVX2."), "NAME"},
            {"json", tr("Print one JSON object on standard output.")},
            {{"h", "help"}, tr("Show this help.")}};
}

/// A command's own option takes the place of a common one of that name.
QList<QCommandLineOption> allOptionsOf(const Command& command)
{
    QList<QCommandLineOption> options = command.options;
    for (const QCommandLineOption& common : commonOptions()) {
        if (std::ranges::count(command.options, common.names(), &QCommandLineOption::names) == 0)
            options.append(common);
    }
    return options;
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    QList<QCommandLineOption> options = allOptionsOf(command);
    options.removeIf([&](const QCommandLineOption& option) { return command.refused.contains(option.names().last()); });
    return options;
}

QString overview()
{
    QList<QStringList> rows;
    for (const Command& command : commands())
        rows.append({"  " + command.name, command.summary});
    return tr("Usage: hmax COMMAND [OPTIONS]\n\n%1\nhmax COMMAND --help tells more.\n").arg(alignedText(rows));
}

QString usage(const Command& command)
{
    QList<QStringList> rows;
    for (const QCommandLineOption& option : optionsOf(command)) {
        const QString fallback = option.defaultValues().isEmpty()
                                     ? QString()
                                     : u' ' + tr("Default: %1.").arg(option.defaultValues().first());
        rows.append(
            {QString("  --%1 %2").arg(option.names().last(), option.valueName()), option.description() + fallback});
    }
    return tr("Usage: hmax %1 %2 [OPTIONS]\n\n%3\n\n%4")
        .arg(command.name, command.operands, command.summary, alignedText(rows));
}

void print(const QString& text)
{
    if (std::fputs(text.toUtf8().constData(), stdout) < 0 || std::fflush(stdout) != 0)
        throw Error(Text("Standard output cannot be written: %1.").arg(std::generic_category().message(errno)));
}

int run(const Command& command, const QStringList& words)
{
    QCommandLineParser arguments;
    arguments.addOptions(allOptionsOf(command));
    if (!arguments.parse(words))
        throw UsageError(
            Text("%1 See hmax %2 --help.").arg(arguments.errorText().toStdString()).arg(command.name.toStdString()));
    if (arguments.isSet("help")) {
        print(usage(command));
        return Done;
    }
    for (const QString& option : command.refused) {
        if (arguments.isSet(option))
            throw UsageError(Text("hmax %1 takes no --%2, since a classifier goes with what its training images gave.")
                                 .arg(command.name.toStdString())
                                 .arg(option.toStdString()));
    }
    const qsizetype operands = arguments.positionalArguments().size();
    if (operands < command.fewestOperands || (command.mostOperands >= 0 && operands > command.mostOperands))
        throw UsageError(
            Text("Usage: hmax %1 %2 [OPTIONS]").arg(command.name.toStdString()).arg(command.operands.toStdString()));

    Invocation invocation(arguments, command);
    Outcome outcome = command.run(invocation);
    if (arguments.isSet("json") && !outcome.json.contains("record") && command.name != "parameters")
        outcome.json["record"] = toJsonObject(invocation.record());
    print(arguments.isSet("json") ? QString::fromUtf8(QJsonDocument(outcome.json).toJson()) : outcome.text);
    return outcome.complete ? Done : Failed;
}

int dispatch(const QStringList& words)
{
    const QString name = words.value(0);
    if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
        print(name == "--version" ? "hmax " + toQt(productVersion()) + u'\n' : overview());
        return Done;
    }
    for (const Command& command : commands()) {
        if (command.name == name)
            return run(command, words);
    }
    const Text complaint = name.isEmpty() ? Text("A command is needed.\n%2") : Text("There is no command “%1”.\n%2");
    throw UsageError(complaint.arg(name.toStdString()).arg(overview().trimmed().toStdString()));
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    // Only figures need fonts and widgets. They are drawn off screen, the same whatever the desktop.
    std::unique_ptr<QCoreApplication> application;
    int ownArguments = 1;
    const auto asksForCurve = [](std::string_view word) {
        return word.starts_with("--roc") || word.starts_with("--curve");
    };
    const std::string_view name = argc > 1 ? argv[1] : "";
    if (name == "figure" || name == "reproduce" || name == "spikes" || std::any_of(argv, argv + argc, asksForCurve)) {
        for (const char* variable :
             {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI", "QT_QPA_PLATFORMTHEME"})
            qunsetenv(variable);
        qputenv("QT_QPA_PLATFORM", "offscreen");
        if (!qEnvironmentVariableIsSet("XDG_RUNTIME_DIR"))
            qInstallMessageHandler(
                [](QtMsgType, const QMessageLogContext&, const QString&) {}); // Qt complains, yet needs none.

        application = std::make_unique<QApplication>(ownArguments, argv);
        qInstallMessageHandler(nullptr);
    } else {
        application = std::make_unique<QCoreApplication>(ownArguments, argv);
    }
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit then fails the write, and is reported.

    QStringList words;
    for (int i = 1; i < argc; ++i)
        words.append(QString::fromUtf8(argv[i]));
    try {
        return dispatch(words);
    } catch (const std::exception& failure) {
        Invocation::tell(describe(failure));
        if (words.contains("--json"))
            std::fputs(QJsonDocument(QJsonObject{{"error", describe(failure)}}).toJson().constData(), stdout);
        return dynamic_cast<const UsageError*>(&failure) ? WrongUsage : Failed;
    }
}

} // namespace hmax
