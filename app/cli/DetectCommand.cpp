#include "app/cli/Command.h"
#include "app/figures/DetectorFigure.h"
#include "app/io/FigureFile.h"
#include "app/io/QtJson.h"
#include "core/base/Parallel.h"
#include "core/io/Csv.h"
#include "core/io/TruthFile.h"
#include "core/recognition/Classifier.h"
#include "widgets/Translation.h"
#include "widgets/figure/Export.h"

#include <QJsonArray>
#include <cmath>

namespace hmax {
namespace {

Detector detectorOf(Invocation& call)
{
    const std::string path = call.required("model");
    const Model& model = *call.learning().model;
    if (!model.classifier)
        throw FileError(path, Text("It holds no classifier. hmax train makes one."));
    if (const std::optional<Text> misfit = classifierMisfit(model, call.settings()))
        throw Error(*misfit);
    if (const std::optional<Text> obstacle = Detector::obstacle(call.settings(), *model.classifier))
        throw FileError(path, *obstacle);
    call.recorded().laterPhases = {Phase::Classifier};
    return {call.network(call.settings()), model.classifier};
}

/// A scene that cannot be used is added to the list's skipped files, and has no detections.
std::vector<JudgedScene> scanAll(const Detector& detector, ImageList& images, ScaleRange scales, double threshold,
                                 const Job& job)
{
    const std::shared_ptr<const ImageSet> set = imageSet(images.paths, {});
    std::vector<JudgedScene> scenes(set->count());
    std::vector<std::optional<Text>> failures(set->count());
    std::atomic<int> done = 0;
    parallelFor(set->count(), job, [&](int image) {
        try {
            scenes[image].found = detector.scan(*set->load(image), scales, job).detections(threshold);
        } catch (const Error& failure) {
            failures[image] = causeOf(failure);
        }
        job.report(++done, set->count());
    });
    for (int image = 0; image < set->count(); ++image) {
        if (failures[image])
            images.skipped.push_back({images.paths[image], *failures[image], true});
    }
    if (std::ranges::count(failures, false, [](const auto& failure) { return failure.has_value(); }) == 0)
        throw images.nothingUsable();
    return scenes;
}

/// The first row holds the columns' names.
std::vector<CsvRow> rowsOf(const std::vector<JudgedScene>& scenes, const std::vector<std::string>& paths,
                           const std::vector<std::string>& classes, double threshold)
{
    const auto pixels = [](double value) { return numberText(std::round(value * 100) / 100); };
    std::vector<CsvRow> rows{{"image", "class", "top", "left", "height", "width", "score"}};
    for (size_t image = 0; image < scenes.size(); ++image) {
        for (const auto& [label, box, score] : scenes[image].found) {
            if (score >= threshold)
                rows.push_back({paths[image], classes[label], pixels(box.top), pixels(box.left), pixels(box.height),
                                pixels(box.width), numberText(score)});
        }
    }
    return rows;
}

QJsonArray jsonOf(const std::vector<CsvRow>& rows)
{
    QJsonArray detections;
    for (const CsvRow& row : std::span(rows).subspan(1)) {
        QJsonObject detection;
        for (size_t column = 0; column < row.size(); ++column) {
            const QString cell = toQt(row[column]);
            detection[toQt(rows[0][column])] = column < 2 ? QJsonValue(cell) : QJsonValue(cell.toDouble());
        }
        detections.append(detection);
    }
    return detections;
}

QString linesOf(const std::vector<CsvRow>& rows)
{
    QList<QStringList> lines;
    for (const CsvRow& row : rows)
        lines.append(toQt(row));
    return alignedText(lines);
}

void addCurve(Outcome& outcome, const PrecisionRecall& curve)
{
    const auto arrayOf = [](const std::vector<double>& values) {
        QJsonArray array;
        std::ranges::copy(values, std::back_inserter(array));
        return array;
    };
    outcome.json["objects"] = curve.objects;
    outcome.json["recall_at_equal_error"] = 100 * curve.recallAtEqualError;
    outcome.json["curve"] = QJsonObject{{"threshold", arrayOf(curve.thresholds)},
                                        {"precision", arrayOf(curve.precisions)},
                                        {"recall", arrayOf(curve.recalls)}};
    outcome.text += tr("Where recall equals precision, %1% of the %2 objects are found.\n")
                        .arg(decimals(100 * curve.recallAtEqualError, 1), QString::number(curve.objects));
}

Outcome detect(Invocation& call)
{
    const QCommandLineParser& arguments = call.arguments();
    require(call.settings().stimulus == StimulusSettings(), Text("The settings stimulus.* do not apply to detection."));
    require(arguments.isSet("truth") || !arguments.isSet("curve"), Text("--curve needs --truth."));
    const ScaleRange scales = ScaleRange::parse(toStd(arguments.value("scales")));
    const double threshold = call.number("threshold", -1000, 1000);
    const Detector detector = detectorOf(call);
    const Classifier& classifier = detector.classifier();
    ImageList images = call.images(call.operands());
    std::vector<std::vector<Box>> truth;
    if (arguments.isSet("truth")) {
        require(classifier.classes.size() == 2, Text("--truth needs a model of one class besides the background."));
        call.inputs().add(call.required("truth"));
        truth = readTruth(call.required("truth"), images.paths, classifier.exampleSize);
    }
    const std::string out = arguments.isSet("out") ? call.output("out", {"csv"}) : "";
    const std::string curvePath = arguments.isSet("curve") ? call.output("curve", figureFormats()) : "";
    require(out.empty() || curvePath.empty() || absolutePath(out) != absolutePath(curvePath),
            Text("--out and --curve name the same file."));
    if (!out.empty())
        call.inputs().checkOutput(out + ".json");

    std::vector<JudgedScene> scenes =
        scanAll(detector, images, scales, truth.empty() ? threshold : -HUGE_VAL, call.job(tr("Images")));
    const std::vector<CsvRow> rows = rowsOf(scenes, images.paths, classifier.classes, threshold);
    Outcome outcome{.json = {{"images", int(images.paths.size())},
                             {"threshold", threshold},
                             {"scales", QJsonArray{scales.least, scales.most}},
                             {"skipped", toJson(images.skipped)}},
                    .text = out.empty()
                                ? linesOf(rows)
                                : tr("Wrote %1 detections to %2.\n").arg(QString::number(rows.size() - 1), toQt(out)),
                    .complete = !Invocation::tellSkipped(images.skipped)};
    if (!truth.empty()) {
        for (size_t image = 0; image < scenes.size(); ++image)
            scenes[image].truth = truth[image];
        const PrecisionRecall curve = precisionRecall(scenes);
        addCurve(outcome, curve);
        const Paper paper{.widthMm = 85};
        const Sheet sheet{{precisionRecallBlock(curve)}, {paper.layoutWidth(), paper.layoutWidth()}, paper};
        if (!curvePath.empty())
            writeSheet(toQt(curvePath), sheet, toQt(call.record()));
    }
    if (!out.empty()) {
        QJsonObject summary = outcome.json;
        summary["record"] = toJsonObject(call.record());
        writeWithRecord(out, toCsv(rows), toText(summary));
    }
    outcome.json["detections"] = jsonOf(rows);
    return outcome;
}

} // namespace

QList<QCommandLineOption> detectionOptions()
{
    return {{"threshold", tr("The least score of a detection."), "T", "0"},
            {"scales", tr("The sizes to seek, as multiples of the training size."), "MIN:MAX", "1:1"}};
}

Command detectCommand()
{
    return {"detect",
            "PATH… --model MODEL.mat",
            1,
            -1,
            tr("Find a trained model's classes in scenes."),
            detectionOptions() +
                QList<QCommandLineOption>{
                    {"out", tr("Write the boxes to this table."), "FILE.csv"},
                    {"truth", tr("Measure precision and recall against the true places in this file."), "FILE"},
                    {"curve", tr("Draw precision against recall as .png, .svg or .pdf, or write it as .csv."), "FILE"}},
            detect,
            "classic",
            {"calibrate"}};
}

} // namespace hmax
