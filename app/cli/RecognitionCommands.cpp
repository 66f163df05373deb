#include "app/cli/Command.h"
#include "app/io/FigureFile.h"
#include "app/io/QtJson.h"
#include "core/io/ClassFolder.h"
#include "core/io/Csv.h"
#include "core/io/DistanceStore.h"
#include "core/io/FeatureFile.h"
#include "core/io/Files.h"
#include "core/io/ImageFile.h"
#include "core/io/ModelFile.h"
#include "core/network/Parameter.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Clips.h"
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
    call.learning().model = std::make_shared<const Model>(model);
    call.recorded().laterPhases = {Phase::Classifier};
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

std::string scoreTable(const std::vector<std::string>& paths, const std::vector<std::string>& classes,
                       std::span<const double> scores)
{
    std::vector<CsvRow> rows{{"image", "label", "score"}};
    for (const std::string& name : classes)
        rows[0].push_back("score_" + name);
    for (size_t i = 0; i < paths.size(); ++i) {
        const auto own = scores.subspan(i * classes.size(), classes.size());
        CsvRow& row = rows.emplace_back(CsvRow{paths[i], classes[bestClass(own)], numberText(own[bestClass(own)])});
        std::ranges::transform(own, std::back_inserter(row), numberText);
    }
    return toCsv(rows);
}

struct Verdicts {
    void add(const std::string& path, const std::vector<std::string>& classes, std::span<const double> scores)
    {
        const int best = bestClass(scores);
        QJsonObject byClass;
        for (size_t label = 0; label < classes.size(); ++label)
            byClass[toQt(classes[label])] = scores[label];
        json.append(QJsonObject{
            {"image", toQt(path)}, {"label", toQt(classes[best])}, {"score", scores[best]}, {"scores", byClass}});
        lines.append({toQt(path), toQt(classes[best]), QString::number(scores[best], 'f', 3)});
    }

    QJsonArray json;
    QList<QStringList> lines;
};

/// Tells of those that run at another rate than the training clips did.
Verdicts verdictsOnClips(const std::vector<std::string>& paths, const Classifier& classifier,
                         std::span<const double> scores)
{
    const std::shared_ptr<const ImageSet> frames = imageSet(paths, {});
    Verdicts verdicts;
    for (const ClipVerdict& clip : clipVerdicts(scores, frames->takes)) {
        const std::string file = FramePath::parse(paths[clip.firstRow]).file;
        verdicts.add(file, classifier.classes, clip.scores);
        if (const std::optional<Text> misfit = rateMisfit(classifier, *frames->load(clip.firstRow)))
            Invocation::tell(toQt(file) + ": " + translated(*misfit));
    }
    return verdicts;
}

Outcome classify(Invocation& call)
{
    const std::string modelPath = call.required("model");
    const Model& model = *call.learning().model;
    if (!model.classifier)
        throw FileError(modelPath, Text("It holds no classifier. hmax train makes one."));
    if (const std::optional<Text> misfit = classifierMisfit(model, call.settings()))
        throw Error(*misfit);
    ImageList images = call.images(call.operands());
    const std::string out = call.arguments().isSet("out") ? call.output("out", {"csv"}) : "";
    if (!out.empty())
        call.inputs().checkOutput(out + ".json");
    FeatureTable table = extractTable(std::move(images), call.network(call.settings()), {}, call.job(tr("Images")));
    call.recorded().laterPhases = {Phase::Classifier};
    call.recorded().unknownUnits = unknownColumns(table.values);
    const bool damaged = Invocation::tellSkipped(table.images.skipped);

    const std::vector<std::string>& classes = model.classifier->classes;
    const std::vector<double> scores = model.classifier->scores(std::move(table.values));
    Verdicts verdicts;
    for (size_t i = 0; i < table.images.paths.size(); ++i)
        verdicts.add(table.images.paths[i], classes, std::span(scores).subspan(i * classes.size(), classes.size()));
    QJsonObject summary{{"classes", toJson(classes)}, {"skipped", toJson(table.images.skipped)}};
    std::optional<Verdicts> clips;
    if (call.settings().seesMotion()) {
        clips = verdictsOnClips(table.images.paths, *model.classifier, scores);
        summary["clips"] = clips->json;
    }
    if (!out.empty()) {
        summary["record"] = toJsonObject(call.record());
        writeWithRecord(out, scoreTable(table.images.paths, classes, scores), toText(summary));
    }
    summary["results"] = verdicts.json;
    const QString wrote =
        tr("Wrote the labels of %1 images to %2.\n").arg(QString::number(verdicts.lines.size()), toQt(out));
    return {summary, out.empty() ? alignedText(clips ? clips->lines : verdicts.lines) : wrote, !damaged};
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
            {{"out", tr("Write each image's label and scores to this table."), "FILE.csv"}, orderOption()},
            classify,
            "classic",
            {"calibrate"}};
}

} // namespace hmax
