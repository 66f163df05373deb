#include "app/figures/Evidence.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/recognition/Classifier.h"
#include "core/recognition/Clips.h"
#include "widgets/figure/Theme.h"

#include <cmath>

namespace hmax {
namespace {

Block pictureBlock(const Scene& scene, const QList<QRectF>& evidence)
{
    Tile tile = inputTile(scene.result);
    tile.boxes = evidence;
    tile.boxesSelect = false;
    tile.target = {};
    return Block{titled({tr("Input"), evidence.isEmpty() ? QString() : tr("boxed: the strongest evidence")}),
                 Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = retinaOf(scene.result), .colorBar = false},
                 Block::natural}
        .named("picture");
}

Table scoreTable(const Scene& scene, size_t rowCount)
{
    const std::vector<double>& scores = scene.scores;
    const double least = std::min(-1.0, std::ranges::min(scores));
    const double most = std::max(1.0, std::ranges::max(scores));
    Table table{{{tr("class"), tr("score")}}};
    for (const int label : greatestFirst(scores, rowCount)) {
        table.rows.append({toQt(scene.recogniser->classifier->classes[label]), decimals(scores[label], 2)});
        table.bars.append((scores[label] - least) / (most - least));
    }
    return table;
}

/// Of the classes that have come highest. Each keeps its colour while it stays among them.
Block scoresOverTime(const Scene& scene)
{
    const std::deque<std::vector<double>>& history = scene.earlierScores;
    std::vector<double> peaks = scene.scores;
    for (const std::vector<double>& scores : history)
        std::ranges::transform(peaks, scores, peaks.begin(), [](double a, double b) { return std::max(a, b); });
    std::vector<int> shown = greatestFirst(peaks, Theme::light().series.size());
    std::ranges::sort(shown);

    Plot plot{{tr("frame (0 is the latest)"), -std::max(20.0, double(history.size())), 0.5, false, true},
              {tr("score"), -1.5, 1.5}};
    for (const int label : shown) {
        Series line{.ink = int(plot.series.size()), .name = toQt(scene.recogniser->classifier->classes[label])};
        for (size_t i = 0; i < history.size(); ++i)
            line.add(double(i + 1) - double(history.size()), history[i][label]);
        plot.y.low = std::min(plot.y.low, std::floor(std::ranges::min(line.y)));
        plot.y.high = std::max(plot.y.high, std::ceil(peaks[label]));
        plot.series.push_back(std::move(line));
    }
    return Block{tr("Scores over time"), plot, 1.3}.named("history");
}

QString whyNoVerdict(const Scene& scene)
{
    if (scene.recogniser)
        return translated(classifierMisfit(*scene.recogniser, scene.settings()).value_or(Text()));
    return scene.studyResults.classes ? tr("Teach two classes or more, and then press Train.") : pendingText();
}

Block verdictFigure(const Scene& scene, QSizeF room)
{
    if (scene.scores.empty())
        return Block::row({pictureBlock(scene, {}),
                           {.title = tr("No verdict yet"), .content = Note{whyNoVerdict(scene)}, .textScale = 1.3}});

    const double textScale = std::clamp(std::min(room.height() / 230, room.width() / 620), 1.0, 2.0);
    const double verdictHeight = 52 * textScale;
    const auto rowCount = size_t(std::max(2.0, (room.height() - verdictHeight - 70) / (lineHeight * textScale) - 1));
    const QString label = toQt(scene.recogniser->classifier->classes[bestClass(scene.scores)]);
    const QString remark = std::ranges::max(scene.scores) < 0 ? tr("weak: every score is below 0")
                           : scene.isExample                  ? tr("among the example's classes")
                                                              : QString();
    Block decision = Block::column({{.title = titled({tr("Verdict"), remark}),
                                     .content = Note{.text = label, .bold = true},
                                     .weight = Block::natural,
                                     .textScale = 2.6 * textScale},
                                    {.content = scoreTable(scene, rowCount), .textScale = textScale}});
    if (const std::optional<Text> misfit = classifierMisfit(*scene.recogniser, scene.settings());
        misfit && !scene.isExample)
        decision.children.push_back({tr("Not retrained"), Note{translated(*misfit)}, Block::natural});
    if (const std::optional<Text> misfit = rateMisfit(*scene.recogniser->classifier, *scene.frame.picture))
        decision.children.push_back({tr("Another frame rate"), Note{translated(*misfit)}, Block::natural});
    decision.name = "scores";

    const auto [glyphs, boxes] = evidenceFor(scene.result, *scene.recogniser->classifier, bestClass(scene.scores));
    const Block evidence = Block{tr("Prototypes that speak for it"), glyphs, 0.8}.named("evidence");
    const Block third = scene.earlierScores.size() > 3 ? scoresOverTime(scene) : evidence;
    if (room.width() > 2.4 * room.height())
        return Block::row({pictureBlock(scene, boxes), decision, third});
    std::get<Table>(decision.children[1].content) = scoreTable(scene, std::min<size_t>(rowCount / 2 + 1, 5));
    decision.weight = 1.25 * third.weight;
    Block picture = pictureBlock(scene, boxes);
    picture.weight = 1.3;
    return Block::row({picture, Block::column({decision, third})});
}

} // namespace

View verdictView()
{
    return {.name = "verdict",
            .title = Text("Verdict"),
            .draw = verdictFigure,
            .explanation =
                Text("Each class gets a score w · z + b, where z is C2 in standard deviations from its mean. "
                     "The greatest score wins. The model knows only the classes that it was taught, so it "
                     "names one of them for any picture."),
            .exportAspect = 1.7,
            .narrowHeight = 300,
            .place = View::Place::Above,
            .task = Task::Recognise,
            .needs = {.example = true}};
}

} // namespace hmax
