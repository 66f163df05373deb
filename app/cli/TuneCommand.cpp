#include "app/cli/Command.h"
#include "app/io/QtJson.h"
#include "core/io/SettingsFile.h"
#include "core/io/TuningLog.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

QJsonObject jsonOf(const Candidate& candidate, const TuningRequest& request)
{
    QJsonObject values;
    for (size_t i = 0; i < request.ranges.size(); ++i)
        values[toQt(request.ranges[i].key)] = candidate.values[i];
    QJsonObject object{{"values", values}, {"validation_accuracy", candidate.accuracy}};
    if (request.mostMilliseconds > 0)
        object["milliseconds"] = candidate.milliseconds;
    return object;
}

QString summaryOf(const Tuning& tuning)
{
    const TuningRequest& request = tuning.request;
    const Candidate& best = tuning.candidates[tuning.best];
    QList<QStringList> lines{{{}, tr("start"), tr("best")}};
    for (size_t i = 0; i < request.ranges.size(); ++i) {
        const std::string& key = request.ranges[i].key;
        lines.append(
            {toQt(key), toQt(parameter(request.start, key).get(request.start)), toQt(numberText(best.values[i]))});
    }
    lines.append({tr("test accuracy, %"), decimals(tuning.onTest[0].accuracies[0], 1),
                  decimals(tuning.onTest[1].accuracies[0], 1)});
    return alignedText(lines) + tr("The best of %1 candidates scored %2% on the validation images. The search never "
                                   "saw the %3 test images.\n")
                                    .arg(QString::number(tuning.candidates.size()), decimals(best.accuracy, 1),
                                         QString::number(tuning.onTest[0].trials.size()));
}

Outcome tuneFolder(Invocation& call)
{
    call.refuseStimulus();
    const QCommandLineParser& arguments = call.arguments();
    TuningRequest request{.start = call.settings(),
                          .ranges = {},
                          .budget = call.count("budget", 1, 100'000),
                          .train = arguments.isSet("train") ? call.count("train", 1, 100'000) : 0,
                          .mostMilliseconds = arguments.isSet("max-ms") ? call.number("max-ms", 0.01, 1e6) : 0};
    call.required("vary");
    for (const std::string& text : toStd(arguments.values("vary")))
        request.ranges.push_back(TunedRange::parse(request.start, text));
    const std::string path = call.output("out", {"json"});
    const ClassFolder folder = call.classFolder(call.operands().front());
    const auto writeBest = [&](const Tuning& soFar) {
        if (soFar.best >= 0)
            writeFile(path, toJsonText(request.settingsOf(soFar.candidates[soFar.best])));
    };
    const Tuning tuning = tuneResumably(folder.data, request, writeBest, call.job(tr("Searching")));
    writeBest(tuning);

    call.recorded().learntInEachRun = true;
    call.recorded().laterPhases = {Phase::Classifier};
    QJsonArray candidates;
    for (const Candidate& candidate : tuning.candidates)
        candidates.append(jsonOf(candidate, request));
    return {{{"out", toQt(path)},
             {"best", candidates[tuning.best]},
             {"accuracy", tuning.onTest[1].accuracies[0]},
             {"start_accuracy", tuning.onTest[0].accuracies[0]},
             {"train", tuning.request.train},
             {"test_images", int(tuning.onTest[0].trials.size())},
             {"candidates", candidates},
             {"skipped", toJson(folder.images.skipped)}},
            summaryOf(tuning) + tr("Wrote the best settings to %1.\n").arg(toQt(path)),
            !folder.images.damageReport()};
}

} // namespace

Command tuneCommand()
{
    return {"tune",
            "DIR --vary KEY=LOW:HIGH… --out FILE.json",
            1,
            1,
            tr("Search for the most accurate settings on one folder a class. A stopped run resumes."),
            {{"vary", tr("A numeric setting and its range. May be repeated."), "KEY=LOW:HIGH"},
             {"out", tr("The settings file to write. It holds the best so far."), "FILE.json"},
             {"budget", tr("Candidates to try."), "N", "60"},
             {"train", tr("Training images a class, and as many for validation: a third, or 15 of over 30."), "N"},
             {"max-ms", tr("Accept only candidates that take at most so long an image, on this computer."), "MS"}},
            tuneFolder,
            "classic",
            {"calibrate", "model"}};
}

} // namespace hmax
