#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/analysis/Statistics.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Roc.h"
#include "widgets/Translation.h"
#include "widgets/figure/Surface.h"

#include <cmath>
#include <numeric>

namespace hmax {
namespace {

QString classCaption(const Scene& scene, int label)
{
    const ClassSet& classes = *scene.studyResults.classes;
    const Assessment* assessment = scene.studyResults.assessment.get();
    if (assessment && assessment->classes.get() == &classes)
        return QString("%1 %2%").arg(classes.classes[label],
                                     decimals(assessment->evaluations.back().classAccuracies[label], 0));
    return QString("%1 (%2)").arg(classes.classes[label], QString::number(std::ranges::count(
                                                              classes.examples, label, &ClassSet::Example::label)));
}

/// All of the names, in as many columns as they need.
Block nameColumns(const QStringList& names, QSizeF room)
{
    const int rows = std::max(1, int((room.height() - 20) / lineHeight));
    Block columns = Block::row({});
    for (int first = 0; first < names.size(); first += rows)
        columns.children.push_back({{}, Note{names.mid(first, rows).join(u'\n')}});
    return columns;
}

/// A row of pictures for each of a few classes, one picture for each of many, or else their names.
Block classGallery(const Scene& scene, QSizeF room)
{
    const std::vector<Maps>& thumbnails = scene.classPictures->thumbnails;
    const int count = int(thumbnails.size());
    QStringList captions;
    for (int label = 0; label < count; ++label)
        captions.append(classCaption(scene, label));
    const auto tileOf = [&](int label, int index) {
        return Tile{
            .stack = {scene.classPictures, &thumbnails[label][index]}, .name = captions[label], .retinal = false};
    };

    Mosaic mosaic{.scale = {ColorMap::Grey}, .colorBar = false};
    if (const double side = (room.height() - 20) / count; count <= 8 && side >= 24) {
        mosaic.rowLabels = captions;
        const int columns = std::max(1, int((room.width() - widest(captions)) / side + 0.3));
        for (int label = 0; label < count; ++label) {
            for (int index = 0; index < std::min(columns, int(thumbnails[label].size())); ++index)
                mosaic.tiles.push_back(placed(tileOf(label, index), label, index));
        }
        return {{}, mosaic};
    }
    for (int columns = std::min(count, int(room.width() / (0.85 * widest(captions) + 4))); columns > 0; --columns) {
        const double side = std::min(room.width() / columns - 3, (room.height() - 20) / divideUp(count, columns) - 17);
        if (side < 0.85 * widest(captions))
            continue;
        for (int label = 0; label < count; ++label) {
            if (!thumbnails[label].empty())
                mosaic.tiles.push_back(placed(tileOf(label, 0), label / columns, label % columns, captions[label]));
        }
        return {{}, mosaic};
    }
    return nameColumns(captions, room);
}

Block classesBlock(const Scene& scene, QSizeF room, double weight)
{
    const bool measured = scene.misjudged && scene.studyResults.assessment->classes == scene.studyResults.classes;
    Block block = classGallery(scene, room);
    block.title = titled({scene.isExample ? tr("Example classes") : tr("Classes"),
                          measured ? tr("with the share recognised") : hintMark + tr("press Train")});
    block.weight = weight;
    return std::move(block).named("classes");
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
    QString method = tr("where chance is %1%, measured on %2 splits with up to %3 training images a class")
                         .arg(decimals(100.0 / double(assessment.classes->classes.size()), 0))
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

static Block recognitionFigure(const Scene& scene, QSizeF room)
{
    if (!scene.classPictures && !scene.recogniser)
        return {tr("Example classes"), Note{pendingText()}};
    if (!scene.classPictures) {
        Block names = nameColumns(toQt(scene.recogniser->classifier->classes), room);
        names.title = tr("The model's classes");
        return names;
    }
    if (!scene.misjudged)
        return classesBlock(scene, room - QSizeF(14, 10), 1);

    const Assessment& assessment = *scene.studyResults.assessment;
    QString accuracy = accuracyText(assessment);
    if (scene.settings().stimulus != StimulusSettings())
        accuracy += " · " + tr("The stimulus settings were not applied to the tested images.");
    const Block heading{{}, Note{accuracy}, Block::natural};
    std::vector<Block> measures{confusion(scene).named("confusion"), misjudged(scene, 3)};
    if (assessment.classes->classes.size() == 2)
        measures.push_back(rocBlock(assessment.evaluations, assessment.classes->classes));
    const double height = room.height() - 50;
    if (room.width() < 2 * room.height()) {
        const double share = assessment.classes->classes.size() > 8 ? 0.55 : 0.45;
        return Block::column({heading, classesBlock(scene, {room.width() - 14, share * height}, share),
                              Block::row(std::move(measures), 1 - share)});
    }
    const double weight = assessment.classes->classes.size() > 8 ? 4 : 1.5;
    const double share = weight / (weight + 0.3 + double(measures.size()));
    measures.insert(measures.begin(), classesBlock(scene, {share * (room.width() - 50), height}, weight));
    return Block::column({heading, Block::row(std::move(measures))});
}

View recognitionView()
{
    const auto heightForClasses = [](const Scene& scene, double width) {
        const auto count = double(scene.classPictures ? scene.classPictures->thumbnails.size() : 0);
        return count > 20 ? std::max(width / 1.2, 11'000 * count / width) : 0;
    };
    return {.name = "recognition",
            .title = Text("Classes"),
            .draw = recognitionFigure,
            .explanation = Text("The classes that the model tells apart. Accuracy is measured on pictures that it was "
                                "not trained on. A row of the confusion matrix shows what the test images of one class "
                                "were taken for."),
            .exportAspect = 1.2,
            .narrowHeight = 480,
            .exportHeight = heightForClasses,
            .place = View::Place::Tab,
            .task = Task::Recognise,
            .needs = {.misjudged = true, .example = true, .manyImages = true}};
}

} // namespace hmax
