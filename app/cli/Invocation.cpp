#include "app/cli/Command.h"
#include "app/io/DefaultModel.h"
#include "app/io/ModelFile.h"
#include "app/io/SettingsFile.h"
#include "app/workspace/Selection.h"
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
    configureRuntime(arguments.isSet("threads") ? count("threads", 1, 4096) : 0);
    if (arguments.isSet("target"))
        kernels::useTarget(arguments.value("target").toUpper().toStdString());

    m_settings = preset((arguments.isSet("preset") ? arguments.value("preset") : defaultPreset).toStdString()).settings;
    if (arguments.isSet("model")) {
        m_knowledge.model = readModel(arguments.value("model"));
        if (!arguments.isSet("preset"))
            m_settings = m_knowledge.model->settings.value_or(m_settings);
    }
    m_settings = adjusted(m_settings);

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

int Invocation::count(const QString& option, int least, int most) const
{
    const double value = number(option, least, most);
    if (value != int(value))
        throw UsageError(Text("--%1 cannot be “%2”. It takes a whole number.").arg(option.toStdString()).arg(value));
    return int(value);
}

void Invocation::tellMisfit() const
{
    for (const Text& warning : m_knowledge.model ? checkFit(*m_knowledge.model, m_settings) : std::vector<Text>())
        tell(translated(warning));
}

Settings Invocation::withAssignments(Settings settings, const QString& option) const
{
    for (const QString& assignment : m_arguments.values(option))
        assign(settings, assignment.toStdString());
    validate(settings);
    return settings;
}

Settings Invocation::adjusted(Settings settings) const
{
    for (const QString& path : m_arguments.values("settings"))
        applySettingsFile(settings, path);
    return withAssignments(settings, "set");
}

void Invocation::readSweeps(Selection& selection) const
{
    const QStringList axes = m_arguments.values("sweep");
    if (axes.size() > 2)
        throw UsageError(Text("--sweep may be given once or twice."));
    if (!axes.isEmpty())
        std::tie(selection.firstSweep, selection.secondSweep) = std::pair(axes[0], axes.value(1));
}

Job Invocation::job(const QString& activity) const
{
    // A terminal gets one line that keeps changing, and a log a new one now and then.
    struct State {
        std::mutex turn;
        Stopwatch phase;
        int total = 0;
        double lastPrinted = 0;
    };
    const bool terminal = isatty(STDERR_FILENO) != 0;
    return {nullptr, [=, state = std::make_shared<State>()](int done, int total) {
                const std::scoped_lock lock(state->turn);
                if (std::exchange(state->total, total) != total) {
                    state->phase = {};
                    state->lastPrinted = 0;
                }
                const double seconds = state->phase.milliseconds() / 1000;
                if (terminal && done == total)
                    std::fputs("\r\033[K", stderr);
                if (done == 0 || done == total || seconds < state->lastPrinted + (terminal ? 0.25 : 10))
                    return;
                state->lastPrinted = seconds;
                const QString line = tr("%1 %2/%3, %4 s left")
                                         .arg(activity)
                                         .arg(done)
                                         .arg(total)
                                         .arg(seconds * (total - done) / done, 0, 'f', 0);
                std::fprintf(stderr, terminal ? "\r%s\033[K" : "%s\n", qUtf8Printable(line));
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
