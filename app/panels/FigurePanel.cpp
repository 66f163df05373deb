#include "app/panels/FigurePanel.h"

#include "app/panels/Look.h"
#include "core/layers/Sampling.h"
#include "core/settings/Row.h"
#include "widgets/Translation.h"
#include "widgets/figure/FigureView.h"

#include <QToolButton>
#include <QWhatsThis>

#include <cmath>

namespace hmax {

FigurePanel::FigurePanel(const View& view, Workspace& workspace, Engine& engine, Studies& studies, QWidget* parent)
    : Dock(view.name, translated(view.title), parent), m_view(view), m_workspace(workspace), m_engine(engine),
      m_studies(studies), m_canvas(new FigureView)
{
    m_canvas->setAccessibleName(windowTitle());
    setWidget(m_canvas);
    addControls();
    QToolButton* help = addButton("help", "?", tr("What am I looking at?"));
    connect(help, &QToolButton::clicked, this, [this, help] {
        QWhatsThis::showText(help->mapToGlobal(help->rect().bottomLeft()), m_canvas->whatsThis(), m_canvas);
    });
    m_canvas->setWhatsThis("<p>" + translated(view.explanation).toHtmlEscaped() + "</p>");
    m_canvas->setAccessibleDescription(translated(view.explanation));
    QToolButton* exportButton = addButton("export", {}, tr("Export this panel as PNG, SVG or PDF"));
    exportButton->setIcon(symbolIcon(Symbol::Export));
    connect(exportButton, &QToolButton::clicked, this, &FigurePanel::exportRequested);
    m_fill = addButton("fill", {}, tr("Fill the window, or go back"));
    connect(m_fill, &QToolButton::clicked, this, &FigurePanel::fillRequested);
    showFilling(false);

    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        m_inSight = visible;
        reportRoom();
    });
    connect(m_canvas, &FigureView::exportRequested, this, &FigurePanel::exportRequested);
    connect(m_canvas, &FigureView::resized, this, &FigurePanel::reportRoom);
    connect(&engine, &Engine::updated, this, [this] { m_canvas->setFigure(m_engine.figure(m_view)); });
    connect(m_canvas, &FigureView::stepped, this, &FigurePanel::step);
    connect(m_canvas, &FigureView::picked, this, &FigurePanel::pick);
    connect(m_canvas, &FigureView::boxed, this,
            view.needs.scan ? &FigurePanel::markTarget : &FigurePanel::cutPrototype);
}

void FigurePanel::showFilling(bool filling)
{
    m_fill->setIcon(symbolIcon(filling ? Symbol::Shrink : Symbol::Fill));
}

bool FigurePanel::isPlaying() const
{
    return m_play && m_play->isChecked();
}

void FigurePanel::setPlaying(bool playing)
{
    if (m_play)
        m_play->setChecked(playing);
}

void FigurePanel::reportRoom()
{
    m_engine.setRoom(m_view, m_inSight ? m_canvas->room() : QSizeF());
}

void FigurePanel::step(int across, int down)
{
    if (!m_engine.scene())
        return;
    m_workspace.select([&](Selection& selection) {
        const Result& result = m_engine.scene()->result;
        selection = limitedTo(selection, result);
        const UnitChoice chosen = chosenUnit(selection, result);
        const Shape& shape = result.at(chosen.layer).shape;
        const int scale = std::clamp(chosen.scale + across, 0, int(shape.scales.size()) - 1);
        if (shape.form != Form::Stored)
            selection.unit += across;
        else if (chosen.layer == inputLayer)
            selection.scale += across;
        else if (scale != chosen.scale)
            selection.scale = shape.scales[scale].firstFilter;
        (shape.form == Form::Stored && shape.meaning == Planes::Prototypes ? selection.unit : selection.plane) += down;
        selection = limitedTo(selection, result);
    });
}

void FigurePanel::pick(const Target& target, std::optional<QPointF> shares)
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const StudyResults& studyResults = scene->studyResults;
    if (target.kind == SweptDesign) {
        const DesignPoint& point = studyResults.designs->points[target.first];
        m_workspace.change(tr("loading a design"), [&](Setup& setup) {
            setup.settings = designAt(setup.settings, studyResults.designs->axes, point.values);
        });
    }
    if (target.kind == TunedCandidate) {
        const Tuning& tuning = *studyResults.tuning;
        m_workspace.change(tr("loading a candidate"), [&](Setup& setup) {
            setup.pinned = tuning.request.start;
            setup.settings = tuning.request.settingsOf(tuning.candidates[target.first]);
        });
    }
    if (target.kind == SurveyedImage)
        emit imageRequested(studyResults.survey->images[target.first].path);
    if (target.kind == MisjudgedImage) {
        const ClassSet::Example& example = studyResults.assessment->classes->examples[target.first];
        if (!example.path.isEmpty())
            emit imageRequested(example.path);
    }
    m_workspace.select([&](Selection& selection) { selection = picking(selection, target, shares, scene->result); });
    if (m_view.name == "hardware" && target.kind <= Prototype)
        emit mapRequested();
}

void FigurePanel::markTarget(const QRectF& box)
{
    const std::shared_ptr<const ScannedScene> scan = m_engine.scene()->scan;
    if (!scan)
        return;
    const QRectF whole(0, 0, scan->picture->cols(), scan->picture->rows());
    const QRectF inPixels = box.translated(whole.center()) & whole;
    m_studies.markTarget({inPixels.top(), inPixels.left(), inPixels.height(), inPixels.width()});
}

void FigurePanel::cutPrototype(const QRectF& box)
{
    const std::shared_ptr<const Scene> scene = m_engine.scene();
    const Result& result = scene->result;
    const MatchedLayer matched = scene->matched();
    const Settings& settings = result.settings();
    const std::string& layer = settings.layers[matched.index()].name;
    int unit = m_workspace.selection().unit;
    m_workspace.change(tr("a new prototype"), [&](Setup& setup) {
        require(feedsOnlyFeatures(settings, matched.index()),
                Text("Layer %1 cannot take another prototype, since later layers were learnt from it.").arg(layer));
        const Selected square{.imageName = scene->frame.name,
                              .imageHash = scene->frame.picture->hash(),
                              .centreY = box.center().y(),
                              .centreX = box.center().x(),
                              .extent = std::sqrt(box.width() * box.height())};
        Dictionary dictionary;
        std::tie(dictionary, unit) =
            withPrototypeAt(matched.dictionary(), result.image(), *matched.afferent().maps, square);
        Model model = result.network.model();
        model.layers[layer].dictionary = std::make_shared<const Dictionary>(std::move(dictionary));
        for (const int pool : readersOf(settings, matched.index()))
            model.layers[settings.layers[pool].name].distances = nullptr;
        model.title = Text("the edited dictionary");
        setup.learning.model = std::make_shared<const Model>(std::move(model));
    });
    m_workspace.select([&](Selection& selection) {
        selection = picking(selection, prototypeTarget(result, matched.index(), 0), {}, result);
        selection.unit = unit;
    });
}

} // namespace hmax
