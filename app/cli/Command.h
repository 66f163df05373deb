#pragma once

#include "core/io/ClassFolder.h"
#include "core/io/Files.h"
#include "core/io/ImageList.h"
#include "core/io/Record.h"
#include "core/network/Learner.h"
#include "core/network/Parameter.h"
#include "core/network/Pipeline.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace hmax {

struct Command;
struct Measured;
struct Selection;

/// A parsed command line, with what every command makes of it.
class Invocation {
public:
    Invocation(const QCommandLineParser& arguments, const Command& command);

    /// The preset (or the model's own settings), then --settings, then each --set.
    const Settings& settings() const { return m_settings; }
    const QCommandLineParser& arguments() const { return m_arguments; }
    LearningSource& learning() { return m_learning; }

    std::vector<std::string> operands() const;

    /// Every file that the command line names to be read, and the images that have been listed so far.
    InputFiles& inputs() { return m_inputs; }
    /// In the order of any --order. Throws an Error if there are none.
    ImageList images(const std::vector<std::string>& paths);
    /// Tells of the files that it leaves out.
    ClassFolder classFolder(const std::string& folder, const std::function<void(size_t)>& checkCount = {});
    /// The path that an option gives, once it is known to have one of the formats, to be writable and to be no input.
    std::string output(const QString& option, const std::vector<std::string>& formats) const;

    /// Prints any warnings about the model.
    Network network(const Settings& settings, const BuildRequest& request = {});
    void tellMisfit() const;

    // These throw a UsageError.
    std::string required(const QString& option) const;
    double number(const QString& option, double least, double most) const;
    int count(const QString& option, int least, int most) const;
    /// A and B. Without --versus or --ready, there is no A. `last` is the last stage that the command looks at.
    std::pair<std::optional<Settings>, Settings> sides(Phase last);
    /// For commands that learn, which is never done through a stimulus.
    void refuseStimulus() const;
    /// Those that --layer names, or else the features.
    LayerNames layers(const Settings& settings) const;
    /// With --settings and --set applied.
    Settings adjusted(Settings settings) const;
    /// What --target names, if it is a file.
    std::shared_ptr<const Measured> measured() const;
    void readSweeps(Selection& selection) const;

    /// What the result's record says. It follows the networks and the files that were asked for, and commands add to
    /// it.
    Recorded& recorded() { return m_recorded; }
    std::string record() const;
    /// The files that options name, such as the model.
    const std::vector<std::string>& optionFiles() const { return m_optionFiles; }

    /// Shows progress on a terminal.
    Job job(const QString& activity) const;

    /// Prints a message on standard error.
    static void tell(const QString& message);

    /// Tells of each skipped file, and returns whether any was damaged.
    static bool tellSkipped(const std::vector<SkippedFile>& skipped);

private:
    void loadModel(const Command& command);
    void tellIdleSettings() const;
    std::pair<std::optional<Settings>, Settings> readSides(Phase last) const;

    const QCommandLineParser& m_arguments;
    Settings m_settings;
    LearningSource m_learning;
    Learner m_learner;
    InputFiles m_inputs;
    std::vector<std::string> m_optionFiles;
    Recorded m_recorded;
    bool m_recordsDictionary;
};

struct Outcome {
    QJsonObject json;
    QString text;         ///< Printed unless --json is given.
    bool complete = true; ///< Otherwise the exit status is 1.
};

struct Command {
    QString name;
    QString operands; ///< As in the usage line.
    int fewestOperands = 0;
    int mostOperands = 0; ///< -1 for any number.
    QString summary;
    QList<QCommandLineOption> options;
    Outcome (*run)(Invocation&) = nullptr;
    QString defaultPreset = "classic";
    QStringList refused{};    ///< Common options that it could not honour.
    bool drawsSplits = false; ///< Then the seed has an effect even with a model.
};

Command layersCommand();
Command featuresCommand();
Command mergeCommand();
Command rdmCommand();
Command rsaCommand();
Command methodsCommand();
Command compareCommand();
Command learnCommand();
Command trainCommand();
Command classifyCommand();
Command evaluateCommand();
Command tuneCommand();
Command detectCommand();
Command figureCommand();
Command hardwareCommand();
Command sweepCommand();
Command narrowCommand();
Command fitCommand();
Command verifyCommand();
Command spikesCommand();
Command reproduceCommand();
Command benchCommand();
Command parametersCommand();

QCommandLineOption versusOption();
QCommandLineOption readyOption();
QCommandLineOption layerOption();
QCommandLineOption orderOption();
QCommandLineOption targetOption();
/// Short for the settings rdm.metric and rdm.standardise.
QList<QCommandLineOption> metricOptions();
QList<QCommandLineOption> detectionOptions();

/// Pads the cells of each column to one width.
QString alignedText(const QList<QStringList>& rows);

/// All of `hmax`. Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int runCommandLine(int argc, char** argv);

} // namespace hmax
