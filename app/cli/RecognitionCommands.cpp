#include "app/cli/Command.h"
#include "app/figures/Views.h"
#include "app/io/QtJson.h"
#include "core/analysis/Statistics.h"
#include "core/base/Random.h"
#include "core/io/ClassFolder.h"
#include "core/io/DistanceStore.h"
#include "core/io/FeatureFile.h"
#include "core/io/Files.h"
#include "core/io/ModelFile.h"
#include "core/network/Parameter.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Experiment.h"
#include "widgets/Translation.h"

#include <QJsonArray>

namespace hmax {
namespace {

Outcome train(Invocation& call)
{
    call.refuseStimulus();
    const std::string path = call.output("out", {"mat"});
    const auto checkCount = [&](size_t images) {
        checkTrainable(images, {call.settings()}, call.learning().model.get());
    };
    const ClassFolder folder = call.classFolder(call.operands().front(), checkCount);
    const bool damaged = folder.images.damageReport().has_value();
    call.tellMisfit();
    const Model model =
        trainModel(folder.data, call.settings(), call.learning().model, openDistanceStore, call.job(tr("Training")));
    writeModel(path, model);
    return {
        {{"out", toQt(path)},
         {"classes", toJson(folder.data.classes)},
         {"images", int(folder.images.paths.size())},
         {"skipped", toJson(folder.images.skipped)},
         {"prototypes", model.prototypeCount()}},
        tr("Wrote a model of %1 classes, from %2 images, to %3.\n")
            .arg(QString::number(folder.data.classes.size()), QString::number(folder.images.paths.size()), toQt(path)),
        !damaged};
}

Outcome classify(Invocation& call)
{
    const std::string modelPath = call.required("model");
    const Model& model = *call.learning().model;
    if (!model.classifier)
        throw FileError(modelPath, Text("It holds no classifier. hmax train makes one."));
    if (const std::optional<Text> misfit = classifierMisfit(model, call.settings()))
        throw Error(*misfit);
    FeatureTable table =
        extractTable(call.images(call.operands()), call.network(call.settings()), {}, call.job(tr("Images")));
    const bool damaged = Invocation::tellSkipped(table.images.skipped);

    const std::vector<std::string>& classes = model.classifier->classes;
    const std::vector<double> scores = model.classifier->scores(std::move(table.values));
    QJsonArray results;
    QList<QStringList> lines;
    for (size_t i = 0; i < table.images.paths.size(); ++i) {
        const auto own = std::span(scores).subspan(i * classes.size(), classes.size());
        const QString label = toQt(classes[bestClass(own)]);
        QJsonObject byClass;
        for (size_t c = 0; c < classes.size(); ++c)
            byClass[toQt(classes[c])] = own[c];
        results.append(QJsonObject{{"image", toQt(table.images.paths[i])},
                                   {"label", label},
                                   {"score", own[bestClass(own)]},
                                   {"scores", byClass}});
        lines.append({toQt(table.images.paths[i]), label, QString::number(own[bestClass(own)], 'f', 3)});
    }
    return {{{"classes", toJson(classes)}, {"results", results}, {"skipped", toJson(table.images.skipped)}},
            alignedText(lines),
            !damaged};
}

QJsonObject toJson(const Evaluation& evaluation, const std::vector<std::string>& classes)
{
    QJsonObject perClass;
    for (size_t label = 0; label < classes.size(); ++label)
        perClass[toQt(classes[label])] = evaluation.classAccuracies[label];
    QJsonArray splits;
    for (const double accuracy : evaluation.accuracies)
        splits.append(accuracy);
    return {{"accuracy", mean(evaluation.accuracies)},
            {"accuracy_sd", deviation(evaluation.accuracies)},
            {"split_accuracies", splits},
            {"per_class", perClass}};
}

QString accuracyText(const Evaluation& evaluation)
{
    return QString("%1% ± %2")
        .arg(mean(evaluation.accuracies), 0, 'f', 1)
        .arg(deviation(evaluation.accuracies), 0, 'f', 1);
}

Outcome evaluateFolder(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    const Protocol protocol{call.count("train", 1, 100'000), call.count("test", 1, 100'000),
                            call.count("splits", 1, 1000)};
    std::vector<Variant> variants{{call.settings()}};
    if (const auto [a, b] = call.sides(Phase::Classifier); a)
        variants.push_back({b, !arguments.isSet("no-retraining")});
    else if (arguments.isSet("no-retraining"))
        throw UsageError(Text("--no-retraining needs --versus, to say what B is."));
    for (Variant& variant : variants)
        variant.layers = call.layers(variant.settings);
    checkVariants(variants, call.learning().model.get());
    ClassFolder folder = call.classFolder(call.operands().front());
    const bool damaged = folder.images.damageReport().has_value();
    call.tellMisfit();
    const int64_t seed = call.settings().seed;
    if (arguments.isSet("shuffle-labels")) {
        const std::vector<int> labels = folder.data.labels;
        std::ranges::transform(randomOrder(int(labels.size()), {seed, 0}), folder.data.labels.begin(),
                               [&](int i) { return labels[i]; });
    }
    const std::vector<Evaluation> found =
        evaluate(folder.data, drawSplits(folder.data, protocol, seed), variants, call.learning().model,
                 openDistanceStore, call.job(tr("Evaluating")));

    if (const int sources = found[0].sourcesNotTested; sources > 0)
        Invocation::tell(tr("%1 images are not tested, since the model's dictionary was cut from them.").arg(sources));
    const std::vector<std::string>& classes = folder.data.classes;
    Outcome outcome{toJson(found[0], classes), {}, !damaged};
    outcome.json["classes"] = int(classes.size());
    outcome.json["layers"] = hmax::toJson(variants[0].layers);
    outcome.json["train"] = protocol.train;
    outcome.json["test"] = protocol.test;
    outcome.json["splits"] = protocol.splits;
    outcome.json["sources_not_tested"] = found[0].sourcesNotTested;
    outcome.json["skipped"] = hmax::toJson(folder.images.skipped);
    QList<QStringList> lines;
    for (size_t label = 0; label < classes.size(); ++label) {
        lines.append(QStringList{toQt(classes[label])});
        for (const Evaluation& evaluation : found)
            lines.last().append(QString("%1%").arg(evaluation.classAccuracies[label], 5, 'f', 1));
    }
    outcome.text =
        alignedText(lines) + tr("\nAccuracy %1: the mean over %2 classes, and its standard deviation over %3 splits.\n")
                                 .arg(accuracyText(found[0]))
                                 .arg(classes.size())
                                 .arg(protocol.splits);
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

Command trainCommand()
{
    return {"train",
            "DIR --out MODEL.mat",
            1,
            1,
            tr("Learn a dictionary and a classifier from one folder a class."),
            {{"out", tr("The model file to write."), "MODEL.mat"}},
            train,
            "classic",
            {"calibrate"}};
}

Command classifyCommand()
{
    return {"classify",
            "PATH… --model MODEL.mat",
            1,
            -1,
            tr("Label images with a trained model."),
            {},
            classify,
            "classic",
            {"calibrate"}};
}

Command evaluateCommand()
{
    return {"evaluate",
            "DIR",
            1,
            1,
            tr("Measure accuracy on one folder a class. A stopped run resumes."),
            {{"train", tr("Training images a class."), "N", "15"},
             {"test", tr("Test images a class, or as many as are left."), "N", "50"},
             {"splits", tr("Random splits."), "N", "3"},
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
