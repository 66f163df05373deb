#include "app/cli/Command.h"
#include "app/figures/Views.h"
#include "app/io/FigureFile.h"
#include "app/io/QtJson.h"
#include "core/analysis/Statistics.h"
#include "core/base/Random.h"
#include "core/io/DistanceStore.h"
#include "core/io/ImageFile.h"
#include "core/recognition/Experiment.h"
#include "core/recognition/Roc.h"
#include "widgets/Translation.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hmax {
namespace {

QJsonArray toJson(const std::vector<double>& values)
{
    QJsonArray array;
    for (const double value : values)
        array.append(value);
    return array;
}

QJsonObject toJson(const Evaluation& evaluation, const std::vector<std::string>& classes)
{
    QJsonObject perClass;
    for (size_t label = 0; label < classes.size(); ++label)
        perClass[toQt(classes[label])] = evaluation.classAccuracies[label];
    QJsonObject object{{"accuracy", mean(evaluation.accuracies)},
                       {"accuracy_sd", deviation(evaluation.accuracies)},
                       {"split_accuracies", toJson(evaluation.accuracies)},
                       {"per_class", perClass}};
    if (const std::vector<RocCurve> curves = rocCurves(evaluation); !curves.empty()) {
        QJsonArray ofSplits;
        for (const RocCurve& curve : curves)
            ofSplits.append(QJsonObject{{"auc", curve.area},
                                        {"false_positive_rate", toJson(curve.falsePositiveRates)},
                                        {"true_positive_rate", toJson(curve.truePositiveRates)}});
        object["auc"] = meanArea(curves);
        object["positive_class"] = toQt(classes[1]);
        object["roc"] = ofSplits;
    }
    return object;
}

QString accuracyText(const Evaluation& evaluation)
{
    QString text = decimals(mean(evaluation.accuracies), 1) + u'%';
    if (evaluation.accuracies.size() > 1)
        text += " ± " + decimals(deviation(evaluation.accuracies), 1);
    if (const std::vector<RocCurve> curves = rocCurves(evaluation); !curves.empty())
        text += tr(", AUC %1").arg(decimals(meanArea(curves), 3));
    return text;
}

QString summaryOf(const std::vector<Evaluation>& found, const std::vector<std::string>& classes)
{
    QList<QStringList> lines;
    for (size_t label = 0; label < classes.size(); ++label) {
        lines.append(QStringList{toQt(classes[label])});
        for (const Evaluation& evaluation : found)
            lines.last().append(QString("%1%").arg(evaluation.classAccuracies[label], 5, 'f', 1));
    }
    const size_t splits = found[0].accuracies.size();
    const QString method =
        splits > 1 ? tr("and its standard deviation over %1 splits").arg(splits) : tr("on one split");
    return alignedText(lines) + tr("\nAccuracy %1: the mean over %2 classes, %3.\n")
                                    .arg(accuracyText(found[0]), QString::number(classes.size()), method);
}

std::vector<Variant> variantsOf(Invocation& call)
{
    const bool retrained = !call.arguments().isSet("no-retraining");
    std::vector<Variant> variants{{call.settings()}};
    if (const auto [a, b] = call.sides(Phase::Classifier); a)
        variants.push_back({b, retrained});
    else if (!retrained)
        throw UsageError(Text("--no-retraining needs --versus, to say what B is."));
    for (Variant& variant : variants)
        variant.layers = call.layers(variant.settings);
    checkVariants(variants, call.learning().model.get());
    return variants;
}

/// The frames of one take keep one label.
void shuffleLabels(LabelledImages& data, int64_t seed)
{
    std::vector<int> labelOfTake;
    for (int image = 0; image < int(data.labels.size()); ++image) {
        labelOfTake.resize(data.images->takeOf(image) + 1);
        labelOfTake.back() = data.labels[image];
    }
    const std::vector<int> order = randomOrder(int(labelOfTake.size()), {seed, 0});
    for (int image = 0; image < int(data.labels.size()); ++image)
        data.labels[image] = labelOfTake[order[data.images->takeOf(image)]];
}

QRegularExpression groupPattern(const QString& text)
{
    QRegularExpression pattern(text);
    require(pattern.isValid(),
            Text("--group is not a regular expression: %1.").arg(pattern.errorString().toStdString()));
    require(pattern.captureCount() > 0, Text("--group needs brackets around the group's name, as in '^([a-z]+)_'."));
    return pattern;
}

std::vector<std::string> groupsOf(const std::vector<std::string>& paths, const QRegularExpression& pattern)
{
    std::vector<std::string> groups;
    for (const std::string& path : paths) {
        const std::string file = FramePath::parse(path).file;
        groups.push_back(toStd(pattern.match(toQt(fileNameOf(file))).captured(1)));
        if (groups.back().empty())
            throw FileError(file, Text("--group finds no group in its name."));
    }
    return groups;
}

/// Adds any test folder's images to `folder`, and shuffles its labels if that is asked for.
Splits splitsOf(Invocation& call, ClassFolder& folder, const Protocol& protocol)
{
    const int64_t seed = call.settings().seed;
    if (call.arguments().isSet("shuffle-labels"))
        shuffleLabels(folder.data, seed);
    if (call.arguments().isSet("group"))
        return groupSplits(folder.data, groupsOf(folder.images.paths, groupPattern(call.arguments().value("group"))));
    if (!call.arguments().isSet("test-dir"))
        return drawSplits(folder.data, protocol, seed);

    const ClassFolder testing = call.classFolder(call.required("test-dir"));
    const std::vector<int> tested = addTestImages(folder, testing);
    if (const size_t copies = testing.data.labels.size() - tested.size(); copies > 0)
        Invocation::tell(tr("%1 test images are also training images, and are not tested.").arg(copies));
    return fixedSplit(folder.data, tested);
}

void writeRoc(Invocation& call, const std::string& path, const std::vector<Evaluation>& found,
              const QStringList& classes)
{
    const Paper paper{.widthMm = 85};
    const Sheet sheet{{rocBlock(found, classes)}, {paper.layoutWidth(), paper.layoutWidth()}, paper};
    writeSheet(toQt(path), sheet, toQt(call.record()));
}

Outcome evaluateFolder(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    const char* fixing = arguments.isSet("group") ? "group" : arguments.isSet("test-dir") ? "test-dir" : nullptr;
    for (const std::string_view option : {"train", "test", "splits", "test-dir"}) {
        if (fixing && option != fixing && arguments.isSet(option.data()))
            throw UsageError(Text("--%1 does not go with --%2, which fixes the split.").arg(option).arg(fixing));
    }
    if (arguments.isSet("group"))
        groupPattern(arguments.value("group")); // A mistake is refused before the files are read.
    const std::vector<Variant> variants = variantsOf(call);
    const Protocol protocol{call.count("train", 1, 100'000), call.count("test", 1, 100'000),
                            call.count("splits", 1, 1000),
                            std::ranges::any_of(variants, &Settings::seesMotion, &Variant::settings)};
    ClassFolder folder = call.classFolder(call.operands().front());
    const Splits splits = splitsOf(call, folder, protocol);
    const std::vector<std::string>& classes = folder.data.classes;
    const std::string rocPath = arguments.isSet("roc") ? call.output("roc", figureFormats()) : "";
    if (!rocPath.empty() && classes.size() != 2)
        throw UsageError(Text("--roc needs two classes, and there are %1.").arg(classes.size()));
    call.tellMisfit();
    const std::vector<Evaluation> found =
        evaluate(folder.data, splits, variants, call.learning().model, openDistanceStore, call.job(tr("Evaluating")));

    call.recorded().learntInEachRun = true;
    call.recorded().laterPhases = {Phase::Classifier};
    call.recorded().unknownUnits = found[0].unknownUnits;
    if (!rocPath.empty())
        writeRoc(call, rocPath, found, toQt(classes));
    if (const int sources = found[0].sourcesNotTested; sources > 0)
        Invocation::tell(tr("%1 images are not tested, since the model's dictionary was cut from them.").arg(sources));
    Outcome outcome{toJson(found[0], classes), summaryOf(found, classes), !folder.images.damageReport()};
    outcome.json["classes"] = int(classes.size());
    outcome.json["layers"] = hmax::toJson(variants[0].layers);
    if (arguments.isSet("group")) {
        const std::vector<std::string> all = groupsOf(folder.images.paths, groupPattern(arguments.value("group")));
        const std::set<std::string> groups(all.begin(), all.end());
        outcome.json["groups"] = hmax::toJson(std::vector(groups.begin(), groups.end()));
    }
    outcome.json["judged"] = protocol.countsClips ? "clips" : "images";
    if (!fixing) {
        outcome.json["train"] = protocol.train;
        outcome.json["test"] = protocol.test;
    }
    outcome.json["splits"] = int(splits.size());
    outcome.json["training_images"] = int(splits[0].train.size());
    outcome.json["test_images"] = int(found[0].trials.size() / splits.size());
    outcome.json["sources_not_tested"] = found[0].sourcesNotTested;
    outcome.json["skipped"] = hmax::toJson(folder.images.skipped);
    if (found.size() > 1) {
        const Difference difference = accuracyDifference(found[0], found[1]);
        QJsonObject versus = toJson(found[1], classes);
        versus["difference"] = difference.mean;
        versus["difference_interval"] = QJsonArray{difference.low, difference.high};
        versus["p_value"] = difference.pValue;
        versus["dictionaries"] = found[1].dictionaries.back() + 1;
        versus["retrained"] = variants[1].retrained;
        outcome.json["versus"] = versus;
        outcome.text += (variants[1].retrained ? tr("B, retrained: %1. %2.\n") : tr("B, not retrained: %1. %2.\n"))
                            .arg(accuracyText(found[1]), differenceText(difference));
    }
    return outcome;
}

} // namespace

Command evaluateCommand()
{
    return {"evaluate",
            "DIR",
            1,
            1,
            tr("Measure accuracy on one folder a class. A stopped run resumes."),
            {{"train", tr("Training images, or clips, a class."), "N", "15"},
             {"test", tr("Test images, or clips, a class, or as many as are left."), "N", "50"},
             {"splits", tr("Random splits."), "N", "3"},
             {"test-dir", tr("Train on all of DIR, and test on this folder of the same classes."), "DIR"},
             {"group", tr("Leave out one group at a time. The first brackets give a file's group."), "REGEX"},
             {"roc", tr("For two classes: draw the ROC curve as .png, .svg or .pdf, or write it as .csv."), "FILE"},
             layerOption(),
             versusOption(),
             {"no-retraining", tr("Test B with A's dictionary and classifier.")},
             {"shuffle-labels", tr("As a control: accuracy must then be at chance.")}},
            evaluateFolder,
            "classic",
            {"calibrate"},
            true};
}

} // namespace hmax
