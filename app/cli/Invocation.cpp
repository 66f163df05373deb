#include "app/cli/Command.h"
#include "app/io/DefaultModel.h"
#include "app/io/ModelFile.h"
#include "app/io/SettingsFile.h"
#include "core/base/Parallel.h"
#include "core/kernels/Targets.h"
#include "core/settings/Presets.h"
#include "core/settings/Validation.h"
#include "widgets/Translation.h"

#include <cstdio>
#include <mutex>
#include <unistd.h>

namespace hmax {

Invocation::Invocation(const QCommandLineParser& arguments, const QString& defaultPreset)
    : m_arguments(arguments), m_knowledge{bundledImages()}
{
    configureRuntime(arguments.isSet("threads") ? int(number("threads", 1, 4096)) : 0);
    if (arguments.isSet("target"))
        kernels::useTarget(arguments.value("target").toUpper().toStdString());

    m_settings = preset((arguments.isSet("preset") ? arguments.value("preset") : defaultPreset).toStdString()).settings;
    if (arguments.isSet("model")) {
        m_knowledge.model = readModel(arguments.value("model"));
        if (!arguments.isSet("preset"))
            m_settings = m_knowledge.model->settings.value_or(m_settings);
    }
    for (const QString& path : arguments.values("settings"))
        applySettingsFile(m_settings, path);
    m_settings = withAssignments(m_settings, "set");

    if (arguments.isSet("calibrate")) {
        ImageList images = listImages({arguments.value("calibrate")});
        m_knowledge.calibrationImages = readableImages(images, arguments.value("calibrate"), job(tr("Reading")));
        tellSkipped(images);
    }
}

Network Invocation::network(const Settings& settings, Needs needs)
{
    if (!m_knowledge.model && m_knowledge.images->bundled && needs.dictionary)
        recallDefaultModel(m_learner, settings);
    Network network = m_learner.network(settings, m_knowledge, needs, job(tr("Learning")));
    for (const Text& warning : network.warnings)
        tell(translated(warning));
    return network;
}

QString Invocation::required(const QString& option) const
{
    if (m_arguments.value(option).isEmpty())
        throw UsageError(Text("--%1 is needed.").arg(option.toStdString()));
    return m_arguments.value(option);
}

double Invocation::number(const QString& option, double least, double most) const
{
    bool isNumber = false;
    const double value = m_arguments.value(option).toDouble(&isNumber);
    if (!isNumber || !(value >= least && value <= most))
        throw UsageError(Text("--%1 cannot be “%2”. It takes a number from %3 to %4.")
                             .arg(option.toStdString())
                             .arg(m_arguments.value(option).toStdString())
                             .arg(least)
                             .arg(most));
    return value;
}

Settings Invocation::withAssignments(Settings settings, const QString& option) const
{
    for (const QString& assignment : m_arguments.values(option))
        assign(settings, assignment.toStdString());
    validate(settings);
    return settings;
}

Job Invocation::job(const QString& activity) const
{
    if (!isatty(STDERR_FILENO) || m_arguments.isSet("json"))
        return {};
    return {nullptr, [activity = activity.toStdString(), watch = Stopwatch()](int done, int total) {
                const double seconds = watch.milliseconds() / 1000;
                if (done == total)
                    std::fputs("\r\033[K", stderr);
                else if (seconds > 0.5 && done % std::max(1, total / 200) == 0)
                    std::fprintf(stderr, "\r%s %d/%d, %.0f s left\033[K", activity.c_str(), done, total,
                                 seconds * (total - done) / done);
            }};
}

void Invocation::tell(const QString& message)
{
    std::fprintf(stderr, "hmax: %s\n", qUtf8Printable(message));
}

bool Invocation::tellSkipped(const ImageList& images)
{
    bool damaged = false;
    for (const SkippedFile& file : images.skipped) {
        tell(tr("Skipped %1: %2").arg(file.path, file.reason));
        damaged = damaged || file.damaged;
    }
    return damaged;
}

QString alignedText(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size() + 2);
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += i + 1 < row.size() ? row[i].leftJustified(widths[i]) : row[i];
        text += u'\n';
    }
    return text;
}

} // namespace hmax
