#pragma once

#include "app/io/ImageList.h"
#include "core/pipeline/Pipeline.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace hmax {

struct Selection;

/// A parsed command line, with what every command makes of it.
class Invocation {
public:
    Invocation(const QCommandLineParser& arguments, const QString& defaultPreset);

    /// The preset (or the model's own settings), then --settings, then each --set.
    const Settings& settings() const { return m_settings; }
    const QCommandLineParser& arguments() const { return m_arguments; }
    Knowledge& knowledge() { return m_knowledge; }

    /// Prints any warnings about the model.
    Network network(const Settings& settings, Needs needs = {});
    void tellMisfit() const;

    // These throw a UsageError.
    QString required(const QString& option) const;
    double number(const QString& option, double least, double most) const;
    int count(const QString& option, int least, int most) const;
    Settings withAssignments(Settings settings, const QString& option) const;
    /// With --settings and --set applied.
    Settings adjusted(Settings settings) const;
    void readSweeps(Selection& selection) const;

    /// Shows progress on a terminal.
    Job job(const QString& activity) const;

    /// Prints a message on standard error.
    static void tell(const QString& message);

    /// Tells of each skipped file, and returns whether any was damaged.
    static bool tellSkipped(const ImageList& images);

private:
    const QCommandLineParser& m_arguments;
    Settings m_settings;
    Knowledge m_knowledge;
    Learner m_learner;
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
    QStringList refused{}; ///< Common options that it could not honour.
};

Command layersCommand();
Command featuresCommand();
Command mergeCommand();
Command rdmCommand();
Command learnCommand();
Command trainCommand();
Command classifyCommand();
Command evaluateCommand();
Command figureCommand();
Command hardwareCommand();
Command sweepCommand();
Command narrowCommand();
Command verifyCommand();
Command reproduceCommand();
Command benchCommand();
Command parametersCommand();

/// Pads the cells of each column to one width.
QString alignedText(const QList<QStringList>& rows);

/// All of `hmax`. Returns the exit status: 0 done, 1 failed, 2 wrong usage.
int runCommandLine(int argc, char** argv);

} // namespace hmax
