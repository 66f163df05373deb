#include "app/cli/Command.h"
#include "app/workspace/Selection.h"
#include "core/base/Naming.h"
#include "core/base/Parallel.h"
#include "core/gpu/Processor.h"
#include "core/io/Bundled.h"
#include "core/io/MeasuredFile.h"
#include "core/io/ModelFile.h"
#include "core/io/SettingsFile.h"
#include "core/io/StimulusList.h"
#include "core/kernels/Targets.h"
#include "core/network/Presets.h"
#include "core/network/Validation.h"
#include "widgets/Translation.h"
#include "widgets/figure/Export.h"

#include <climits>
#include <cstdio>
#include <mutex>
#include <unistd.h>

namespace hmax {
namespace {

/// --target is a vector instruction set, or else a file of measurements.
bool namesFile(const QString& target)
{
    return target.contains(u'.') || target.contains(u'/');
}

/// A settings file, or anything that carries a record. Returns whether that names a dictionary of the user's.
bool applySettingsOrRecord(Settings& settings, const std::string& path)
{
    const std::string suffix = suffixOf(path);
    if (suffix != "png" && suffix != "svg" && suffix != "pdf") {
        applySettingsFile(settings, path);
        return suffix == "json" && isFile(path) && recordNeedsModel(readFile(path, INT_MAX));
    }
    return naming(path, [&] {
        const std::string recipe = toStd(recipeIn(toQt(path)));
        if (recipe.empty())
            throw Error(Text("It holds no recipe. Only the figures of HMAX Explorer do."));
        applyJsonText(settings, recipe);
        return recordNeedsModel(recipe);
    });
}

} // namespace

Invocation::Invocation(const QCommandLineParser& arguments, const Command& command)
    : m_arguments(arguments), m_learning{bundledImages()},
      m_recordsDictionary(command.name != "hardware" && command.name != "fit")
{
    configureRuntime(arguments.isSet("threads") ? count("threads", 1, 4096) : 0);
    useBackend(toStd(arguments.value("backend")));
    for (const QString& target : arguments.values("target")) {
        if (namesFile(target) && QStringList{"rsa", "figure"}.contains(command.name))
            m_optionFiles.push_back(fileOfMeasured(toStd(target)));
        else
            kernels::useTarget(toStd(target.toUpper()));
    }
    m_inputs.add(operands());
    for (const QString& option : arguments.optionNames()) {
        if (QStringList{"settings", "model", "order", "versus", "from"}.contains(option))
            std::ranges::copy(toStd(arguments.values(option)), std::back_inserter(m_optionFiles));
    }
    m_inputs.add(m_optionFiles);

    m_settings = preset(toStd(arguments.isSet("preset") ? arguments.value("preset") : command.defaultPreset)).settings;
    if (arguments.isSet("model"))
        loadModel(command);
    else
        m_settings = adjusted(m_settings);
    validate(m_settings);
    tellIdleSettings();
    if (m_settings.datapath.integer && !gpuName().empty())
        tell(tr("Integers are computed on the CPU."));
    m_recorded.settings = m_settings;

    if (arguments.isSet("calibrate")) {
        ImageList images = listImages({required("calibrate")});
        m_inputs.add(images.paths);
        m_learning.calibrationImages = readableImages(images, required("calibrate"), job(tr("Reading")));
        tellSkipped(images.skipped);
    }
}

void Invocation::loadModel(const Command& command)
{
    m_learning.model = readModelUnder(required("model"), [this] { return adjusted(m_settings); });
    const Model& model = *m_learning.model;
    Settings base = m_arguments.isSet("preset") ? m_settings : model.settings.value_or(m_settings);
    base = withDictionarySettings(base, model);
    m_settings = adjusted(base);
    if (command.drawsSplits)
        base.seed = m_settings.seed;
    checkChangeable(model, base, m_settings);
}

void Invocation::tellIdleSettings() const
{
    const QStringList given = m_arguments.optionNames();
    if (given.contains("versus") || given.contains("ready") || given.contains("sweep"))
        return; // Those may give them an effect.
    for (const std::string& assignment : toStd(m_arguments.values("set"))) {
        if (const Parameter& row = parameter(m_settings, assignment.substr(0, assignment.find('=')));
            !row.applies(m_settings))
            tell(tr("%1 has no effect under the other settings.").arg(toQt(row.key)));
    }
}

std::vector<std::string> Invocation::operands() const
{
    return toStd(m_arguments.positionalArguments());
}

ImageList Invocation::images(const std::vector<std::string>& paths)
{
    ImageList list = listImages(paths);
    m_inputs.add(list.paths);
    if (list.paths.empty())
        throw FileError(joined(paths, ", "), Text("It holds no images."));
    return m_arguments.optionNames().contains("order") ? inListedOrder(std::move(list), required("order")) : list;
}

ClassFolder Invocation::classFolder(const std::string& folder, const std::function<void(size_t)>& checkCount)
{
    ClassFolder found = readClassFolder(folder, job(tr("Reading")), checkCount);
    m_inputs.add(found.images.paths);
    tellSkipped(found.images.skipped);
    return found;
}

std::string Invocation::output(const QString& option, const std::vector<std::string>& formats) const
{
    std::string path = required(option);
    if (!formats.empty())
        formatOf(path, formats);
    m_inputs.checkOutput(path);
    return path;
}

Network Invocation::network(const Settings& settings, const BuildRequest& request)
{
    Network network = m_learner.network(settings, m_learning, request, job(tr("Learning")));
    for (const Text& warning : network.warnings)
        tell(translated(warning));
    if (settings == m_recorded.settings)
        m_recorded.network = network;
    return network;
}

std::string Invocation::record() const
{
    Recorded recorded = m_recorded;
    recorded.inputs = m_inputs.paths();
    if (!recorded.network && m_recordsDictionary && (m_learning.model || !recorded.learntInEachRun))
        recorded.network = Learner().network(recorded.settings, m_learning);
    return recordText(recorded);
}

std::shared_ptr<const Measured> Invocation::measured() const
{
    const QStringList targets = m_arguments.values("target");
    const auto file = std::ranges::find_if(targets, namesFile);
    if (std::ranges::count_if(targets, namesFile) > 1)
        throw UsageError(Text("--target takes one file of measurements at a time."));
    return file == targets.end() ? nullptr : readMeasured(toStd(*file));
}

std::string Invocation::required(const QString& option) const
{
    if (m_arguments.value(option).isEmpty())
        throw UsageError(Text("--%1 is needed.").arg(option.toStdString()));
    return toStd(m_arguments.value(option));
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
    for (const Text& warning : m_learning.model ? checkFit(*m_learning.model, m_settings) : std::vector<Text>())
        tell(translated(warning));
}

std::pair<std::optional<Settings>, Settings> Invocation::sides(Phase last)
{
    const auto [a, b] = readSides(last);
    if (a) {
        m_recorded.settings = *a;
        m_recorded.versus = b;
    }
    return {a, b};
}

std::pair<std::optional<Settings>, Settings> Invocation::readSides(Phase last) const
{
    if (m_arguments.optionNames().contains("ready") && m_arguments.isSet("versus"))
        throw UsageError(Text("--ready and --versus both say what B is. Give one of them."));
    if (m_arguments.optionNames().contains("ready"))
        return readyComparison(required("ready")).over(m_settings);
    if (!m_arguments.isSet("versus"))
        return {std::nullopt, m_settings};

    Settings b = m_settings;
    std::vector<const Parameter*> named;
    for (const std::string& change : toStd(m_arguments.values("versus"))) {
        if (isFile(change) || suffixOf(change) == "json") {
            applySettingsOrRecord(b, change);
        } else {
            assign(b, change);
            named.push_back(&parameter(b, change.substr(0, change.find('='))));
        }
    }
    validate(b);
    for (const Parameter* row : named) {
        if (row->existsIn(b) && row->existsIn(m_settings) && row->get(b) != row->get(m_settings) &&
            (!row->applies(b) || row->phase > last))
            throw UsageError(Text("--versus %1 would have no effect on what is measured here.").arg(row->key));
    }
    if (m_learning.model) {
        for (const Parameter* row : differences(m_settings, b)) {
            if (isFixedByModel(*row, b))
                throw UsageError(Text("A and B cannot differ in %1, since both take the dictionary in %2.")
                                     .arg(row->key)
                                     .arg(m_learning.model->title));
        }
    }
    return {m_settings, b};
}

void Invocation::refuseStimulus() const
{
    for (const Parameter* row : differences(withoutStimulus(m_settings), m_settings))
        throw UsageError(Text("%1 cannot be applied, since nothing is learnt through a stimulus.").arg(row->key));
}

Settings Invocation::adjusted(Settings settings) const
{
    for (const std::string& path : toStd(m_arguments.values("settings"))) {
        if (applySettingsOrRecord(settings, path) && !m_arguments.isSet("model"))
            tell(tr("%1 was made with a model file. Give that with --model for the same result.").arg(toQt(path)));
    }
    if (m_arguments.optionNames().contains("metric"))
        assign(settings, "rdm.metric=" + required("metric"));
    if (m_arguments.optionNames().contains("device"))
        assign(settings, "hardware.device=" + required("device"));
    if (m_arguments.optionNames().contains("standardise"))
        settings.rdm.standardise = true;
    for (const std::string& assignment : toStd(m_arguments.values("set")))
        assign(settings, assignment);
    return settings;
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

bool Invocation::tellSkipped(const std::vector<SkippedFile>& skipped)
{
    bool damaged = false;
    for (const SkippedFile& file : skipped) {
        tell(tr("Skipped %1: %2").arg(toQt(file.path), translated(file.reason)));
        damaged = damaged || file.damaged;
    }
    return damaged;
}

QCommandLineOption versusOption()
{
    return {"versus", tr("B is A with this change, or with those of a settings file. May be repeated."), "KEY=VALUE"};
}

QCommandLineOption readyOption()
{
    return {"ready", tr("Take A and B from a ready comparison, such as box or manhattan."), "NAME"};
}

LayerNames Invocation::layers(const Settings& settings) const
{
    return m_arguments.isSet("layer") ? keptLayersNamed(settings, joined(toStd(m_arguments.values("layer")), ","))
                                      : featureLayers(settings);
}

QCommandLineOption layerOption()
{
    return {"layer", tr("One layer, or several as in c1,c2. By default, all the global pools."), "LAYERS"};
}

QCommandLineOption orderOption()
{
    return {"order", tr("Take the images that this list names, in its order."), "LIST.csv"};
}

QCommandLineOption targetOption()
{
    return {"target", tr("Measured dissimilarities, as .npy, .mat or .csv. Or a vector instruction set."), "FILE"};
}

QList<QCommandLineOption> metricOptions()
{
    return {{"metric", tr("correlation (the default), euclidean, cosine or spearman."), "METRIC"},
            {"standardise", tr("First give each unit a mean of 0 and a deviation of 1 over the images.")}};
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
