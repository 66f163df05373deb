#include "app/figures/DetectorFigure.h"

#include "app/figures/Evidence.h"
#include "app/figures/Parts.h"
#include "app/figures/Views.h"
#include "core/detection/Marks.h"
#include "core/recognition/Classifier.h"

namespace hmax {
namespace {

/// Boxes and scores on one picture, whose own pixels are the retina here.
class DetectorFigure {
public:
    explicit DetectorFigure(const Scene& scene)
        : m_scene(scene), m_scan(*scene.scan), m_size(m_scan.picture->cols(), m_scan.picture->rows()),
          m_found(m_scan.scores.detections(scene.selection.threshold))
    {
        const auto isClicked = [&](const Detection& detection) {
            return detection.box.contains(scene.selection.y * m_size.height(), scene.selection.x * m_size.width());
        };
        const auto clicked = std::ranges::find_if(m_found, isClicked);
        m_chosen = clicked == m_found.end() ? 0 : int(clicked - m_found.begin());
    }

    Block picture() const
    {
        Tile tile{.stack = m_scan.picture, .name = tr("The picture"), .target = {PlaceInScene}, .takesBoxes = true};
        tile.boxesSelect = false;
        for (const Detection& detection : m_found)
            tile.boxes.append(retinal(detection.box));
        const TargetMarks* marks = m_scene.studyResults.marks.get();
        if (marks && marks->latestFrame == m_scene.frame.identity) {
            for (const Box& box : marks->pictures.back().boxes) {
                const QRectF rect = retinal(box);
                tile.strokes +=
                    {QLineF(rect.topLeft(), rect.bottomRight()), QLineF(rect.topRight(), rect.bottomLeft())};
            }
        }
        const QString heading = m_scan.detector ? tr("%1 found").arg(m_found.size()) : tr("The picture");
        return Block{titled({heading, hintMark + tr("click a box, or drag one around each target to teach it")}),
                     Mosaic{.tiles = {tile}, .scale = {ColorMap::Grey}, .frame = m_size, .colorBar = false}, 1.5}
            .named("scene");
    }

    Block scores() const
    {
        const SceneScores& all = m_scan.scores;
        const Detection* chosen = m_found.empty() ? nullptr : &m_found[m_chosen];
        const double width = chosen ? chosen->box.width : all.window.cols;
        const auto misfit = [&](double scale) { return std::abs(scale * all.window.cols - width); };
        const auto scale = size_t(std::ranges::min_element(all.scales, {}, misfit) - all.scales.begin());
        if (all.maps[scale].cells() == 0)
            return {tr("Scores"), Note{tr("The picture is smaller than the window.")}};
        const auto plane = chosen ? std::ranges::find(all.labels, chosen->label) - all.labels.begin() : 0;
        const Tile tile{.stack = {m_scene.scan, &all.maps[scale]},
                        .plane = int(plane),
                        .name = tr("score"),
                        .target = {PlaceInScene}};
        const QString size = QString("%1 × %2")
                                 .arg(qRound(all.window.cols * all.scales[scale]))
                                 .arg(qRound(all.window.rows * all.scales[scale]));
        return Block{titled({tr("Scores for %1").arg(classOf(all.labels[plane])), tr("of windows of %1").arg(size)}),
                     Mosaic{.tiles = {tile}, .scale = ColorScale::centred(1.5), .frame = m_size}, 1.2}
            .named("scores");
    }

    /// The chosen box goes through the network alone, as a training image would.
    Block evidence() const
    {
        if (m_found.empty())
            return {{}, Note{tr("No window reaches the threshold.")}};
        const Detection& chosen = m_found[m_chosen];
        const Detector& detector = *m_scan.detector;
        Network network = detector.network();
        network.settings.stimulus = {};
        const Frame frame{std::make_shared<const Picture>(cutOut(*m_scan.picture, chosen.box, m_scan.scores.window))};
        const Result result = runOnce(frame, network);
        Evidence found = evidenceFor(result, detector.classifier(), chosen.label);
        for (Tile& glyph : found.glyphs.tiles)
            glyph.target = {};
        Tile crop = inputTile(result);
        crop.target = {};
        crop.boxes = found.boxes;
        crop.boxesSelect = false;
        const Block box{
            titled({classOf(chosen.label), tr("score %1").arg(decimals(chosen.score, 2))}),
            Mosaic{.tiles = {crop}, .scale = {ColorMap::Grey}, .frame = retinaOf(result), .colorBar = false}};
        return Block::row({box, {tr("Prototypes that speak for it"), found.glyphs}}).named("evidence");
    }

    Block words() const
    {
        QString text = m_scan.obstacle ? translated(*m_scan.obstacle) : m_scan.detector ? QString() : pendingText();
        if (m_scan.isExample && !m_scan.obstacle)
            text = tr("This example has learnt coins from the upper two rows of the photograph of coins.");
        return {.content = Note{text}, .weight = Block::natural};
    }

private:
    QString classOf(int label) const { return toQt(m_scan.detector->classifier().classes[label]); }

    QRectF retinal(const Box& box) const
    {
        return {box.left - m_size.width() / 2, box.top - m_size.height() / 2, box.width, box.height};
    }

    const Scene& m_scene;
    const ScannedScene& m_scan;
    QSizeF m_size;
    std::vector<Detection> m_found;
    int m_chosen = 0;
};

Block detectorFigure(const Scene& scene, QSizeF room)
{
    if (!scene.scan)
        return {{}, Note{pendingText()}};
    const DetectorFigure parts(scene);
    if (!scene.scan->detector)
        return Block::column({parts.words(), parts.picture()});
    if (room.width() < room.height())
        return Block::column({parts.words(), parts.picture(), parts.scores(), parts.evidence()});
    return Block::column(
        {parts.words(), Block::row({parts.picture(), Block::column({parts.scores(), parts.evidence()})})});
}

} // namespace

Block precisionRecallBlock(const PrecisionRecall& curve)
{
    Plot plot{{tr("recall"), -0.02, 1.02}, {tr("precision"), -0.02, 1.02}};
    const double equal = curve.recallAtEqualError;
    plot.series.push_back(
        {.x = {curve.recalls.begin(), curve.recalls.end()}, .y = {curve.precisions.begin(), curve.precisions.end()}});
    plot.series.push_back(
        {Series::Style::Ring, Highlight, tr("equal at %1%").arg(decimals(100 * equal, 1)), {equal}, {equal}});
    return {titled({tr("Precision and recall"), tr("%1 objects").arg(curve.objects)}), plot};
}

View detectorView()
{
    return {.name = "detector",
            .title = Text("Detector"),
            .draw = detectorFigure,
            .explanation =
                Text("A window slides over the picture at several sizes. S2 is computed once, and each window "
                     "pools its own part of it and gets a score. The best window suppresses its neighbours. "
                     "To teach a target, drag a box around each one in a few pictures; the rest is background."),
            .exportAspect = 1.9,
            .narrowHeight = 560,
            .place = View::Place::Tab,
            .task = Task::Detect,
            .needs = {.scan = true}};
}

} // namespace hmax
