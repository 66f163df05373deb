#include "app/cli/PaperTables.h"
#include "app/cli/Reproduction.h"
#include "app/figures/Parts.h"
#include "app/io/FigureFile.h"
#include "core/analysis/Statistics.h"
#include "core/io/ClassFolder.h"
#include "core/io/DistanceStore.h"
#include "core/io/Files.h"
#include "core/network/Parameter.h"
#include "core/recognition/Experiment.h"
#include "widgets/Translation.h"
#include "widgets/figure/Export.h"
#include "widgets/figure/Theme.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace hmax {
namespace {

/// Over categories, which are tested on images of their own.
Difference pairedDifference(const std::vector<double>& a, const std::vector<double>& b)
{
    std::vector<double> changes(a.size());
    std::ranges::transform(b, a, changes.begin(), std::minus());
    const Estimate estimate = Estimate::ofMean(changes);
    return {estimate.value, estimate.low(), estimate.high(), estimate.pValue()};
}

Reproduction chikkerurTable(Invocation& call, int table, const ClassFolder& folder)
{
    const std::vector<PaperRow> paper = paperTable(table);
    Settings papers = call.settings();
    if (papers.first<MatchSettings>().dictionary.prototypesPerSize == DictionarySettings().prototypesPerSize)
        papers.first<MatchSettings>().dictionary.prototypesPerSize = 500;
    std::vector<Variant> variants;
    for (const PaperRow& row : paper) {
        Settings settings = call.settings();
        settings.first<MatchSettings>().dictionary.prototypesPerSize =
            call.adjusted(papers).first<MatchSettings>().dictionary.prototypesPerSize;
        for (const char* assignment : row.assignments)
            assign(settings, assignment);
        variants.push_back({settings});
    }
    const Protocol protocol{call.arguments().isSet("train") ? call.count("train", 1, 10'000) : 15,
                            call.count("test", 1, 10'000),
                            call.arguments().isSet("splits") ? call.count("splits", 1, 1000) : 5};
    const std::vector<Evaluation> found = evaluate(folder.data, drawSplits(folder.data, protocol, call.settings().seed),
                                                   variants, {}, openDistanceStore, call.job(tr("Evaluating")));

    Reproduction result{{{"variant", "measured", "measured_sd", "published", "published_sd", "p_against_first",
                          "difference", "difference_low", "difference_high"}}};
    Table numbers{{{{}, tr("measured"), tr("published"), tr("p against row 1")}}};
    Plot plot{{tr("row"), 0.5, double(paper.size()) + 0.5, false, true},
              {tr("accuracy, %"), 100, 0},
              {{Series::Style::MarkedLine, 0, tr("measured")}, {Series::Style::MarkedLine, 1, tr("published")}}};
    for (size_t i = 0; i < paper.size(); ++i) {
        const std::vector<double>& splits = found[i].accuracies;
        const Difference change = i == 0 ? Difference{.mean = unknown} : accuracyDifference(found[0], found[i]);
        const double p = change.pValue;
        result.rows.append({paper[i].label, fixed(mean(splits)), fixed(deviation(splits)), fixed(paper[i].accuracy),
                            fixed(paper[i].deviation), fixed(p, 4), fixed(change.mean), fixed(change.low),
                            fixed(change.high)});
        numbers.rows.append({QString("%1  %2").arg(i + 1).arg(paper[i].label),
                             fixed(mean(splits), 1) + " ± " + fixed(deviation(splits), 1), fixed(paper[i].accuracy, 1),
                             number(p, 2)});
        plot.series[0].add(double(i + 1), mean(splits));
        plot.series[1].add(double(i + 1), paper[i].accuracy);
        plot.y.low = std::min({plot.y.low, mean(splits) - 2, paper[i].accuracy - 2});
        plot.y.high = std::max({plot.y.high, mean(splits) + 2, paper[i].accuracy + 2});
    }
    result.figure = Block::row({{tr("Chikkerur and Poggio, Table %1").arg(table), numbers}, {{}, plot}});
    result.caption =
        tr("%1 classes, %2 training and up to %3 test images a class, %4 splits. Ours is one against the rest.")
            .arg(folder.data.classes.size())
            .arg(protocol.train)
            .arg(protocol.test)
            .arg(protocol.splits);
    return result;
}

/// One category against the background, for each class that has enough images. Variants come in pairs: Euclidean, then
/// Manhattan.
std::vector<std::pair<QString, std::vector<Evaluation>>>
detections(Invocation& call, const ClassFolder& folder, const std::vector<Variant>& euclidean, const Protocol& protocol)
{
    const LabelledImages& all = folder.data;
    const auto background = std::ranges::find_if(
        all.classes, [](const std::string& name) { return toQt(name).contains("background", Qt::CaseInsensitive); });
    if (background == all.classes.end())
        throw Error(Text("%1 has no class with “background” in its name.").arg(all.images->title));
    std::vector<Variant> variants;
    for (const Variant& variant : euclidean) {
        variants.insert(variants.end(), 2, variant);
        variants.back().settings.first<MatchSettings>().metric = Metric::Manhattan;
    }

    std::vector<std::pair<QString, std::vector<Evaluation>>> found;
    for (int label = 0; label < int(all.classes.size()); ++label) {
        std::vector<int> images = all.imagesOf(label);
        if (all.classes[label] == *background || int(images.size()) < protocol.train + protocol.test)
            continue;
        LabelledImages pair{{}, std::vector<int>(images.size(), 0), {all.classes[label], *background}};
        std::ranges::copy(all.imagesOf(int(background - all.classes.begin())), std::back_inserter(images));
        pair.labels.resize(images.size(), 1);
        pair.images = subsetOf(all.images, images);
        const QString name = toQt(all.classes[label]);
        found.emplace_back(name, evaluate(pair, drawSplits(pair, protocol, call.settings().seed), variants, {},
                                          openDistanceStore, call.job(name)));
    }
    if (found.empty())
        throw Error(Text("No class of %1 has %2 images.").arg(all.images->title).arg(protocol.train + protocol.test));
    return found;
}

/// Figure 3 compares the classifiers, and Figure 4 the numbers of prototypes.
Reproduction manhattanFigure(Invocation& call, int figure, const ClassFolder& folder)
{
    const Protocol protocol{call.arguments().isSet("train") ? call.count("train", 1, 10'000) : 50,
                            call.count("test", 1, 10'000),
                            call.arguments().isSet("splits") ? call.count("splits", 1, 1000) : 10};
    std::vector<Variant> variants;
    for (const int count : figure == 3 ? std::vector{250, 250} : std::vector{2, 5, 12, 25, 50, 125, 250}) {
        Settings settings = call.settings();
        settings.first<MatchSettings>().dictionary.prototypesPerSize = count;
        settings.classifier.kind = figure == 3 && variants.empty() ? ClassifierKind::Svm : ClassifierKind::GentleBoost;
        variants.push_back({settings});
    }
    const auto found = detections(call, folder, variants, protocol);

    Reproduction result{{{"category", "classifier", "prototypes", "euclidean", "euclidean_sd", "manhattan",
                          "manhattan_sd", "change", "p", "published_change"}},
                        figure == 3 ? Block::row({}) : Block::column({})};
    result.caption = tr("Accuracy in percent, measured: %1 + %1 training and %2 + %2 test images, %3 splits. The paper "
                        "prints plots only, and says that the two distances are comparable.")
                         .arg(protocol.train)
                         .arg(protocol.test)
                         .arg(protocol.splits);
    std::vector<Plot> plots(found.size() + 1, {{tr("prototypes"), 6, 1300, true},
                                               {{}, 50, 100},
                                               {{Series::Style::MarkedLine, 0, tr("Euclidean")},
                                                {Series::Style::MarkedLine, 1, tr("Manhattan")}}});
    for (size_t v = 0; v < variants.size(); ++v) {
        const Settings& settings = variants[v].settings;
        const int prototypes = settings.first<MatchSettings>().dictionary.prototypesPerSize *
                               int(settings.first<MatchSettings>().dictionary.sizes.size());
        const double published = figure == 3 ? std::array{-0.07, 0.2}[v] : unknown;
        Table table{{{{}, tr("Euclidean"), tr("Manhattan"), tr("change"), tr("p")}}};
        std::array<std::vector<double>, 2> means;
        for (size_t c = 0; c <= found.size(); ++c) {
            const bool last = c == found.size(); // The last row is paired over the categories.
            const std::vector<double> a = last ? means[0] : found[c].second[2 * v].accuracies;
            const std::vector<double> b = last ? means[1] : found[c].second[2 * v + 1].accuracies;
            const QString name = last ? tr("mean") : found[c].first;
            const double p =
                (last ? pairedDifference(a, b) : accuracyDifference(found[c].second[2 * v], found[c].second[2 * v + 1]))
                    .pValue;
            means[0].push_back(mean(a));
            means[1].push_back(mean(b));
            result.rows.append({name, toQt(parameter(Settings(), "classifier.kind").get(settings)),
                                QString::number(prototypes), fixed(mean(a)), fixed(deviation(a)), fixed(mean(b)),
                                fixed(deviation(b)), fixed(mean(b) - mean(a)), fixed(p, 4),
                                fixed(last ? published : unknown)});
            if (p < 0.05)
                table.alarms.append(table.rows.size());
            table.rows.append({name, fixed(mean(a), 1), fixed(mean(b), 1), fixed(mean(b) - mean(a)), fixed(p, 3)});
            plots[c].series[0].add(prototypes, mean(a));
            plots[c].series[1].add(prototypes, mean(b));
        }
        table.rows.append({tr("published mean"), {}, {}, fixed(published), {}});
        if (figure == 3)
            result.figure.children.push_back(
                {titled({translated(parameter(Settings(), "classifier.kind").choices[v].label), tr("red: p < 0.05")}),
                 table});
    }
    constexpr size_t columns = 4;
    for (size_t c = 0; figure == 4 && c < plots.size(); ++c) {
        if (c % columns == 0)
            result.figure.children.push_back(Block::row({}));
        result.figure.children.back().children.push_back({c < found.size() ? found[c].first : tr("mean"), plots[c]});
    }
    result.height =
        figure == 3 ? lineHeight * double(found.size() + 8) : 190.0 * double(result.figure.children.size()) + 40;
    return result;
}

Outcome reproduce(Invocation& call)
{
    const QStringList operands = call.arguments().positionalArguments();
    const QRegularExpressionMatch name =
        QRegularExpression(R"(^(table|fig|figure|)[-_ ]?(\d)$)").match(operands[0].toLower());
    const bool isFigure = name.captured(1).startsWith("fig");
    const int which = name.captured(2).toInt();
    const bool isAblation = operands[0].toLower() == "ablation";
    if (!isAblation && (isFigure ? which != 3 && which != 4 : paperTable(which).empty()))
        throw UsageError(Text("“%1” cannot be reproduced. Choose table2, table3, table5, table6, table7, figure3, "
                              "figure4 or ablation.")
                             .arg(operands[0].toStdString()));
    const std::string out = call.required("out");
    const std::string fileStem = isAblation ? "ablation" : (isFigure ? "figure" : "table") + std::to_string(which);
    const QString stem = toQt(pathIn(out, fileStem));
    const ClassFolder folder = call.classFolder(toStd(operands[1]));
    const bool damaged = folder.images.damageReport().has_value();
    makeFolder(out);
    for (const char* suffix : {".csv", ".png", ".pdf"})
        call.inputs().checkOutput(toStd(stem) + suffix);
    const Reproduction result = isAblation ? ablation(call, folder)
                                : isFigure ? manhattanFigure(call, which, folder)
                                           : chikkerurTable(call, which, folder);

    const Paper paper;
    const Sheet sheet{{result.figure, result.caption}, {paper.layoutWidth(), result.height}, paper};
    call.recorded().learntInEachRun = true;
    call.recorded().laterPhases = {Phase::Classifier};
    const std::string record = call.record();
    writeFileSet(out,
                 {{fileStem + ".csv", toCsv(result.rows)},
                  {fileStem + ".csv.json", record},
                  {fileStem + ".png", encodeSheet(sheet, "png", toQt(record)).toStdString()},
                  {fileStem + ".pdf", encodeSheet(sheet, "pdf", toQt(record)).toStdString()}},
                 call.inputs());
    QJsonArray rows;
    for (const QStringList& row : result.rows.mid(1)) {
        QJsonObject object;
        for (qsizetype i = 0; i < row.size(); ++i) {
            bool isNumber = false;
            const double value = row[i].toDouble(&isNumber);
            object[result.rows[0][i]] = isNumber && i > 0  ? QJsonValue(value)
                                        : row[i].isEmpty() ? QJsonValue()
                                                           : row[i];
        }
        rows.append(object);
    }
    return {{{"rows", rows}, {"files", QJsonArray{stem + ".csv", stem + ".png", stem + ".pdf"}}},
            alignedText(result.rows) + tr("Wrote %1.csv, .png and .pdf.\n").arg(stem),
            !damaged};
}

} // namespace

QString fixed(double value, int decimals)
{
    return std::isnan(value) ? QString() : QString::number(value, 'f', decimals);
}

Command reproduceCommand()
{
    return {"reproduce",
            "TABLE DIR --out DIR",
            2,
            2,
            tr("Measure table2, table3, table5, table6, table7, figure3, figure4 or ablation on Caltech 101."),
            {{"out", tr("The folder to write to."), "DIR"},
             {"train", tr("Training images a class, if not the paper's."), "N"},
             {"test", tr("Test images a class, or as many as are left."), "N", "50"},
             {"splits", tr("Random splits, if not as many as in the paper."), "N"}},
            reproduce,
            "classic",
            {"calibrate", "model"}};
}

} // namespace hmax
