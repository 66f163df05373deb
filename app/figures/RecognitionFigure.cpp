#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Statistics.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Roc.h"
#include "widgets/Translation.h"
#include "widgets/figure/Theme.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

template <class Value>
std::vector<int> greatestFirst(const std::vector<Value>& values, size_t count)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    count = std::min(count, order.size());
    std::ranges::partial_sort(order, order.begin() + ptrdiff_t(count), {},
                              [&](int i) { return std::pair(-values[i], i); });
    order.resize(count);
    return order;
}

Block classList(const Scene& scene)
{
    const ClassSet* classes = scene.studyResults.classes.get();
    if (!classes)
        return {tr("No classes yet"),
                Note{tr("Choose a folder that holds one folder of images a class. Or type a name and keep Hold to "
                        "Teach pressed while "
                        "the camera sees an example, for two classes or more; then press Train.")}};
    Table table{{{tr("class"), tr("examples")}}};
    for (int label = 0; label < classes->classes.size(); ++label)
        table.rows.append({classes->classes[label],
                           QString::number(std::ranges::count(classes->examples, label, &ClassSet::Example::label))});
    return {titled({tr("Classes"), hintMark + tr("press Train")}), table};
}

/// The image with the prototypes that speak most for the best class, and the scores.
std::vector<Block> decision(const Scene& scene, size_t rowCount)
{
    const Model* model = scene.setup.learning.model.get();
    Tile tile = inputTile(scene.result);
    const auto image = [&](const QStringList& title) {
        return Block{
            titled(title),
            Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(scene.result), .colorBar = false}};
    };
    if (!model || !model->classifier)
        return {image({tr("Input")}), classList(scene)};
    const Classifier& classifier = *model->classifier;
    const std::optional<Text> misfit = classifierMisfit(*model, scene.settings());
    const std::vector<float> features = scene.result.features();
    if (classifier.featureCount() != int(features.size()))
        return {image({tr("Input")}), {tr("Train again"), Note{translated(misfit.value_or(Text()))}}};

    const std::vector<double> scores = classifier.scores(features);
    const auto [least, most] = std::ranges::minmax(scores);
    Table table{{{tr("class"), tr("score")}}};
    for (const int label : greatestFirst(scores, rowCount)) {
        table.rows.append({toQt(classifier.classes[label]), QString::number(scores[label], 'f', 2)});
        table.bars.append((scores[label] - std::min(least, -1.0)) / (std::max(most, 1.0) - std::min(least, -1.0)));
    }
    const std::vector<float> parts = classifier.contributions(features, bestClass(scores));
    Mosaic glyphs{.colorBar = false};
    for (const int feature : greatestFirst(parts, 5)) {
        const FeaturePlace place = locateFeature(scene.result.network, feature);
        const MatchedLayer matched(scene.result, place.layer);
        if (parts[feature] <= 0 || !matched.best(place.unit).found())
            continue;
        tile.boxes.append(matchBox(matched, place.unit));
        const int unit = place.unit % matched.dictionary().count();
        glyphs.tiles.push_back(
            placed(glyphTile(scene.result, matched, unit), 0, int(glyphs.tiles.size()), QString("#%1").arg(unit)));
    }
    Block list = Block::column({{tr("Scores"), table}});
    if (misfit)
        list.children.push_back({tr("Not retrained"), Note{translated(*misfit)}, Block::natural});
    const ClassSet* classes = scene.studyResults.classes.get();
    if (classes && (!scene.studyResults.assessment || scene.studyResults.assessment->classes.get() != classes))
        list.children.push_back(classList(scene));
    return {Block::column({image({table.rows[1][0], tr("boxed: the strongest evidence")}), {{}, glyphs, 0.4}}), list};
}

Block confusion(const Scene& scene)
{
    const Assessment& assessment = *scene.studyResults.assessment;
    Stack shares = confusionOf(assessment);
    for (int truth = 0; truth < shares.rows(); ++truth) {
        const std::span row(shares.row(0, truth), shares.cols());
        const float total = std::accumulate(row.begin(), row.end(), 0.0F);
        for (float& count : row)
            count *= 100 / total;
    }
    Tile tile = pictureTile(shares, tr("Percent of the true class that got the other label"));
    tile.target = {ConfusionCell};
    tile.boxes.append(rectOf(Field::of(shares, {scene.misjudged->truth, scene.misjudged->truth + 1},
                                       {scene.misjudged->predicted, scene.misjudged->predicted + 1})));
    return {titled({tr("Confusion, %"), tr("true class down")}),
            Mosaic{.tiles = {tile}, .scale = {ColorMap::Magnitude, 0, 100}, .cellLabels = assessment.classes->classes},
            1.3};
}

Block misjudged(const Scene& scene, int columns)
{
    const Misjudged& cell = *scene.misjudged;
    const ClassSet& classes = *scene.studyResults.assessment->classes;
    Mosaic mosaic{.scale = {ColorMap::Grey}, .colorBar = false};
    for (int i = 0; i < int(cell.images.size()); ++i)
        mosaic.tiles.push_back({.row = i / columns,
                                .column = i % columns,
                                .stack = {scene.misjudged, &cell.thumbnails[i]},
                                .name = classes.examples[cell.images[i]].path.section(u'/', -1),
                                .target = {MisjudgedImage, cell.images[i]},
                                .retinal = false});

    return {titled({tr("%1 → %2").arg(classes.classes[cell.truth], classes.classes[cell.predicted]),
                    tr("%1 trials").arg(cell.count)}),
            mosaic};
}

} // namespace

Block rocBlock(std::span<const Evaluation> variants, const QStringList& classes)
{
    Plot plot{{tr("share of %1 taken for %2").arg(classes[0], classes[1]), -0.02, 1.02},
              {tr("share of %1 found").arg(classes[1]), -0.02, 1.02}};
    for (int variant = 0; variant < int(variants.size()); ++variant) {
        const std::vector<RocCurve> curves = rocCurves(variants[variant]);
        QString name = tr("AUC %1").arg(decimals(meanArea(curves), 3));
        if (variants.size() > 1)
            name.prepend(variant == 0 ? "A: " : "B: ");
        for (const RocCurve& curve : curves)
            plot.series.push_back({.ink = variant,
                                   .name = std::exchange(name, {}),
                                   .x = {curve.falsePositiveRates.begin(), curve.falsePositiveRates.end()},
                                   .y = {curve.truePositiveRates.begin(), curve.truePositiveRates.end()}});
    }
    plot.series.push_back({Series::Style::Dashed, Faint, tr("chance"), {0, 1}, {0, 1}});
    return {titled({tr("ROC"), variants.front().accuracies.size() > 1 ? tr("one curve a split") : QString()}), plot};
}

QString differenceText(const Difference& difference)
{
    if (std::isnan(difference.pValue))
        return tr("B − A = %1 points; one split gives no interval").arg(decimals(difference.mean, 1));
    return tr("B − A = %1 points, 95% interval %2 to %3, p = %4")
        .arg(decimals(difference.mean, 1), decimals(difference.low, 1), decimals(difference.high, 1),
             number(difference.pValue, 2));
}

QString accuracyText(const Assessment& assessment)
{
    const auto of = [&](size_t v) {
        const std::vector<double>& splits = assessment.evaluations[v].accuracies;
        return QString("%1% ± %2").arg(mean(splits), 0, 'f', 1).arg(deviation(splits), 0, 'f', 1);
    };
    QString method = tr("measured on %1 splits with up to %2 training images a class")
                         .arg(assessment.protocol.splits)
                         .arg(assessment.protocol.train);
    if (const int sources = assessment.evaluations[0].sourcesNotTested; sources > 0)
        method = tr("%1, without %2 images that the dictionary was cut from").arg(method).arg(sources);
    if (assessment.variants.size() == 1)
        return tr("Accuracy %1, %2").arg(of(0), method);
    const QString difference = differenceText(accuracyDifference(assessment.evaluations[0], assessment.evaluations[1]));
    return (assessment.variants[1].retrained ? tr("Accuracy: A %1, B %2 (retrained), %3. %4")
                                             : tr("Accuracy: A %1, B %2 (not retrained), %3. %4"))
        .arg(of(0), of(1), method, difference);
}

Block recognitionFigure(const Scene& scene, QSizeF room)
{
    const bool wide = room.width() > 2 * room.height();
    std::vector<Block> parts =
        decision(scene, size_t(std::max(2.0, (wide ? room.height() : room.height() * 0.4) / lineHeight - 5)));
    if (!scene.misjudged)
        return Block::row(std::move(parts));
    QString accuracy = accuracyText(*scene.studyResults.assessment);
    if (scene.settings().stimulus != StimulusSettings())
        accuracy += " · " + tr("The stimulus settings were not applied to the tested images.");
    const Block heading{{}, Note{accuracy}, Block::natural};
    const Assessment& assessment = *scene.studyResults.assessment;
    std::vector<Block> measures{confusion(scene), misjudged(scene, 3)};
    if (assessment.classes->classes.size() == 2)
        measures.push_back(rocBlock(assessment.evaluations, assessment.classes->classes));
    if (!wide)
        return Block::column({heading, Block::row(std::move(parts)), Block::row(std::move(measures), 1.4)});
    std::ranges::move(measures, std::back_inserter(parts));
    return Block::column({heading, Block::row(std::move(parts))});
}

View recognitionView()
{
    return {.name = "recognition",
            .title = Text("Recognition"),
            .draw = recognitionFigure,
            .explanation = Text(
                "Each class gets a score w · z + b, where z is C2 in standard deviations from its mean. The greatest "
                "score wins. A row of the confusion matrix shows what the test images of one class were taken for."),
            .exportAspect = 1.2,
            .narrowHeight = 480,
            .place = View::Place::Tab,
            .needs = {.misjudged = true}};
}

} // namespace hmax
